//! One run's measurements, and the CSV file that keeps them.

use std::io;

use anyhow::{Context, ensure};
use hanoi_input::TextReader;
use serde::{Deserialize, Serialize};

use crate::{Measurement, Suite};

const VERSION: u32 = 1;

/// What a run was made on.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor, and its number of cores.
    pub cpu: String,
    /// The operating system.
    pub os: String,
    /// What `rustc --version` says.
    pub compiler: String,
    /// The commit that was measured.
    pub commit: String,
}

#[derive(Serialize, Deserialize)]
struct Format {
    version: u32,
}

/// Everything that one run measured.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// What it ran on.
    pub machine: Machine,
    /// Its cases, in the order in which they ran.
    pub rows: Vec<Measurement>,
}

impl Results {
    /// Every row repeats the machine, so that the file stays one plain table.
    pub fn to_csv(&self) -> anyhow::Result<String> {
        let mut writer = csv::Writer::from_writer(Vec::new());
        for row in &self.rows {
            writer.serialize((row, &self.machine, Format { version: VERSION }))?;
        }
        Ok(String::from_utf8(writer.into_inner()?)?)
    }

    /// Reads the file, also after a spreadsheet has saved it. Columns are found by name.
    pub fn from_csv(file: &[u8]) -> anyhow::Result<Self> {
        let text =
            io::read_to_string(TextReader::new(file))?.replace("\r\n", "\n").replace('\r', "\n");
        let is_header = |line: &&str| line.to_lowercase().contains("median_ns");
        let header = text.lines().find(is_header).context("no line names a `median_ns` column")?;
        let delimiter = *b",;\t"
            .iter()
            .max_by_key(|&&d| header.matches(char::from(d)).count())
            .unwrap_or(&b',');
        let mut reader = csv::ReaderBuilder::new();
        reader.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);

        let (mut columns, mut machine, mut rows) = (None, None, Vec::new());
        for record in reader.from_reader(text.as_bytes()).records() {
            let record = record?;
            if record.iter().any(|field| is_header(&field)) {
                columns = Some(record.iter().map(str::to_lowercase).collect::<csv::StringRecord>());
            } else if let Some(columns) = &columns
                && !record.as_slice().is_empty()
            {
                let line = record.position().map_or(0, csv::Position::line);
                let plain = |(field, column)| plain_number(field, column, delimiter);
                let record = record.iter().zip(columns).map(plain).collect();
                let (row, measured_on) =
                    read_row(&record, columns).with_context(|| format!("line {line}"))?;
                ensure!(
                    *machine.get_or_insert(measured_on.clone()) == measured_on,
                    "line {line} is from another run"
                );
                rows.push(row);
            }
        }
        Ok(Self { machine: machine.context("the file holds no measurements")?, rows })
    }

    pub(crate) fn of(&self, suite: Suite) -> Vec<&Measurement> {
        self.rows.iter().filter(|row| row.suite == suite).collect()
    }

    pub(crate) fn of_scene(&self, suite: Suite, scene: &str) -> Vec<&Measurement> {
        self.of(suite).into_iter().filter(|row| row.scene == scene).collect()
    }
}

/// Undoes what a spreadsheet does to numbers: `25.0`, and the decimal comma that goes with `;`.
fn plain_number(field: &str, column: &str, delimiter: u8) -> String {
    if ["scene", "name", "cpu", "os", "compiler", "commit"].contains(&column) {
        return field.into();
    }
    let number = if delimiter == b';' { field.replace(',', ".") } else { field.into() };
    number.strip_suffix(".0").unwrap_or(&number).into()
}

fn read_row(
    record: &csv::StringRecord,
    columns: &csv::StringRecord,
) -> anyhow::Result<(Measurement, Machine)> {
    let Format { version } = record.deserialize(Some(columns))?;
    ensure!(version == VERSION, "format version {version} needs a newer hanoi");
    let row: Measurement = record.deserialize(Some(columns))?;
    let times = [f64::MIN_POSITIVE, row.low_ns, row.median_ns, row.high_ns, 1e18];
    ensure!(times.is_sorted(), "the times must be positive, with low_ns <= median_ns <= high_ns");
    ensure!(
        row.n > 0 && row.moves != Some(0) && row.bytes != Some(0),
        "n, moves and bytes must be positive"
    );
    Ok((row, record.deserialize(Some(columns))?))
}

/// Splits rows by `key`, keeping the order in which the keys first appear.
pub(crate) fn grouped<'a, K: PartialEq>(
    rows: &[&'a Measurement],
    key: impl Fn(&'a Measurement) -> K,
) -> Vec<Vec<&'a Measurement>> {
    let mut groups: Vec<Vec<&Measurement>> = Vec::new();
    for &row in rows {
        match groups.iter_mut().find(|group| key(group[0]) == key(row)) {
            Some(group) => group.push(row),
            None => groups.push(vec![row]),
        }
    }
    groups
}

pub(crate) fn at_largest_size<'a>(rows: &[&'a Measurement]) -> Vec<&'a Measurement> {
    let largest = rows.iter().map(|row| row.n).max();
    rows.iter().copied().filter(|row| Some(row.n) == largest).collect()
}
