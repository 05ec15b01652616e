//! The experiments of the guide's chapter "Benchmarking in Rust".

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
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

fn sizes(c: &mut Criterion) {
    let mut group = c.benchmark_group("sizes");
    for disks in [10, 15, 20] {
        group.throughput(Throughput::Elements((1 << disks) - 1));
        let name = BenchmarkId::from_parameter(disks);
        group.bench_function(name, |b| b.iter(|| checksum(black_box(disks))));
    }
    group.finish();
}

criterion_group!(benches, unused, inputs, sizes);
criterion_main!(benches);
