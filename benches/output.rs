//! How long each solver takes to print its moves: into a pipe, into memory and into a file.

use criterion::{BatchSize, Criterion, Throughput};
use hanoi_bench::criterion::{configured, new_group, other_cases, prepare};
use hanoi_bench::destinations::{into_memory, into_pipe, new_file};
use hanoi_bench::sizes;
use hanoi_output::Destination;
use hanoi_race::workloads::{print, text_length};
use hanoi_solvers::TextSolver;

fn pipe(criterion: &mut Criterion) {
    const GROUP: &str = "output/pipe";
    let mut group = new_group(criterion, GROUP);
    for disks in sizes::piped() {
        group.throughput(Throughput::Bytes(text_length(disks)));
        for solver in TextSolver::all() {
            let id = prepare(&mut group, GROUP, solver.name(), disks);
            group.bench_function(id, |b| {
                b.iter(|| into_pipe(|pipe| print(solver, disks, Destination::pipe(pipe))).unwrap());
            });
        }
    }
    group.finish();
    other_cases(criterion, GROUP);
}

fn memory(criterion: &mut Criterion) {
    const GROUP: &str = "output/memory";
    let mut group = new_group(criterion, GROUP);
    for disks in sizes::kept() {
        group.throughput(Throughput::Bytes(text_length(disks)));
        for solver in TextSolver::all() {
            let id = prepare(&mut group, GROUP, solver.name(), disks);
            group.bench_function(id, |b| {
                b.iter(|| {
                    into_memory(|text| print(solver, disks, Destination::writer(text))).unwrap()
                });
            });
        }
    }
    group.finish();
    other_cases(criterion, GROUP);
}

fn file(criterion: &mut Criterion) {
    const GROUP: &str = "output/file";
    let mut group = new_group(criterion, GROUP);
    for disks in sizes::kept() {
        group.throughput(Throughput::Bytes(text_length(disks)));
        for solver in TextSolver::all() {
            let id = prepare(&mut group, GROUP, solver.name(), disks);
            group.bench_function(id, |b| {
                // Making and deleting the file is not timed.
                b.iter_batched_ref(
                    || new_file().unwrap(),
                    |file| {
                        print(solver, disks, Destination::file(file.try_clone().unwrap())).unwrap()
                    },
                    BatchSize::PerIteration,
                );
            });
        }
    }
    group.finish();
    other_cases(criterion, GROUP);
}

fn main() {
    let mut criterion = configured();
    pipe(&mut criterion);
    memory(&mut criterion);
    file(&mut criterion);
    criterion.final_summary();
}
