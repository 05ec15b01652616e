//! How long each solver takes to find its moves, with no printing.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use hanoi_bench::criterion::{configured, new_group, other_cases, prepare};
use hanoi_bench::sizes;
use hanoi_race::workloads::{checksum, tower};
use hanoi_solvers::Algorithm;

fn generating(criterion: &mut Criterion) {
    const GROUP: &str = "generating/checksum";
    let mut group = new_group(criterion, GROUP);
    for disks in sizes::generating() {
        let tower = tower(disks);
        group.throughput(Throughput::Elements(tower.move_count()));
        for solver in Algorithm::ALL {
            let id = prepare(&mut group, GROUP, solver.name(), disks);
            group.bench_function(id, |b| b.iter(|| checksum(solver, black_box(tower))));
        }
    }
    group.finish();
    other_cases(criterion, GROUP);
}

fn main() {
    let mut criterion = configured();
    generating(&mut criterion);
    criterion.final_summary();
}
