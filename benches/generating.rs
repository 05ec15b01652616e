//! How long each solver takes to find its moves, with no printing.

use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use hanoi_bench::criterion::{allow_time, check, configured, finish, new_group, solvers};
use hanoi_bench::{oracle, sizes};
use hanoi_solvers::TextSolver;
use hanoi_workloads::{checksum, tower};

fn generating(criterion: &mut Criterion) {
    let mut group = new_group(criterion, "generating/checksum");
    for disks in sizes::generating() {
        let tower = tower(disks);
        group.throughput(Throughput::Elements(tower.move_count()));
        for solver in solvers() {
            // Blocks finds no moves.
            let TextSolver::PerMove(solver) = solver else { continue };
            let run = || checksum(&solver, black_box(tower));

            let id = format!("generating/checksum/{solver}/{disks}");
            check(&id, || oracle::confirm_checksum(solver, disks, run));
            allow_time(&mut group, &id, run);
            group.bench_function(BenchmarkId::new(solver.name(), disks), |b| b.iter(run));
        }
    }
    group.finish();
}

fn main() {
    let mut criterion = configured();
    generating(&mut criterion);
    finish(&criterion);
}
