//! Criterion's times for the suites in `src/suites/` that have no target of their own.

use criterion::{Criterion, criterion_group, criterion_main};
use hanoi_bench::criterion::{configured, whole_suite};

fn rest(criterion: &mut Criterion) {
    for suite in ["ladder", "peers", "formats", "collecting"] {
        whole_suite(criterion, suite);
    }
}

criterion_group!(name = benches; config = configured(); targets = rest);
criterion_main!(benches);
