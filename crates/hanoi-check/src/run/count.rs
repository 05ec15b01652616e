//! Which of the numbers around a run's moves is its count, and whether that is right.
//!
//! A number is the count if its words say so, or if it stands where a judge would look: alone, or
//! straight above bare pairs of pegs. Whether it is right plays no part in that choice. Any other
//! number may be a time or a student's number, so it can lead to a refusal, but never to blame.

use crate::encoding::UNDECODED;
use crate::error::Error;
use crate::event::{Context, Number};
use crate::line::Line;
use crate::report::{Count, Report};

/// Gives the report its count. The other numbers become notes.
///
/// It returns the line of any other number that may well be a wrong count.
pub(super) fn judge(
    [mut above, below]: [Vec<Number>; 2],
    has_bare_pairs: bool,
    report: &mut Report,
) -> Result<Option<Line>, Error> {
    // Text copied from a terminal contains what was typed, too. Text from a pipe does not.
    let disks = report.puzzle.disks().to_string();
    let may_be_input = |number: &Number| number.text == disks && number.context == Context::Bare;
    if above.len() + below.len() > 1 && above.first().is_some_and(may_be_input) {
        let line = above.remove(0).line.number;
        report.notes.push(format!("Line {line} was read as the number of disks."));
    }

    let has_label = above.iter().any(|number| number.context == Context::Label);
    let nearest = above.iter().rposition(|number| number.context == Context::Bare);
    let (mut has_count, mut one_off, mut undecoded) = (false, None, None);
    for (at, number) in above.iter().chain(&below).enumerate() {
        let Number { text, context, line, .. } = number;
        let is_the_count = match context {
            Context::Label => true,
            Context::Unknown => false,
            _ => !has_label && (report.moves == 0 || (has_bare_pairs && nearest == Some(at))),
        };
        has_count |= is_the_count;

        let is_right = report.is_right_count(text);
        if is_the_count || (is_right && *context != Context::Unknown) {
            let follows_moves = at >= above.len();
            let count = Count { text: text.clone(), line: line.number, follows_moves, is_right };
            report.add_count(count, line)?;
            if !is_right && report.moves > 0 && may_be_input(number) {
                let advice = "If it is the input that you typed, leave it out.";
                report.notes.push(format!("Line {} was read as the count. {advice}", line.number));
            }
        } else if !is_right {
            one_off = one_off.or(report.is_one_off(text).then_some(line));
            undecoded = undecoded.or(line.text.contains(UNDECODED).then_some(line));
            report.other_lines += u64::from(*context == Context::Bare);
            if *context != Context::Unknown {
                let (shown, line) = (hanoi_core::excerpt(text), line.number);
                let why = "nothing says that it is the number of moves";
                report.notes.push(format!("The {shown} on line {line} was not checked: {why}."));
            }
        }
    }
    Ok(undecoded.or(one_off.filter(|_| !has_count)).cloned())
}

impl Report {
    /// Keeps the first wrong count, or else the first.
    fn add_count(&mut self, count: Count, line: &Line) -> Result<(), Error> {
        match &self.count {
            // Each of `12` and `13` may be a move that lacks its space.
            Some(first) if self.moves == 0 && first.text != count.text => {
                return Err(Error::Unreadable(line.clone()));
            }
            Some(first) if !first.is_right || count.is_right => {}
            _ => self.count = Some(count),
        }
        Ok(())
    }

    /// Whether this is the fewest moves, or the true length of a longer solution.
    fn is_right_count(&self, text: &str) -> bool {
        text == self.fewest.to_string() || (self.is_solved() && text == self.moves.to_string())
    }

    /// Whether the number is one off the right count, and is not the number of disks or a time of 0.
    fn is_one_off(&self, text: &str) -> bool {
        let Some((number, fewest)) = text.parse().ok().zip(self.fewest.to_u64()) else {
            return false;
        };
        fewest.abs_diff(number) == 1 && number != 0 && number != u64::from(self.puzzle.disks())
    }
}
