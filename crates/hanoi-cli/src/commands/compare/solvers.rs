//! Checking and timing the solvers.

use std::fmt;
use std::hint::black_box;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use hanoi_core::Tower;
use hanoi_output::{Destination, Format, Style};
use hanoi_rounds::{MIN_ROUNDS, Place, Race, Ratio, Times, runs_per_sample};
use hanoi_solvers::TextSolver;
use xxhash_rust::xxh3::Xxh3Default;

use crate::progress;

const STYLE: Style = Style::new(Format::Pairs);

/// Once there are enough rounds to rank by, more follow until one of these is reached.
const BUDGET: Duration = Duration::from_secs(5);
const MAX_ROUNDS: usize = 30;

pub(super) struct Standings {
    pub(super) tower: Tower,
    pub(super) bytes: u128,
    pub(super) rounds: usize,
    /// The algorithms from fastest to slowest, and then blocks.
    pub(super) rows: Vec<Row>,
    /// The solver that also raced against itself, and how that came out.
    pub(super) twin: (TextSolver, Ratio),
}

pub(super) struct Row {
    pub(super) solver: TextSolver,
    /// Blocks has none.
    pub(super) place: Option<Place>,
    pub(super) seconds: Times,
    /// Its time over that of the fastest algorithm.
    pub(super) ratio: Ratio,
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

pub(super) fn run(tower: Tower) -> anyhow::Result<Standings> {
    let bar = progress::bar(0, "{spinner} {prefix}: {msg}");
    bar.set_prefix("checking");
    let (mut checksums, mut contestants) = (Vec::new(), Vec::new());
    for solver in TextSolver::all() {
        bar.set_message(solver.name());
        let start = Instant::now();
        checksums.push((solver, checksum_of(solver, tower)?));
        contestants.push((solver, runs_per_sample(start.elapsed())));
    }
    confirm_same(&checksums)?;
    // The first solver enters twice, to show the noise.
    contestants.push(contestants[0]);

    let (mut race, began) = (Race::new(contestants.len(), fastrand::u64(..)), Instant::now());
    while race.rounds() < MIN_ROUNDS || (race.rounds() < MAX_ROUNDS && began.elapsed() < BUDGET) {
        bar.set_prefix(format!("round {}", race.rounds() + 1));
        race.round(|contestant| {
            let (solver, runs) = contestants[contestant];
            bar.set_message(solver.name());
            let start = Instant::now();
            for _ in 0..runs {
                black_box(checksum_of(solver, tower)?);
            }
            anyhow::Ok(start.elapsed().as_secs_f64() / runs as f64)
        })?;
    }
    Ok(standings(&race, tower))
}

fn checksum_of(solver: TextSolver, tower: Tower) -> anyhow::Result<u128> {
    let mut checksum = Checksum(Xxh3Default::new());
    solver.write([tower.into()], STYLE, &mut Destination::writer(&mut checksum))?;
    Ok(checksum.0.digest128())
}

fn standings(race: &Race, tower: Tower) -> Standings {
    let solvers: Vec<_> = TextSolver::all().collect();
    let (ranked, apart): (Vec<_>, Vec<_>) =
        (0..solvers.len()).partition(|&contestant| solvers[contestant] != TextSolver::Blocks);
    let places = race.ranking(&ranked);
    let row = |contestant: usize, place| Row {
        solver: solvers[contestant],
        place,
        seconds: race.times(contestant),
        ratio: race.ratio(contestant, places[0].contestant),
    };
    let ranked = places.iter().map(|&place| row(place.contestant, Some(place)));
    Standings {
        tower,
        bytes: STYLE.byte_count([tower.into()]),
        rounds: race.rounds(),
        rows: ranked.chain(apart.into_iter().map(|contestant| row(contestant, None))).collect(),
        twin: (solvers[0], race.ratio(solvers.len(), 0)),
    }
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
        checksums[1].1 = 8;
        let message = confirm_same(&checksums).unwrap_err().to_string();
        assert_eq!(message, "recursive and stack do not give the same bytes");
    }
}
