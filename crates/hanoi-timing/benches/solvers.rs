//! Races the recursion against the bit formula.

use criterion::{BenchmarkId, Criterion, Throughput, criterion_group, criterion_main};
use std::hint::black_box;
use timing::{bits, recursive};

fn solvers(c: &mut Criterion) {
    let mut group = c.benchmark_group("solvers");
    for disks in [10, 15] {
        assert_eq!(recursive(disks), bits(disks));
        group.throughput(Throughput::Elements((1 << disks) - 1));
        let name = |solver| BenchmarkId::new(solver, disks);
        group.bench_function(name("recursive"), |b| b.iter(|| recursive(black_box(disks))));
        group.bench_function(name("bits"), |b| b.iter(|| bits(black_box(disks))));
    }
    group.finish();
}

criterion_group!(benches, solvers);
criterion_main!(benches);
