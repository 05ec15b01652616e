//! Racing programs against the solvers, everyone as a whole process that writes into a pipe.

use std::ffi::OsString;
use std::io::{self, Read};
use std::time::Duration;

use anyhow::anyhow;
use hanoi_core::{Puzzle, Tower};
use hanoi_judge::{Limits, Runner, Verdict};
use hanoi_rounds::Times;
use hanoi_solvers::TextSolver;

use super::entrant::{Entrant, MEGABYTES};
use super::failure::{Failure, Fault};
use super::standings::{Contestant, Kind, Standings};
use super::verification;
use crate::{programs, progress};

/// Any buffer is larger. A program whose text arrives in smaller pieces flushes as it goes.
const SMALL_PIECE_BYTES: u64 = 1024;
/// Less text may well arrive in a few small pieces.
const ENOUGH_BYTES: u64 = 16 << 10;

/// A quick process is run again, until it has taken this many seconds or had this many runs.
const SAMPLE_SECONDS: f64 = 0.08;
const MAX_RUNS: usize = 7;

/// Why a race broke off.
enum Stop {
    Dropout(usize, Box<Failure>),
    Error(anyhow::Error),
}

/// The solvers move `tower`. The programs solve `puzzle`, which may have other ends.
pub(super) fn race(
    runner: &Runner,
    tower: Tower,
    puzzle: Puzzle,
    entrants: &[Entrant],
) -> anyhow::Result<Standings> {
    let mut field: Vec<_> =
        TextSolver::all().map(|solver| Contestant::solver(solver, tower)).collect();
    let mut failures = Vec::new();
    let bar = progress::bar(0, "{spinner} checking: {msg}");
    for (at, entrant) in entrants.iter().enumerate() {
        bar.set_message(entrant.name.clone());
        let kind =
            Kind::Program { entrant: at, language: entrant.language(), flushes_often: false };
        let failure = match verification::failure(runner, entrant, puzzle) {
            // One stray file in `class/*` must not keep the others from racing.
            Err(error) if entrants.len() > 1 => Some(Failure::not_judged(entrant, &error)),
            verified => verified?,
        };
        match failure {
            None => field.push(Contestant {
                name: entrant.name.clone(),
                kind,
                bytes: 0,
                peak_bytes: None,
            }),
            Some(failure) => failures.push((at, failure)),
        }
    }
    drop(bar);
    loop {
        match Standings::of(tower, field.clone(), |_, contestant| {
            sample(|| time(runner, tower, entrants, contestant))
        }) {
            Ok(standings) => return Ok(Standings { failures, are_processes: true, ..standings }),
            Err(Stop::Error(error)) => return Err(error),
            // Ratios come from shared rounds, so the others begin again.
            Err(Stop::Dropout(at, failure)) => {
                field.retain(
                    |other| !matches!(other.kind, Kind::Program { entrant, .. } if entrant == at),
                );
                failures.push((at, *failure));
            }
        }
    }
}

/// The median of a few runs. Beside a slow program there are few rounds, so each must count.
fn sample(mut time: impl FnMut() -> Result<f64, Stop>) -> Result<f64, Stop> {
    let mut times = vec![time()?];
    while times.len() < MAX_RUNS && times.iter().sum::<f64>() < SAMPLE_SECONDS {
        times.extend([time()?, time()?]);
    }
    Ok(Times::of(&times).median)
}

fn time(
    runner: &Runner,
    tower: Tower,
    entrants: &[Entrant],
    contestant: &mut Contestant,
) -> Result<f64, Stop> {
    let disks = tower.height();
    let (command, limits): (Vec<OsString>, _) = match contestant.kind {
        Kind::Program { entrant, .. } => {
            (entrants[entrant].command(disks), entrants[entrant].limits)
        }
        Kind::Solver(solver) => {
            let command =
                programs::ourselves(&["solve", &disks.to_string(), "--solver", solver.name()]);
            (command.map_err(Stop::Error)?, Limits::new(Duration::MAX, MEGABYTES))
        }
    };
    let streamed = runner.stream(&command, &format!("{disks}\n"), limits, drain);
    let (run, drained) = streamed.map_err(|error| Stop::Error(error.into()))?;
    let (bytes, pieces) = drained.map_err(|error| Stop::Error(error.into()))?;
    match &mut contestant.kind {
        Kind::Program { entrant, flushes_often, .. } => {
            if let Some(verdict) = Verdict::of_conduct(&run, limits) {
                let remedy = match verdict {
                    Verdict::TimeLimit => {
                        "Its moves are right. Race fewer disks, or raise --time-limit."
                    }
                    _ => "It passed once, so look for what differs from one run to the next.",
                };
                let fault = Fault::of_conduct(&entrants[*entrant], verdict, &run, limits);
                let failure = fault.with_remedy(&entrants[*entrant], remedy.into());
                return Err(Stop::Dropout(*entrant, failure.into()));
            }
            *flushes_often |= bytes > ENOUGH_BYTES && bytes / pieces < SMALL_PIECE_BYTES;
        }
        Kind::Solver(solver) if run.failure.is_some() || bytes != contestant.bytes => {
            return Err(Stop::Error(anyhow!(
                "{} did not finish: {}",
                solver.name(),
                run.stderr_tail.trim()
            )));
        }
        Kind::Solver(_) => {}
    }
    (contestant.bytes, contestant.peak_bytes) = (bytes, contestant.peak_bytes.max(run.peak_bytes));
    Ok(run.time.as_secs_f64())
}

/// Reads everything, and returns how many bytes came, in how many pieces.
fn drain(output: &mut dyn Read) -> io::Result<(u64, u64)> {
    let (mut buffer, mut bytes, mut pieces) = (vec![0; 128 << 10], 0, 0);
    while let length @ 1.. = output.read(&mut buffer)? {
        (bytes, pieces) = (bytes + length as u64, pieces + 1);
    }
    Ok((bytes, pieces))
}
