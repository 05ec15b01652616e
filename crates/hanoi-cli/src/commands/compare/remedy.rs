//! What to do about a program that does not race.
//!
//! Many such programs are right, and only expect to be run in another way. One output cannot show
//! that, so the program is tried again on a few disks.

use hanoi_check::{Error, Report};
use hanoi_core::{Peg, Puzzle};
use hanoi_judge::{Run, Runner, Verdict};

use super::probe::Probe;
use super::reading::{Reading, has_gone_wrong};
use super::submission::{PLACEHOLDER, Submission};
use crate::advice::printing::last_flush;
use crate::advice::time_limit::{NEVER_ENDS, Overrun};
use crate::advice::{causes, crash};
use crate::shell::Shell;

const NO_OTHER_INPUT: &str = "Fix that error. It gets N on standard input and in place of any {n} in its command, and no other input.";

/// The run that failed.
pub(super) struct Evidence<'a> {
    pub(super) submission: &'a Submission,
    pub(super) puzzle: Puzzle,
    pub(super) run: &'a Run,
    pub(super) reading: &'a Reading,
    /// The verdict on a crash, or on a limit that was passed.
    pub(super) run_failure: Option<Verdict>,
}

pub(super) fn find(runner: &Runner, evidence: &Evidence) -> anyhow::Result<String> {
    let Evidence { submission, puzzle, reading, .. } = *evidence;
    if let Err(Error::Undecoded(_)) = reading.report {
        return Ok("Name the encoding of its output with --encoding.".into());
    }
    let probe = |disks| {
        Probe::run(runner, submission, Puzzle::new(disks, puzzle.from(), puzzle.to())?, &[])
    };
    // Other sizes, but of the same parity, since that decides where some programs end.
    let disks = if puzzle.disks() > 4 { 4 - puzzle.disks() % 2 } else { puzzle.disks() + 2 };
    let (few, more) = (probe(disks)?, probe(disks + 2)?);

    if few.prints_like(&more) {
        if let Some(advice) = on_arguments(runner, submission, [&few, &more])? {
            return Ok(advice);
        }
        if (few.has_moves() && few.has_ended_well()) || few.begins_a_tall_tower() {
            return Ok("Its size is fixed. Make it read N from standard input.".into());
        }
    }
    let route = few.route_solved();
    Ok(match route {
        Some((from, to)) if (from, to) != (puzzle.from(), puzzle.to()) => {
            let start = if from == Peg::A { String::new() } else { format!("--from {from} ") };
            format!(
                "It takes the tower from peg {from} to peg {to}. If that is meant, pass {start}--to {to}."
            )
        }
        _ => evidence.fix(route.is_some().then_some(disks)),
    })
}

/// What to pass, if an argument gets the moves out of the program, or at least stops its complaint.
fn on_arguments(
    runner: &Runner,
    submission: &Submission,
    [few, more]: [&Probe; 2],
) -> anyhow::Result<Option<String>> {
    if submission.as_command.contains(PLACEHOLDER) {
        return Ok(None);
    }
    // A program may fall back on the size of one probe, or list the sizes of both.
    let is_unsolved = |(probe, _): &(&Probe, _)| !probe.has_as_many_moves_as(probe.puzzle);
    let Some((without, other)) = [(few, more), (more, few)].into_iter().find(is_unsolved) else {
        return Ok(None);
    };
    // The argument and the input differ, so the moves show which of them the program takes for N.
    let with =
        Probe::run(runner, submission, other.puzzle, &[without.puzzle.disks().to_string().into()])?;
    let needs_an_argument = without.has_crashed() && with.has_ended_well();
    let command = |argument| Shell::NATIVE.word(&format!("{} {argument}", submission.as_command));
    Ok(if needs_an_argument && with.has_as_many_moves_as(other.puzzle) {
        Some(format!("It needs an argument other than N, so pass --with {}", command("ARGUMENT")))
    } else if needs_an_argument || with.has_as_many_moves_as(without.puzzle) {
        Some(format!("It reads N from its arguments, so pass --with {}", command(PLACEHOLDER)))
    } else {
        None
    })
}

impl Evidence<'_> {
    /// For a fault in the program itself. `right_for` is a number of disks that it does solve.
    fn fix(&self, right_for: Option<u16>) -> String {
        let (report, language) = (self.reading.report.as_ref().ok(), self.submission.language());
        let is_right = report.is_some_and(Report::has_right_moves);
        let is_wrong = report.is_some_and(has_gone_wrong);
        // Output that was cut short also fits a smaller tower, by chance.
        let causes = report
            .filter(|_| is_wrong || self.run_failure.is_none())
            .map_or(Vec::new(), Report::causes);
        let crash = self
            .submission
            .built()
            .and_then(|it| crash::hint(self.run, is_right, it))
            .filter(|_| self.run_failure == Some(Verdict::RuntimeError));

        match (self.run_failure, &causes[..], right_for) {
            (_, [cause], _) => causes::fix(*cause, language).into(),
            (Some(Verdict::TimeLimit), ..) => {
                self.overrun(right_for.is_some()).hint(self.run, self.submission.limits, language)
            }
            (Some(Verdict::MemoryLimit), _, Some(_)) => "Print each move as it is made, or race fewer disks.".into(),
            (Some(Verdict::MemoryLimit), ..) => NEVER_ENDS.into(),
            (Some(_), ..) => crash.unwrap_or(NO_OTHER_INPUT.into()),
            (None, ..) if !self.reading.has_ended => NEVER_ENDS.into(),
            (None, ..) if is_right => "Fix its count, or leave the count out.".into(),
            (None, _, Some(disks)) if !is_wrong => format!("When it was tried on {disks} disks, its moves were right, so race fewer disks."),
            (None, ..) if report.is_none_or(|report| report.moves == 0) => {
                format!("Make it print each move with both its pegs, as in `1 3`. {}", last_flush(language))
            }
            (None, ..) if !is_wrong => format!("Its moves are right, but stop short. {}", last_flush(language)),
            (None, ..) => "Fix its moves. `hanoi check` draws the towers where they go wrong, and says how to fix each cause.".into(),
        }
    }

    fn overrun(&self, solves_fewer: bool) -> Overrun {
        match &self.reading.report {
            Ok(report) if report.has_right_moves() => Overrun::RunsOn,
            Ok(report) if report.fewest < report.moves.into() => Overrun::EndlessOutput,
            Ok(report) if has_gone_wrong(report) => Overrun::Stuck,
            _ if solves_fewer => Overrun::SlowPrinting,
            _ => Overrun::Stuck,
        }
    }
}
