//! Text for people to read.

use std::io::{self, Write};
use std::time::Duration;

use hanoi_measure::page::{Block, units};

pub(crate) fn megabytes(bytes: u64) -> String {
    format!("{:.1} MB", bytes as f64 / f64::from(1 << 20))
}

/// Another program's message, indented, and safe to show.
pub(crate) fn quoted<'a>(lines: impl IntoIterator<Item = &'a str>) -> String {
    hanoi_measure::page::text(&[Block::Quotation(lines.into_iter().map(shortened).collect())])
}

/// As much of another program's line as is worth showing.
pub(crate) fn shortened(line: &str) -> String {
    const MAX_BYTES: usize = 300;
    line[..line.floor_char_boundary(MAX_BYTES)].replace('\t', "  ")
}

pub(crate) fn duration(length: Duration) -> String {
    units::time(length.as_nanos() as f64)
}

/// Lines that fit an ordinary terminal, each after `indent`.
pub(crate) fn wrapped(text: &str, indent: &str) -> String {
    textwrap::fill(
        text,
        textwrap::Options::new(78).initial_indent(indent).subsequent_indent(indent),
    ) + "\n"
}

/// "1 move", "2 moves".
pub(crate) fn counted(number: impl std::fmt::Display, noun: &str) -> String {
    let number = number.to_string();
    format!("{number} {noun}{}", if number == "1" { "" } else { "s" })
}

/// What is known of the Frame-Stewart count on this many pegs.
pub(crate) fn minimal(pegs: usize) -> &'static str {
    if pegs <= 4 { "minimal" } else { "presumed minimal" }
}

/// Says on standard error how good a result for `--pegs` is known to be.
pub(crate) fn note_on_pegs(pegs: Option<usize>) {
    if let Some(pegs) = pegs {
        note(&format!("On {pegs} pegs, this is {}.", minimal(pegs)));
    }
}

/// A line on standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(text: &str) {
    let _ = writeln!(io::stderr(), "{text}");
}
