//! Running a program once, to see whether it has earned a place in the race.

use std::path::Path;

use anyhow::{anyhow, bail};
use hanoi_check::Report;
use hanoi_core::Puzzle;
use hanoi_judge::{Error, Limits, Run, Runner, Verdict};

use super::failure::{Failure, Fault};
use super::reading::{Reading, has_gone_wrong};
use super::remedy::{self, Evidence};
use super::submission::Submission;
use crate::programs;

/// Checking a program's output may take this many times as long as writing it.
const SLOWEST_READING: u32 = 50;

/// Reads its output as `check` does. If all is well, this gives the notes of `check`.
pub(super) fn verify(
    runner: &Runner,
    submission: &Submission,
    puzzle: Puzzle,
) -> anyhow::Result<Result<Vec<String>, Failure>> {
    let program = submission.program.as_ref().map_err(|error| anyhow!("{error:#}"))?;
    if let Err(error) = program {
        let fault = Fault::new(Verdict::CompileError.id(), error.message.lines().map(Into::into));
        let remedy = "Fix that error, so that the file builds by itself.".into();
        return Ok(Err(Failure { fault, remedy }));
    }
    let (run, reading, limits) = run_and_read(runner, submission, puzzle)?;
    // If the reading gave up, it was we who ended the program.
    let run_failure = Verdict::of_failed_run(&run, limits).filter(|_| reading.has_ended);
    let is_optimal = |report: &Report| {
        report.verdict == hanoi_check::Verdict::Optimal && report.has_right_moves()
    };

    let fault = match (run_failure, &reading.report) {
        (None, Ok(report)) if is_optimal(report) && reading.has_ended => {
            return Ok(Ok(report.notes.clone()));
        }
        (None, Err(doubt)) if doubt.is_ambiguity() => {
            bail!("cannot check {}: {doubt}", submission.name)
        }
        (None, Ok(report)) if reading.has_ended || report.illegal.is_some() => {
            Fault::of_moves(report)
        }
        (None, Err(unreadable)) if !matches!(unreadable, hanoi_check::Error::Endless(_)) => {
            Fault::new(Verdict::WrongAnswer.id(), [unreadable.to_string()])
        }
        (verdict, report) => {
            let fault = match verdict {
                Some(verdict) => Fault::of_failed_run(submission, verdict, &run, limits),
                None => Fault::new(Verdict::OutputLimit.id(), ["Its output does not end.".into()]),
            };
            match report {
                Ok(report) if has_gone_wrong(report) => fault.after_wrong_moves(report),
                _ => fault,
            }
        }
    };
    let evidence = Evidence { submission, puzzle, run: &run, reading: &reading, run_failure };
    Ok(Err(Failure { fault, remedy: remedy::find(runner, &evidence)? }))
}

fn run_and_read(
    runner: &Runner,
    submission: &Submission,
    puzzle: Puzzle,
) -> anyhow::Result<(Run, Reading, Limits)> {
    let (command, input) = (submission.command(puzzle.disks()), format!("{}\n", puzzle.disks()));
    let entry = |limits| {
        runner.stream(&command, submission.folder(), &input, limits, |output| {
            Reading::of(output, submission, puzzle)
        })
    };
    let mut limits = submission.limits;
    let (mut run, mut reading) = entry(limits).map_err(|error| match error {
        Error::Run { .. } if Path::new(&command[0]).is_file() => {
            anyhow!("{error}\n{}", programs::ENDINGS)
        }
        error => error.into(),
    })?;
    if run.time > limits.time && reading.held_up(run.time) {
        // The delay was ours. The rounds will hold the program to its limit.
        limits.time = limits.time.saturating_mul(SLOWEST_READING);
        (run, reading) = entry(limits)?;
    }
    Ok((run, reading, limits))
}
