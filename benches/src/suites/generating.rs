//! The solvers alone: their moves go into a checksum, and there is no text.

use std::hint::black_box;
use std::iter;

use hanoi_core::{Move, Peg};
use hanoi_measure::{Case, Role, timed};
use hanoi_race::workloads::{Checksum, checksum, tower};
use hanoi_race::{check, solver_case};
use hanoi_solvers::{Algorithm, TextSolver};

use crate::benchmark::Benchmark;
use crate::sizes;

const READY: [Move; 1024] = [Move { disk: 1, from: Peg::A, to: Peg::C }; _];

pub(super) fn benchmarks() -> Vec<Benchmark> {
    let mut all = Vec::new();
    for disks in sizes::generating() {
        all.extend(Algorithm::ALL.iter().map(|&algorithm| solver(algorithm, disks)));
        all.push(checksum_alone(disks));
    }
    all
}

fn solver(algorithm: Algorithm, disks: u16) -> Benchmark {
    let case = solver_case("generating", "checksum", TextSolver::PerMove(algorithm), disks);
    let tower = tower(disks);
    let time = move |runs| timed(runs, || Ok(checksum(&algorithm, black_box(tower))));
    Benchmark::new(case, time, move || Ok(check(algorithm.name(), &algorithm, &[disks])?))
}

/// As many moves, read from a short list over and over.
fn checksum_alone(disks: u16) -> Benchmark {
    let moves = tower(disks).move_count();
    let checksum_of_list = move || {
        let mut checksum = Checksum::default();
        for done in (0..moves as usize).step_by(READY.len()) {
            let ready = &black_box(&READY)[..READY.len().min(moves as usize - done)];
            ready.iter().for_each(|&next| checksum.add(next));
        }
        checksum
    };
    let case = Case::new("generating", "checksum", "harness only", disks);
    let is_right = move |sum| sum == Checksum::of(iter::repeat_n(READY[0], moves as usize));
    Benchmark::computing(
        Case { role: Role::Harness, moves: Some(moves), ..case },
        checksum_of_list,
        is_right,
    )
}
