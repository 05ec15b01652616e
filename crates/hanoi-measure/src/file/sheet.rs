//! Finding the table in a file that a spreadsheet may have saved.

use std::fmt::Display;
use std::io;
use std::str::FromStr;

use anyhow::{Context, anyhow, ensure};
use csv::StringRecord;
use encoding_rs_io::DecodeReaderBytes;
use hanoi_core::with_plain_newlines;

/// A row under the header.
pub(super) struct Line {
    number: u64,
    columns: StringRecord,
    fields: StringRecord,
    delimiter: u8,
}

impl Line {
    pub(super) fn place(&self) -> String {
        format!("line {}", self.number)
    }

    /// The value in this column, unless it is empty or the file has no such column.
    pub(super) fn optional<T: FromStr<Err: Display>>(
        &self,
        column: &str,
    ) -> anyhow::Result<Option<T>> {
        ensure!(self.fields.len() >= self.columns.len(), "it has fewer fields than the header");
        let place = self.columns.iter().position(|name| name == column);
        let text = place.map(|at| &self.fields[at]).filter(|text| !text.is_empty());
        let Some(text) = text else { return Ok(None) };
        let parsed = text.parse::<T>().or_else(|_| plain_number(text, self.delimiter).parse());
        parsed.map(Some).map_err(|cause| anyhow!("`{column}` is {text:?}: {cause}"))
    }

    pub(super) fn required<T: FromStr<Err: Display>>(&self, column: &str) -> anyhow::Result<T> {
        self.optional(column)?.with_context(|| format!("`{column}` is missing"))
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
            lines.push(Line {
                number: record.position().map_or(0, csv::Position::line),
                columns: columns.clone(),
                fields: record,
                delimiter,
            });
        }
    }
    Ok(lines)
}

/// Undoes what a spreadsheet does to numbers: `25.0`, and the decimal comma that goes with `;`.
fn plain_number(field: &str, delimiter: u8) -> String {
    let number = if delimiter == b';' { field.replace(',', ".") } else { field.into() };
    number.strip_suffix(".0").unwrap_or(&number).into()
}
