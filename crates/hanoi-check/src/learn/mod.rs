//! Finding, from the form of the first lines, how the moves are written.
//!
//! Nothing here replays a move, so a reading is never chosen because it solves the puzzle.
//!
//! A program prints its moves with one or two print statements, so their lines differ only in their
//! values. Take this input:
//!
//! ```text
//! Solving 2 disks
//! Step 1: disk 1 from L to M
//! Step 2: disk 2 from L to R
//! Step 3: disk 1 from M to R
//! ```
//!
//! 1. [`peg_names`] lists what the pegs may be called: digits, letters and, here, `L M R`. The
//!    following steps are taken for each list.
//! 2. [`spans`] takes from each line the tokens that may be one move. Here that is the whole line.
//! 3. [`candidate`] finds the disk and the two pegs in a span, and [`direction`] which peg is the source.
//! 4. [`statement`] groups the candidates by their pattern, here `Step {any}: disk {disk} from {from} to {to}`,
//!    and picks the groups that are moves.
//! 5. The list of names that gives the most moves is taken, which is `L M R`.

pub(crate) mod candidate;
pub(crate) mod direction;
mod disks;
pub(crate) mod header;
mod lists;
mod other_lines;
mod peg_names;
mod sample;
pub(crate) mod spans;
pub(crate) mod statement;
mod values;

use std::cmp::Reverse;
use std::collections::HashSet;

use hanoi_core::{Peg, Puzzle};
pub(crate) use peg_names::Order;
use sample::Sample;
use statement::Statement;

use crate::notation::Notation;
use crate::notation::pattern::{Pattern, Row};
use crate::notation::reading::{Layout, Reading};
use crate::text::tokens::Token;

/// A reading, and the evidence for it.
pub(crate) struct Learnt<'a> {
    pub(crate) reading: Reading,
    pub(crate) order: Order,
    /// The statements that print the moves, the main one first. There are none if the user gave patterns.
    pub(crate) moves: Vec<Statement<'a>>,
    score: usize,
    different_moves: HashSet<(Peg, Peg)>,
}

/// `None` if the sample has no moves.
pub(crate) fn learn<'a>(
    sample: &'a str,
    puzzle: Puzzle,
    notation: &Notation,
) -> Option<Learnt<'a>> {
    let candidates = peg_names::candidates(sample, puzzle, notation).into_iter();
    let readings = candidates.filter_map(|(names, order)| {
        Learnt::new(&Sample::new(sample, puzzle, names), order, &notation.patterns)
    });
    let mut readings = Vec::from_iter(readings);
    // In `from Source S to Target D`, both sets of names fit every line, but only the letters change.
    let fit = |it: &Learnt| (it.score, it.different_moves.len());
    readings.sort_by_key(|it| Reverse(fit(it)));
    let (unknown, known): (Vec<_>, Vec<_>) =
        readings.into_iter().partition(|it| it.order == Order::Unknown);
    let (mut known, unknown) = (known.into_iter(), unknown.into_iter().next());
    let Some(mut best) = known.next() else { return unknown };

    // `S -> T` alone may be from source to target, or from source to temporary.
    let disagrees =
        |it: Learnt| fit(&it) == fit(&best) && it.different_moves != best.different_moves;
    if best.order == Order::WellKnown && known.any(disagrees) {
        best.order = Order::Unknown;
    }
    // Any word may pass for a name, so unknown names must show moves that the known ones miss.
    let shows_more = |it: &Learnt| it.score >= best.score && fit(it).1 > fit(&best).1;
    unknown.filter(|it| puzzle.disks() > 1 && shows_more(it)).or(Some(best))
}

impl<'a> Learnt<'a> {
    fn new(sample: &Sample<'a>, order: Order, given: &[Pattern]) -> Option<Self> {
        let mut reading =
            Reading::new(sample.puzzle, sample.names.clone()).with_only(given.to_vec());
        let mut moves = Vec::new();
        if given.is_empty() {
            moves = statement::of_moves(sample)?;
            disks::label_the_disk_column(&mut moves, sample.puzzle.disks());
            reading = reading.with_only(moves.iter().map(Statement::pattern));
            (reading.layout, reading.is_exhaustive) = (moves[0].layout, false);
        }

        let matches =
            Vec::from_iter(sample.lines.iter().map(|it| rows_in(it, sample.text, &reading)));
        let mut lines = Vec::from_iter(moves.iter().flat_map(Statement::lines));
        if !given.is_empty() {
            lines.extend((0..matches.len()).filter(|&line| !matches[line].is_empty()));
            if 2 * matches.concat().len() > 3 * lines.len() {
                reading.layout = Layout::List;
            }
        }
        lines.sort_unstable();
        lines.dedup();
        let rows = Vec::from_iter(lines.iter().flat_map(|&line| &matches[line]).copied());
        reading.numbering = disks::numbering(&rows, sample.puzzle);
        reading.recurring = other_lines::recurring(sample, &lines);
        reading.traces = other_lines::traces(sample);

        let pairs = Vec::from_iter(rows.iter().filter_map(|row| row.from.ok().zip(row.to.ok())));
        let score =
            if given.is_empty() { moves.iter().map(|it| it.score).sum() } else { pairs.len() };
        let different_moves = HashSet::from_iter(pairs);
        (!rows.is_empty()).then_some(Self { reading, order, moves, score, different_moves })
    }
}

/// Whatever matches a pattern in this line.
fn rows_in(line: &[Token], text: &str, reading: &Reading) -> Vec<Row> {
    let (mut rows, mut end) = (Vec::new(), 0);
    for token in line {
        if token.start >= end
            && let Some(found) = reading.move_at(text, token.start)
        {
            rows.push(found.0);
            end = found.1;
        }
    }
    rows
}
