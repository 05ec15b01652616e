//! Why an output is wrong. `hanoi-check` knows the puzzle's mistakes; a judge's format adds more.

use hanoi_check::{BadMove, Cause, Mistake, Report};
use hanoi_core::{Peg, Puzzle};

use crate::Problem;
use crate::answers::MAX_LISTED_DISKS;
use crate::difference::{Difference, without_spaces};

/// A cause that fits the evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Finding {
    /// The kind of mistake.
    pub cause: Cause,
    /// Where in the program it lies, if the cause leaves that open.
    pub detail: Option<&'static str>,
}

/// One case's output, beside the right one.
pub(crate) struct Evidence {
    pub(crate) problem: Problem,
    pub(crate) input: String,
    pub(crate) expected: String,
    pub(crate) actual: String,
    pub(crate) printed: Vec<u8>,
}

struct Suspicions {
    mistakes: Vec<Mistake>,
    format_faults: Vec<Cause>,
}

/// The causes that fit the case that failed, those that passed, and some larger ones.
pub(crate) fn findings(
    failed: &Evidence,
    passed: &[Evidence],
    larger: &[Evidence],
) -> Vec<Finding> {
    let mut suspicions = failed.suspicions();
    passed.iter().chain(larger).for_each(|other| suspicions.weigh(other));

    // The pattern of a mistaken loop needs more moves to show than the first failure may have.
    if let Some((largest, others)) = larger.split_last().filter(|_| suspicions.is_empty()) {
        suspicions = Suspicions { format_faults: Vec::new(), ..largest.suspicions() };
        passed.iter().chain([failed]).chain(others).for_each(|other| suspicions.weigh(other));
    }
    suspicions.findings()
}

impl Evidence {
    pub(crate) fn illegal_move(&self) -> Option<BadMove> {
        self.report()?.illegal
    }

    pub(crate) fn difference(&self) -> Option<Difference> {
        let difference = Difference::between(&self.expected, &self.actual)?;
        Some(if self.problem.wants_json() {
            difference.with_spaces(&self.expected, &self.printed)
        } else {
            difference
        })
    }

    fn suspicions(&self) -> Suspicions {
        let report = self.report();
        let format_faults = self.format_faults(report.as_ref());
        // Lines that have run together read as other numbers, which are no evidence.
        let mistakes =
            report.filter(|_| !self.differs_only_in_spaces()).map(|report| report.mistakes);
        let mut mistakes = mistakes.unwrap_or_default();
        if format_faults.contains(&Cause::MovesMissing) {
            // To `check`, a count alone is complete. Here it is an empty list, which may have a cause too.
            mistakes.extend(self.checked(&[]).into_iter().flat_map(|report| report.mistakes));
        }
        Suspicions { mistakes, format_faults }
    }

    /// The output as `check` reads it, for the problems that want the classic solution.
    fn checked(&self, text: &[u8]) -> Option<Report> {
        self.problem.format()?;
        let puzzle = Puzzle::new(self.input.trim().parse().ok()?, Peg::A, Peg::C).ok()?;
        hanoi_check::check(text, puzzle, None).ok()
    }

    fn report(&self) -> Option<Report> {
        let report = self.checked(&self.printed)?;
        (report.moves > 0 || report.count.is_some() || self.problem.wants_json()).then_some(report)
    }

    fn differs_only_in_spaces(&self) -> bool {
        without_spaces(&self.actual) == without_spaces(&self.expected)
            && self.actual != self.expected
    }

    fn format_faults(&self, report: Option<&Report>) -> Vec<Cause> {
        if self.differs_only_in_spaces() {
            return vec![Cause::WrongNotation];
        }
        let is_padded = self.is_padded_answer();
        let Some(report) = report else {
            return Vec::from_iter(is_padded.then_some(Cause::StrayOutput));
        };

        let wants_count = !self.problem.wants_json();
        let wants_moves = report.puzzle.disks() <= MAX_LISTED_DISKS;
        let count_is_right = report.count.as_ref().is_some_and(|count| count.is_right);
        let count_leads = report.count.as_ref().is_some_and(|count| !count.follows_moves);
        // After a prompt such as `n? `, the count reads as the echo of an input.
        let [first_line, count_line] =
            [&self.actual, &self.expected].map(|text| text.lines().next().unwrap_or(""));
        let count_follows_prompt =
            first_line.strip_suffix(count_line).is_some_and(is_wordy) && report.other_lines > 0;
        let moves_are_right =
            if wants_moves { report.has_right_moves() } else { report.moves == 0 };
        let says_it_all = moves_are_right
            && (!wants_count || (count_is_right && count_leads) || count_follows_prompt);
        [
            (
                Cause::MissingCount,
                wants_count && report.moves > 0 && !count_leads && !count_follows_prompt,
            ),
            (Cause::MovesPastLimit, !wants_moves && report.moves > 0),
            (Cause::MovesMissing, wants_moves && report.moves == 0 && count_is_right),
            (
                Cause::StrayOutput,
                (is_padded && moves_are_right) || (says_it_all && report.other_lines > 0),
            ),
            (Cause::WrongNotation, says_it_all && !is_padded && self.actual != self.expected),
        ]
        .into_iter()
        .filter_map(|(cause, fits)| fits.then_some(cause))
        .collect()
    }

    /// Whether the right lines are all there, in order, among words or an echo of the input.
    fn is_padded_answer(&self) -> bool {
        let is_prompt = |text: &str| {
            !text.ends_with(|last: char| last.is_ascii_digit() || matches!(last, '-' | '.'))
        };
        if self.problem.wants_json() {
            return self.actual != self.expected && self.actual.contains(&self.expected);
        }
        let (mut wanted, mut strays) = (self.expected.lines().peekable(), 0);
        for line in self.actual.lines() {
            let prompt = wanted.peek().and_then(|right| line.strip_suffix(right));
            match prompt
                .filter(|prompt| prompt.is_empty() || (is_prompt(prompt) && is_wordy(prompt)))
            {
                Some(prompt) => {
                    strays += usize::from(!prompt.is_empty());
                    wanted.next();
                }
                None if line.is_empty()
                    || is_wordy(line)
                    || line == self.input.trim()
                    || (wanted.peek().is_none() && self.expected.lines().next() == Some(line)) =>
                {
                    strays += 1
                }
                None => return false,
            }
        }
        strays > 0 && wanted.next().is_none()
    }
}

/// Whether the text is more than numbers: words, a prompt's sign, or a rule of dashes.
fn is_wordy(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
        || (!text.trim().is_empty() && !text.chars().any(|c| c.is_ascii_digit()))
}

impl Suspicions {
    fn is_empty(&self) -> bool {
        self.mistakes.is_empty() && self.format_faults.is_empty()
    }

    /// Keeps those that also fit another case.
    fn weigh(&mut self, other: &Evidence) {
        let is_right = other.actual == other.expected;
        if self.is_empty() || (is_right && self.mistakes.is_empty()) {
            return;
        }
        let report = other.report();
        self.mistakes
            .retain(|mistake| report.as_ref().is_some_and(|report| mistake.agrees_with(report)));
        // A fault of format may show at some sizes only, so a right answer says nothing of it.
        if is_right {
            return;
        }
        let faults = other.format_faults(report.as_ref());
        let hidden_by_a_mistake = |fault| {
            matches!(fault, Cause::StrayOutput | Cause::WrongNotation)
                && report.as_ref().is_some_and(|report| !report.mistakes.is_empty())
        };
        self.format_faults.retain(|&fault| faults.contains(&fault) || hidden_by_a_mistake(fault));
        if faults.contains(&Cause::MovesMissing) {
            self.mistakes.retain(|mistake| mistake.cause() != Cause::MissingBaseMove);
        }
    }

    fn findings(self) -> Vec<Finding> {
        let mut causes = Vec::from_iter(self.mistakes.iter().map(Mistake::cause));
        causes.extend(self.format_faults);
        causes.dedup();
        let finding =
            |cause| Finding { cause, detail: Mistake::shared_detail(&self.mistakes, cause) };
        causes.into_iter().map(finding).collect()
    }
}
