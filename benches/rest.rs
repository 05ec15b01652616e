//! Criterion's times for the suites in `src/suites/` that have no target of their own.

use criterion::Criterion;
use hanoi_bench::criterion::{configured, whole_suite};

fn rest(criterion: &mut Criterion) {
    for suite in ["ladder", "peers", "formats", "collecting"] {
        whole_suite(criterion, suite);
    }
}

fn main() {
    let mut criterion = configured();
    rest(&mut criterion);
    criterion.final_summary();
}
