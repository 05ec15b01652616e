//! Racing programs against the solvers, everyone as a whole process that writes into a pipe.

use std::io::{self, Read};
use std::time::Duration;

use anyhow::anyhow;
use hanoi_core::Puzzle;
use hanoi_judge::{Language, Limits, Runner, Verdict};
use hanoi_measure::{Code, Effort, Entrant, Results, Timer, measure};
use hanoi_solvers::TextSolver;
use hanoi_workloads::{own_case, solver_case, text_length};

use super::failure::{Failure, Fault};
use super::submission::{MEGABYTES, Submission};
use super::verification;
use crate::{programs, progress};

/// Any buffer is larger. A program whose text arrives in smaller pieces flushes as it goes.
const SMALL_PIECE_BYTES: u64 = 1024;
/// Less text may well arrive in a few small pieces.
const ENOUGH_BYTES: u64 = 16 << 10;

/// One program at one size.
pub(super) struct Entry {
    pub(super) name: String,
    pub(super) disks: u16,
    pub(super) language: Option<Language>,
    pub(super) flushes_often: bool,
    /// What `check` says of how it read the moves.
    pub(super) notes: Vec<String>,
    /// Why it did not race, if it did not.
    pub(super) failure: Option<Failure>,
}

#[derive(Clone, Copy)]
enum Process<'a> {
    Solver(TextSolver),
    /// With its place among the entries.
    Program(&'a Submission, usize),
}

/// Why a race broke off.
enum Stop {
    /// The program of this entry failed, though it had passed its check.
    Dropout(usize, Failure),
    Error(anyhow::Error),
}

/// The solvers take the tower from peg 1 to peg 3. The programs solve `puzzles`, which may have other ends.
pub(super) fn race(
    runner: &Runner,
    puzzles: &[Puzzle],
    solvers: &[TextSolver],
    submissions: &[Submission],
) -> anyhow::Result<(Results, Vec<Entry>)> {
    let mut timer = Processes { runner, samplers: Vec::new(), entries: Vec::new() };
    for &puzzle in puzzles {
        let disks = puzzle.disks();
        timer.samplers.extend(solvers.iter().map(|&it| Sampler::new(Process::Solver(it), disks)));
        for submission in submissions {
            let verified = match progress::while_waiting("checking", || {
                verification::verify(runner, submission, puzzle)
            }) {
                // One stray file in `class/*` must not keep the others from racing.
                Err(error) if submissions.len() > 1 => Err(Failure::not_judged(&error)),
                verified => verified?,
            };
            timer
                .samplers
                .push(Sampler::new(Process::Program(submission, timer.entries.len()), disks));
            let (name, language) = (submission.name.clone(), submission.language());
            let (notes, failure) = (verified.as_ref().cloned().unwrap_or_default(), verified.err());
            timer.entries.push(Entry {
                name,
                disks,
                language,
                flushes_often: false,
                notes,
                failure,
            });
        }
    }
    loop {
        let has_failed = |it: &Sampler| matches!(it.process, Process::Program(_, at) if timer.entries[at].failure.is_some());
        timer.samplers.retain(|sampler| !has_failed(sampler));
        let entrants = Vec::from_iter(timer.samplers.iter().map(Sampler::entrant));
        match progress::while_waiting("racing", || {
            measure(&entrants, Effort::FOR_THIS_BUILD, &mut timer)
        }) {
            Ok(mut results) => {
                for (row, sampler) in results.rows.iter_mut().zip(timer.samplers) {
                    (row.case.bytes, row.counts.peak_bytes) =
                        (Some(sampler.bytes), sampler.peak_bytes);
                }
                return Ok((results, timer.entries));
            }
            // Ratios come from shared rounds, so the others begin again.
            Err(Stop::Dropout(at, failure)) => timer.entries[at].failure = Some(failure),
            Err(Stop::Error(error)) => return Err(error),
        }
    }
}

/// One process at one size, and what its runs have shown.
struct Sampler<'a> {
    process: Process<'a>,
    disks: u16,
    bytes: u64,
    peak_bytes: Option<u64>,
}

impl<'a> Sampler<'a> {
    fn new(process: Process<'a>, disks: u16) -> Self {
        Self { process, disks, bytes: 0, peak_bytes: None }
    }

    fn entrant(&self) -> Entrant {
        match self.process {
            Process::Solver(solver) => solver_case("compare", "pipe", solver, self.disks).into(),
            Process::Program(program, _) => {
                own_case("compare", "pipe", &program.name, self.disks).into()
            }
        }
    }
}

struct Processes<'a> {
    runner: &'a Runner,
    samplers: Vec<Sampler<'a>>,
    entries: Vec<Entry>,
}

impl Timer for Processes<'_> {
    type Error = Stop;

    fn time(&mut self, at: usize, _: Code) -> Result<f64, Stop> {
        let Sampler { process, disks, peak_bytes, .. } = self.samplers[at];
        let (command, folder, limits) = match process {
            Process::Program(submission, _) => {
                (submission.command(disks), submission.folder(), submission.limits)
            }
            Process::Solver(solver) => {
                let command =
                    programs::ourselves(&["solve", &disks.to_string(), "--solver", solver.name()]);
                (command.map_err(Stop::Error)?, None, Limits::new(Duration::MAX, MEGABYTES))
            }
        };
        let streamed = self.runner.stream(&command, folder, &format!("{disks}\n"), limits, drain);
        let (run, drained) = streamed.map_err(|error| Stop::Error(error.into()))?;
        let (bytes, pieces) = drained.map_err(|error| Stop::Error(error.into()))?;

        match (process, Verdict::of_failed_run(&run, limits)) {
            (Process::Program(submission, entry), Some(verdict)) => {
                let remedy = match verdict {
                    Verdict::TimeLimit => {
                        "Its moves are right. Race fewer disks, or raise --time-limit."
                    }
                    _ => "It passed once, so look for what differs from one run to the next.",
                };
                let fault = Fault::of_failed_run(submission, verdict, &run, limits);
                return Err(Stop::Dropout(entry, Failure { fault, remedy: remedy.into() }));
            }
            (Process::Program(_, entry), None) => {
                self.entries[entry].flushes_often |=
                    bytes > ENOUGH_BYTES && bytes / pieces < SMALL_PIECE_BYTES;
            }
            (Process::Solver(solver), verdict)
                if verdict.is_some() || bytes != text_length(disks) =>
            {
                return Err(Stop::Error(anyhow!(
                    "{solver} did not finish: {}",
                    run.stderr_tail.trim()
                )));
            }
            (Process::Solver(_), _) => {}
        }
        (self.samplers[at].bytes, self.samplers[at].peak_bytes) =
            (bytes, peak_bytes.max(run.peak_bytes));
        Ok(run.time.as_nanos() as f64)
    }
}

/// Reads everything, and returns how many bytes came, in how many pieces.
fn drain(output: &mut dyn Read) -> io::Result<(u64, u64)> {
    let (mut buffer, mut bytes, mut pieces) = (vec![0; 128 << 10], 0, 0);
    while let length @ 1.. = output.read(&mut buffer)? {
        (bytes, pieces) = (bytes + length as u64, pieces + 1);
    }
    Ok((bytes, pieces))
}
