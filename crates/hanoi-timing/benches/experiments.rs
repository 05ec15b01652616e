//! The experiments of the guide's chapter "Benchmarking in Rust".

use criterion::{BatchSize, Criterion, criterion_group, criterion_main};
use std::hint::black_box;

/// Adds up the places that the moves leave from.
fn checksum(disks: u32) -> u64 {
    (1..1_u64 << disks).map(|k| (k & (k - 1)) % 3).sum()
}

fn unused(c: &mut Criterion) {
    c.bench_function("unused", |b| {
        b.iter(|| {
            checksum(black_box(20));
        })
    });
}

fn inputs(c: &mut Criterion) {
    c.bench_function("inputs/constant", |b| b.iter(|| checksum(5)));
    c.bench_function("inputs/hidden", |b| b.iter(|| checksum(black_box(5))));
}

fn clock(c: &mut Criterion) {
    let lines = || Vec::from_iter((0..1000).map(|k| k.to_string()));
    let reversed = |mut lines: Vec<String>| {
        lines.reverse();
        lines
    };
    let size = BatchSize::PerIteration;
    c.bench_function("clock/all", |b| b.iter(|| reversed(lines())));
    c.bench_function("clock/drop", |b| b.iter_batched(lines, |it| drop(reversed(it)), size));
    c.bench_function("clock/work", |b| b.iter_batched(lines, reversed, size));
}

criterion_group!(benches, unused, inputs, clock);
criterion_main!(benches);
