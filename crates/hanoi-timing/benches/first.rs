//! Times the bit formula for 20 disks.

use criterion::{Criterion, criterion_group, criterion_main};
use std::hint::black_box;

/// Adds up the places that the moves leave from.
fn checksum(disks: u32) -> u64 {
    (1..1_u64 << disks).map(|k| (k & (k - 1)) % 3).sum()
}

fn first(c: &mut Criterion) {
    assert_eq!(checksum(3), 4);
    c.bench_function("first", |b| b.iter(|| checksum(black_box(20))));
}

criterion_group!(benches, first);
criterion_main!(benches);
