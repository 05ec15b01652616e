//! Running a program again on a few disks, to learn how it expects to be run.

use std::ffi::OsString;
use std::time::Duration;

use hanoi_check::{Error, Notation, Report, check_as};
use hanoi_core::{Peg, Puzzle, Tower};
use hanoi_judge::{Limits, Runner, Verdict};

use super::reading::has_gone_wrong;
use super::submission::{MEGABYTES, Submission};

const TIME_LIMIT: Duration = Duration::from_secs(2);
const OUTPUT_BYTES: u64 = 1 << 20;

pub(super) struct Probe {
    pub(super) puzzle: Puzzle,
    /// As UTF-8. If the program was stopped, its last line is left out.
    output: String,
    run_failure: Option<Verdict>,
    notation: Notation,
}

impl Probe {
    /// The program gets N on standard input, and these `arguments` after its own.
    pub(super) fn run(
        runner: &Runner,
        submission: &Submission,
        puzzle: Puzzle,
        arguments: &[OsString],
    ) -> anyhow::Result<Self> {
        let mut limits = Limits::new(TIME_LIMIT, MEGABYTES);
        limits.output_bytes = OUTPUT_BYTES;
        let command = [&submission.command(puzzle.disks()), arguments].concat();
        let run =
            runner.run(&command, submission.folder(), &format!("{}\n", puzzle.disks()), limits)?;
        let mut output =
            std::io::read_to_string(submission.output_encoding.decode(&run.output[..]))?;
        let run_failure = Verdict::of_failed_run(&run, limits);
        if !matches!(run_failure, None | Some(Verdict::RuntimeError)) {
            output.truncate(output.rfind('\n').unwrap_or(0));
        }
        Ok(Self { puzzle, output, run_failure, notation: submission.notation.clone() })
    }

    pub(super) fn has_crashed(&self) -> bool {
        self.run_failure == Some(Verdict::RuntimeError)
    }

    pub(super) fn has_ended_well(&self) -> bool {
        self.run_failure.is_none()
    }

    pub(super) fn has_moves(&self) -> bool {
        self.checked(self.puzzle).map_or_else(
            |it| matches!(it, Error::NoSuchRun(_) | Error::RunsWithoutHeadings),
            |it| it.moves > 0,
        )
    }

    pub(super) fn has_as_many_moves_as(&self, puzzle: Puzzle) -> bool {
        self.checked(puzzle).is_ok_and(|report| report.fewest == report.moves.into())
    }

    /// Whether both print the same moves. A line such as the time taken may differ.
    pub(super) fn prints_like(&self, other: &Self) -> bool {
        if !self.has_ended_well() {
            return self.output.starts_with(&other.output)
                || other.output.starts_with(&self.output);
        }
        let size = |probe: &Self| {
            (probe.output.lines().count(), probe.checked(self.puzzle).ok().map(|it| it.moves))
        };
        size(self) == size(other)
    }

    /// Whether it was stopped in the middle of the right moves for many more disks.
    pub(super) fn begins_a_tall_tower(&self) -> bool {
        let begins = |disks| {
            let report = Puzzle::new(disks, Peg::A, Peg::C).map(|puzzle| self.checked(puzzle));
            matches!(report, Ok(Ok(report)) if report.moves > 1000 && !has_gone_wrong(&report))
        };
        !self.has_crashed() && (begins(Tower::MAX_HEIGHT) || begins(Tower::MAX_HEIGHT - 1))
    }

    /// The start and the target between which the moves are a solution. The wanted ones come first.
    pub(super) fn route_solved(&self) -> Option<(Peg, Peg)> {
        if !self.has_ended_well() && !self.has_crashed() {
            return None;
        }
        let all = Peg::THREE.into_iter().flat_map(|from| Peg::THREE.map(|to| (from, to)));
        [(self.puzzle.from(), self.puzzle.to())].into_iter().chain(all).find(|&(from, to)| {
            let puzzle = Puzzle::new(self.puzzle.disks(), from, to).ok().filter(|_| from != to);
            puzzle.is_some_and(|it| self.checked(it).is_ok_and(|report| report.has_right_moves()))
        })
    }

    fn checked(&self, puzzle: Puzzle) -> Result<Report, Error> {
        check_as(self.output.as_bytes(), puzzle, &self.notation)
    }
}
