//! Racing the solvers within this process.

use std::hint::black_box;
use std::time::{Duration, Instant};

use hanoi_core::Tower;
use hanoi_rounds::runs_per_sample;
use hanoi_solvers::TextSolver;

use super::agreement::checksum_of;
use super::standings::{Contestant, Standings};

/// A quick solver is run many times for one sample; `first_times` say how many.
pub(super) fn race(tower: Tower, first_times: &[Duration]) -> anyhow::Result<Standings> {
    let solvers: Vec<_> = TextSolver::all().collect();
    let field = solvers.iter().map(|&solver| Contestant::solver(solver, tower)).collect();
    Standings::of(tower, field, |at, _| {
        let (runs, start) = (runs_per_sample(first_times[at]), Instant::now());
        for _ in 0..runs {
            black_box(checksum_of(solvers[at], tower)?);
        }
        Ok(start.elapsed().as_secs_f64() / runs as f64)
    })
}
