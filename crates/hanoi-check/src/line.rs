//! Places in the input.

use hanoi_core::excerpt;

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// An excerpt, with control characters escaped.
    pub text: String,
}

/// A [`Line`] that costs nothing until it is wanted.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) line: u64,
    pub(crate) text: &'a str,
}

impl Source<'_> {
    pub(crate) fn to_line(self) -> Line {
        Line { number: self.line, text: excerpt(self.text.trim().trim_end_matches([',', ';'])) }
    }
}
