//! How long each solver takes to print its moves: into memory, into a pipe and into a file.

use std::fs::File;

use criterion::{BatchSize, BenchmarkId, Criterion, Throughput};
use hanoi_bench::criterion::{allow_time, check, configured, finish, new_group, solvers};
use hanoi_bench::destinations::{self, into_memory, into_pipe, new_file};
use hanoi_bench::oracle::confirm_text;
use hanoi_bench::sizes;
use hanoi_output::Destination;
use hanoi_workloads::{print, text_length};

fn memory(criterion: &mut Criterion) {
    let mut group = new_group(criterion, "output/memory");
    for disks in sizes::in_memory() {
        group.throughput(Throughput::Bytes(text_length(disks)));
        for solver in solvers() {
            let write = |text: &mut Vec<u8>| print(solver, disks, Destination::writer(text));
            let run = || into_memory(write).unwrap();

            let id = format!("output/memory/{solver}/{disks}");
            check(&id, || confirm_text(solver, disks, || destinations::digest_in_memory(write)));
            allow_time(&mut group, &id, run);
            group.bench_function(BenchmarkId::new(solver.name(), disks), |b| b.iter(run));
        }
    }
    group.finish();
}

fn pipe(criterion: &mut Criterion) {
    let mut group = new_group(criterion, "output/pipe");
    for disks in sizes::piped() {
        group.throughput(Throughput::Bytes(text_length(disks)));
        for solver in solvers() {
            let write = |pipe| print(solver, disks, Destination::pipe(pipe));
            let run = || into_pipe(write).unwrap();

            let id = format!("output/pipe/{solver}/{disks}");
            check(&id, || confirm_text(solver, disks, || destinations::digest_in_pipe(write)));
            allow_time(&mut group, &id, run);
            group.bench_function(BenchmarkId::new(solver.name(), disks), |b| b.iter(run));
        }
    }
    group.finish();
}

fn file(criterion: &mut Criterion) {
    let mut group = new_group(criterion, "output/file");
    for disks in sizes::in_file() {
        group.throughput(Throughput::Bytes(text_length(disks)));
        for solver in solvers() {
            let write = |file| print(solver, disks, Destination::file(file));
            let run = |file: &mut File| write(file.try_clone().unwrap()).unwrap();

            let id = format!("output/file/{solver}/{disks}");
            check(&id, || confirm_text(solver, disks, || destinations::digest_in_file(write)));
            allow_time(&mut group, &id, || run(&mut new_file().unwrap()));
            group.bench_function(BenchmarkId::new(solver.name(), disks), |b| {
                // Making and deleting the file is not timed.
                b.iter_batched_ref(|| new_file().unwrap(), run, BatchSize::PerIteration);
            });
        }
    }
    group.finish();
}

fn main() {
    let mut criterion = configured();
    memory(&mut criterion);
    pipe(&mut criterion);
    file(&mut criterion);
    finish(&criterion);
}
