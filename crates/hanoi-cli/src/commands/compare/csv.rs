//! A race's results, for a spreadsheet.

use ::csv::{QuoteStyle, WriterBuilder};
use hanoi_check::Verdict;
use hanoi_measure::page;

use super::failure::Failure;
use super::{Findings, text};
use crate::terminal;

const COLUMNS: [&str; 9] = [
    "disks",
    "name",
    "seconds",
    "ns_per_move",
    "rank",
    "ratio",
    "ratio_low",
    "ratio_high",
    "verdict",
];

pub(super) fn table(Findings { results, entries, .. }: &Findings) -> anyhow::Result<String> {
    // In quotes, a semicolon in a name cannot begin a new cell.
    let mut writer =
        WriterBuilder::new().quote_style(QuoteStyle::NonNumeric).from_writer(Vec::new());
    writer.write_record(COLUMNS)?;
    for row in &results.rows {
        let figure = |figure: Option<f64>| figure.map(|it| it as f32);
        writer.serialize((
            row.case.n,
            as_text(&row.case.name),
            (row.nanoseconds / 1e9) as f32,
            figure(row.nanoseconds_a_move()),
            row.rank.map(|rank| rank.place),
            figure(row.ratio.map(|ratio| ratio.value)),
            figure(row.ratio.map(|ratio| ratio.low)),
            figure(row.ratio.map(|ratio| ratio.high)),
            Verdict::Optimal.id(),
        ))?;
    }
    for entry in entries {
        if let Some(Failure { fault, .. }) = &entry.failure {
            writer.serialize((entry.disks, as_text(&entry.name), [""; 6], fault.verdict))?;
        }
    }
    if let notes @ [_, ..] = &text::notes_of_check(entries)[..] {
        terminal::note(page::text(notes).trim_end());
    }
    if let Some(warning) = results.noise.warning() {
        terminal::note(&warning);
    }
    Ok(String::from_utf8(writer.into_inner()?)?)
}

/// An apostrophe keeps a spreadsheet from taking the name for a formula, a number or a date.
fn as_text(name: &str) -> String {
    let is_formula = name.trim_start().starts_with(['=', '+', '-', '@']);
    let is_number = name.parse::<f64>().is_ok() || !name.contains(char::is_alphabetic);
    if is_formula || is_number { format!("'{name}") } else { name.into() }
}
