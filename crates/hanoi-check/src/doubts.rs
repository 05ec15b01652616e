//! Refusing a verdict that rests on text that could not be read with certainty.

use hanoi_core::excerpt;

use crate::cause::Cause;
use crate::encoding::UNDECODED;
use crate::error::Error;
use crate::line::{Line, Source};
use crate::notation::assumption::Assumption;
use crate::notation::names::Names;
use crate::notation::reading::Reading;
use crate::report::{Report, Verdict};

/// Refuses an accusation that another reasonable reading would avoid.
pub(crate) fn of_accusation(report: Report, reading: &Reading) -> Result<Report, Error> {
    if let Names::Own(names) = &reading.names
        && reading.assumes(Assumption::OtherNamesAreNoPegs)
        && !report.is_solved()
    {
        return Err(Error::TooManyNames(excerpt(&names.join(", "))));
    }
    let Some(bad_move) = &report.illegal else { return Ok(report) };
    // The 2 of `A -> C, height 2` need not be a disk.
    let number_may_be_no_disk = reading.assumes(Assumption::NumberIsTheDisk)
        && reading.shapes[0].has_unknown_words()
        && report.causes().contains(&Cause::WrongDiskNumber);

    let advice = if reading.assumes(Assumption::WordsMarkThePegs) {
        "print only one value after each of `from` and `to`"
    } else if number_may_be_no_disk {
        "the pegs are right, but if its number is meant as the disk, that is wrong"
    } else {
        return Ok(report);
    };
    Err(Error::Ambiguous(bad_move.line.clone(), advice))
}

/// Refuses a result that could change with the meaning of the bytes that did not decode.
///
/// `first` is the first line with such bytes, and `number` the first that may also state the count.
pub(crate) fn of_undecoded_bytes(
    result: Result<Report, Error>,
    reading: &Reading,
    first: Line,
    number: Option<Line>,
) -> Result<Report, Error> {
    let mut report = match result {
        Err(Error::NoMoves(_) | Error::NoMovesYet(_) | Error::NoSuchRun(_)) => {
            return Err(Error::Undecoded(first));
        }
        Err(Error::Unreadable(line)) if line.text.contains(UNDECODED) => {
            return Err(Error::Undecoded(line));
        }
        other => other?,
    };
    let may_hide_an_arrow = reading.assumes(Assumption::WordOrderGivesDirection)
        && !reading.shapes[0].has_ascii_between_its_pegs();
    let direction_is_unknown =
        may_hide_an_arrow && reading.assumes(Assumption::DestinationComesFirst);
    let is_mostly_unread = !report.is_solved() && report.remarks > report.moves;
    let may_hide_moves = report.is_count_only() || is_mostly_unread;
    if direction_is_unknown || may_hide_moves || reading.assumes(Assumption::NamesAreWhole) {
        return Err(Error::Undecoded(first));
    }
    if let (Verdict::Optimal, Some(line)) = (report.verdict, number) {
        return Err(Error::Undecoded(line));
    }
    report.notes.push(format!(
        "Bytes that do not decode were passed over, first on line {}. --encoding has them read.",
        first.number
    ));
    if may_hide_an_arrow {
        report
            .notes
            .push("They may give a direction. Each move was read from left to right.".into());
    }
    Ok(report)
}

pub(crate) fn first_undecoded_line(text: &str) -> Option<Line> {
    let before = &text[..text.find(UNDECODED)?];
    let start = before.rfind('\n').map_or(0, |newline| newline + 1);
    let line = before.matches('\n').count() as u64 + 1;
    Some(Source { line, text: text[start..].lines().next()? }.to_line())
}
