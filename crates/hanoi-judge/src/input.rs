//! A problem's input, as numbered lines of numbers.

use std::fmt::Display;
use std::io::{self, Read};
use std::ops::RangeInclusive;

use hanoi_check::Encoding;
use hanoi_core::{excerpt, whole_number, with_plain_newlines};

use crate::Error;

/// Far more than any judge sends, or takes as a source.
const MAX_BYTES: u64 = 16 << 20;
const NOT_TEXT: &str = "it is not text; if it is UTF-16, pass --encoding utf-16le or utf-16be";

/// A judge is handed text, so how a file was saved must not matter.
pub(crate) fn read_text(source: impl Read, encoding: Encoding) -> io::Result<String> {
    let mut limited = source.take(MAX_BYTES + 1);
    let text = io::read_to_string(encoding.decode(&mut limited))?;
    if limited.limit() == 0 {
        return Err(io::Error::other("it is longer than the limit of 16 MiB"));
    }
    if text.contains('\0') {
        return Err(io::Error::other(NOT_TEXT));
    }
    Ok(text)
}

pub(crate) struct Input(String);

/// A line that is not blank.
pub(crate) struct Line<'a> {
    number: usize,
    text: &'a str,
}

impl Input {
    pub(crate) fn read(source: impl Read) -> Result<Self, Error> {
        let text = read_text(source, Encoding::default()).map_err(Error::Read)?;
        // Ctrl-Z ends a file on DOS, and a byte-order mark survives when files are joined.
        Ok(Self(with_plain_newlines(&text).replace(['\x1a', '\u{feff}', '\u{200b}'], "")))
    }

    pub(crate) fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        (1..)
            .zip(self.0.lines())
            .map(|(number, text)| Line { number, text: text.trim() })
            .filter(|line| !line.text.is_empty())
    }

    /// The input's `COUNT` lines, each of which should hold `what`.
    pub(crate) fn exactly<const COUNT: usize>(
        &self,
        what: &'static str,
    ) -> Result<[Line<'_>; COUNT], Error> {
        if let Some(extra) = self.lines().nth(COUNT) {
            return Err(
                extra.error(format!("`{}` follows the end of the input", excerpt(extra.text)))
            );
        }
        self.lines().collect::<Vec<_>>().try_into().map_err(|_| Error::Missing(what))
    }

    pub(crate) fn only_number(&self, range: RangeInclusive<u16>) -> Result<u16, Error> {
        let [line] = self.exactly("the number of disks")?;
        let [disks] = line.fields("the number of disks")?;
        line.number(disks, range)
    }
}

impl<'a> Line<'a> {
    pub(crate) fn words(&self) -> Vec<&'a str> {
        self.text.split_whitespace().collect()
    }

    pub(crate) fn fields<const COUNT: usize>(&self, what: &str) -> Result<[&'a str; COUNT], Error> {
        let mismatch = |_| self.error(format!("expected {what}, found `{}`", excerpt(self.text)));
        self.words().try_into().map_err(mismatch)
    }

    pub(crate) fn number<T>(&self, field: &str, range: RangeInclusive<T>) -> Result<T, Error>
    where
        T: Into<u128> + TryFrom<u128> + PartialOrd + Copy,
    {
        whole_number(field, range).map_err(|error| self.error(error))
    }

    pub(crate) fn error(&self, reason: impl Display) -> Error {
        Error::BadLine { line: self.number, reason: reason.to_string() }
    }
}
