//! Storing every move before using it, against using each as it comes.

use hanoi_bench::Suite;
use hanoi_core::Solver;
use hanoi_solvers::Algorithm;

use crate::generating::Checksum;
use crate::harness::{Bench, Case, timing, tower};

const DISKS: u16 = 25;

pub(crate) fn measure(bench: &mut Bench) {
    for &algorithm in Algorithm::ALL {
        for (name, way) in [("stream", Checksum::streamed as fn(_, _) -> _), ("Vec", collected)] {
            let case = Case::new(Suite::Collecting, algorithm.name(), name, DISKS);
            bench.measure(case.moves(tower(DISKS).move_count()).with_peak_memory(), || {
                assert_eq!(way(algorithm, DISKS), Checksum::expected(DISKS));
                timing(move || way(algorithm, DISKS))
            });
        }
    }
}

fn collected(algorithm: Algorithm, disks: u16) -> Checksum {
    Checksum::of(std::hint::black_box(algorithm.to_vec(tower(disks)).unwrap()))
}
