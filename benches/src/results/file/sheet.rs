//! Finding the table in a file that a spreadsheet may have saved.

use std::io;

use anyhow::{Context, anyhow, ensure};
use csv::StringRecord;
use encoding_rs_io::DecodeReaderBytes;
use hanoi_core::with_plain_newlines;
use serde::de::DeserializeOwned;

const TEXT_COLUMNS: [&str; 11] = [
    "suite",
    "scene",
    "name",
    "cpu",
    "os",
    "compiler",
    "commit",
    "yardstick",
    "failure",
    "library_version",
    "twin",
];

/// A row under the header.
pub(super) struct Line {
    number: u64,
    columns: StringRecord,
    fields: StringRecord,
}

impl Line {
    pub(super) fn place(&self) -> String {
        format!("line {}", self.number)
    }

    /// The columns that `T` has fields for, found by name.
    pub(super) fn read<T: DeserializeOwned>(&self) -> anyhow::Result<T> {
        ensure!(self.fields.len() == self.columns.len(), "it has fewer fields than the header");
        self.fields.deserialize(Some(&self.columns)).map_err(|error| self.explained(&error))
    }

    fn explained(&self, error: &csv::Error) -> anyhow::Error {
        let csv::ErrorKind::Deserialize { err, .. } = error.kind() else {
            return anyhow!("{error}");
        };
        let cause = hanoi_core::escaped(&err.kind().to_string());
        match err.field().map(|at| at as usize) {
            Some(at) => anyhow!("{:?} is {:?}: {cause}", &self.columns[at], &self.fields[at]),
            None => anyhow!(cause),
        }
    }
}

pub(super) fn lines(file: &[u8]) -> anyhow::Result<Vec<Line>> {
    let text = with_plain_newlines(&io::read_to_string(DecodeReaderBytes::new(file))?);
    let is_header = |line: &str| line.to_lowercase().contains("median_ns");
    let header = text.lines().find(|line| is_header(line));
    let header = header.context("no line names a `median_ns` column")?;
    let commonest = b",;\t".iter().max_by_key(|&&mark| header.matches(char::from(mark)).count());
    let delimiter = *commonest.unwrap_or(&b',');
    let mut reader = csv::ReaderBuilder::new();
    reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);

    let (mut columns, mut lines) = (None, Vec::new());
    for record in reader.from_reader(text.as_bytes()).records() {
        let record = record?;
        if record.iter().any(is_header) {
            columns = Some(record.iter().map(str::to_lowercase).collect::<StringRecord>());
        } else if let Some(columns) = &columns
            && !record.as_slice().is_empty()
        {
            let plain = |(field, column)| plain_number(field, column, delimiter);
            lines.push(Line {
                number: record.position().map_or(0, csv::Position::line),
                columns: columns.clone(),
                fields: record.iter().zip(columns).map(plain).collect(),
            });
        }
    }
    Ok(lines)
}

/// Undoes what a spreadsheet does to numbers: `25.0`, and the decimal comma that goes with `;`.
fn plain_number(field: &str, column: &str, delimiter: u8) -> String {
    if TEXT_COLUMNS.contains(&column) {
        return field.into();
    }
    let number = if delimiter == b';' { field.replace(',', ".") } else { field.into() };
    number.strip_suffix(".0").unwrap_or(&number).into()
}
