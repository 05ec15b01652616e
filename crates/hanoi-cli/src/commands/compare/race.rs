//! Checking and timing the solvers.

use std::fmt;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use hanoi_core::Tower;
use hanoi_output::{Destination, Format, Style};
use hanoi_solvers::TextSolver;
use xxhash_rust::xxh3::Xxh3Default;

use crate::progress;

/// Another round begins until this is spent, or until there have been `MAX_ROUNDS`.
const BUDGET: Duration = Duration::from_millis(2500);
const MAX_ROUNDS: u32 = 50;

pub(super) struct Race {
    pub(super) tower: Tower,
    pub(super) bytes: u128,
    pub(super) rounds: u32,
    /// The algorithms from fastest to slowest, and then blocks.
    pub(super) results: Vec<(TextSolver, Duration)>,
}

/// A solver whose text differs from the first one's.
#[derive(Debug, PartialEq)]
pub(super) struct Disagreement(TextSolver, TextSolver);

impl fmt::Display for Disagreement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} and {} do not give the same bytes", self.0.name(), self.1.name())
    }
}

impl std::error::Error for Disagreement {}

/// Reads every byte. A sink that merely counted them would let blocks skip all its work.
struct Checksum(Xxh3Default);

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn run(tower: Tower) -> anyhow::Result<Race> {
    let style = Style::new(Format::Pairs);
    let bar = progress::bar(0, "{spinner} {prefix}: {msg}");
    let checksum_of = |solver: TextSolver| {
        let mut checksum = Checksum(Xxh3Default::new());
        solver.write([tower.into()], style, &mut Destination::writer(&mut checksum))?;
        anyhow::Ok(checksum.0.digest128())
    };

    bar.set_prefix("checking");
    let checksums = TextSolver::all().map(|solver| {
        bar.set_message(solver.name());
        Ok((solver, checksum_of(solver)?))
    });
    confirm_same(&checksums.collect::<anyhow::Result<Vec<_>>>()?)?;

    bar.set_prefix("timing");
    let mut results: Vec<_> = TextSolver::all().map(|solver| (solver, Duration::MAX)).collect();
    let (began, mut rounds) = (Instant::now(), 0);
    // The solvers take turns, so that a busy spell on the machine slows them all.
    while rounds == 0 || (rounds < MAX_ROUNDS && began.elapsed() < BUDGET) {
        for (solver, best) in &mut results {
            bar.set_message(solver.name());
            let start = Instant::now();
            std::hint::black_box(checksum_of(*solver)?);
            *best = start.elapsed().clamp(Duration::from_nanos(1), *best);
        }
        rounds += 1;
    }
    results.sort_by_key(|&(solver, time)| (solver == TextSolver::Blocks, time));
    Ok(Race { tower, bytes: style.byte_count([tower.into()]), rounds, results })
}

fn confirm_same(checksums: &[(TextSolver, u128)]) -> Result<(), Disagreement> {
    match checksums.array_windows().find(|[a, b]| a.1 != b.1) {
        Some([a, b]) => Err(Disagreement(a.0, b.0)),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_differing_checksum_is_caught() {
        let mut checksums: Vec<_> = TextSolver::all().map(|solver| (solver, 7)).collect();
        assert_eq!(confirm_same(&checksums), Ok(()));
        checksums[4].1 = 8;
        let message = confirm_same(&checksums).unwrap_err().to_string();
        assert_eq!(message, "greedy and blocks do not give the same bytes");
    }
}
