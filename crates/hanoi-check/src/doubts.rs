//! Refusing a verdict that the text leaves open. Nothing here can turn a failure into a pass.

use crate::alternatives::{self, Start};
use crate::encoding::UNDECODED;
use crate::error::Error;
use crate::learn::{Learnt, Order};
use crate::line::{Line, Source};
use crate::notation::Notation;
use crate::notation::reading::Reading;
use crate::report::Report;

/// Refuses a failure if another reading would not fail, and any verdict on pegs of unknown order.
pub(crate) fn of_reading(
    mut report: Report,
    learnt: &Learnt,
    notation: &Notation,
    start: Start,
) -> Result<Report, Error> {
    let Reading { puzzle, names, numbering, .. } = &learnt.reading;
    let [from, to] = [puzzle.from(), puzzle.to()].map(|peg| names.of(peg));
    if learnt.order == Order::Unknown {
        return Err(Error::UnorderedNames(names.in_alphabetical_order()));
    }
    if !report.has_right_moves() {
        if let Some(explanations) = alternatives::one_that_does_not_fail(learnt, notation, start) {
            return Err(Error::Ambiguous(explanations));
        }
        if learnt.order == Order::WellKnown {
            report.notes.push(format!(
                "Peg `{from}` was read as the start, and `{to}` as the target. That is the usual order of these names; --names gives another."
            ));
        }
    }
    if numbering.is_from_zero {
        report.notes.push("The disks were read as counted from 0, not from 1.".into());
    }
    if numbering.is_from_largest {
        report.notes.push("The disks were read as counted from the largest.".into());
    }
    Ok(report)
}

/// Refuses a result that could change with the meaning of the bytes that did not decode.
/// `first` is the first line with such bytes.
pub(crate) fn of_undecoded_bytes(
    result: Result<Report, Error>,
    reading: &Reading,
    first: Line,
) -> Result<Report, Error> {
    let mut report = match result {
        Err(
            Error::NoMoves(_)
            | Error::NoMovesYet(_)
            | Error::NoSuchRun(_)
            | Error::UnorderedNames(_)
            | Error::Ambiguous(_),
        ) => {
            return Err(Error::Undecoded(first));
        }
        other => other?,
    };
    let are_in_moves = reading.patterns.iter().any(|it| it.to_string().contains(UNDECODED));
    let is_mostly_unread = report.other_lines > report.moves;
    if report.is_count_only() || (!report.has_right_moves() && (are_in_moves || is_mostly_unread)) {
        return Err(Error::Undecoded(first));
    }
    report.notes.push(format!(
        "Bytes that do not decode were skipped, first on line {}. If they give a direction, name their encoding with --encoding.",
        first.number
    ));
    Ok(report)
}

pub(crate) fn first_undecoded_line(text: &str) -> Option<Line> {
    let before = &text[..text.find(UNDECODED)?];
    let start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let line = before.matches('\n').count() as u64 + 1;
    Some(Source { line, text: text[start..].lines().next()? }.to_line())
}
