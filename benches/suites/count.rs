//! 2^n - 1 in decimal: the whole job, and its two stages apart.

use std::hint::black_box;

use dashu_int::UBig;
use hanoi_bench::{Case, Role, Suite};
use hanoi_count::{Backend, Count};

use crate::fixtures::oracle::is_count;
use crate::harness::{Benchmark, Features, Job};

const CORE_SIZES: &[u32] = &[100, 10_000, 1_000_000];
const ALL_SIZES: &[u32] = &[64, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
/// Its time grows with the square of n: the next size would take minutes to sample.
const DIGITS_LIMIT: u32 = 100_000;

pub(crate) fn benchmarks(features: Features) -> Vec<Benchmark> {
    let mut all = Vec::new();
    for &n in if features.full { ALL_SIZES } else { CORE_SIZES } {
        // The core times the stages apart only at its largest size.
        let kept = if features.full || Some(&n) == CORE_SIZES.last() { 3 } else { 1 };
        for &backend in Backend::ALL {
            if n <= if backend == Backend::Digits { DIGITS_LIMIT } else { backend.max_disks() } {
                let role =
                    if backend == Backend::Squaring { Role::Specialised } else { Role::Ranked };
                let compute = move |n| backend.compute(n).unwrap();
                let to_decimal = |count: &Count| count.to_decimal().unwrap();
                all.extend(stages(backend.name(), role, n, compute, to_decimal).take(kept));
            }
        }
        let compute = |n| (UBig::ONE << n as usize) - 1_u8;
        all.extend(stages("dashu-int", Role::Ranked, n, compute, UBig::to_string).take(kept));
    }
    all
}

fn stages<Number: 'static>(
    name: &str,
    role: Role,
    n: u32,
    compute: impl Fn(u32) -> Number + Copy + 'static,
    to_decimal: fn(&Number) -> String,
) -> std::vec::IntoIter<Benchmark> {
    let case = |scene| Case::new(Suite::Count, scene, name, n).role(role);
    let digits = (f64::from(n) * std::f64::consts::LOG10_2) as u64 + 1;
    let is_right = move |text: String| is_count(n, &text);
    let stages = [
        Benchmark::new(case("whole").bytes(digits), move || {
            Job::computing(move || to_decimal(&compute(black_box(n))), is_right)
        }),
        Benchmark::new(case("arithmetic"), move || {
            Job::computing(move || compute(black_box(n)), move |count| is_right(to_decimal(&count)))
        }),
        Benchmark::new(case("conversion").bytes(digits), move || {
            let number = compute(n);
            Job::computing(move || to_decimal(black_box(&number)), is_right)
        }),
    ];
    Vec::from(stages.map(|stage| stage.held_against("num-bigint"))).into_iter()
}
