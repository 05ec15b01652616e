//! 2^n - 1 in decimal: the whole job, and its two stages apart.

use std::hint::black_box;

use dashu_int::UBig;
use hanoi_bench::{Role, Suite};
use hanoi_count::{Backend, Count};

use crate::FULL;
use crate::harness::{Bench, Case, oracle, timing};

const CORE_SIZES: &[u32] = &[100, 10_000, 1_000_000];
const ALL_SIZES: &[u32] = &[64, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
/// Its time grows with the square of n: the next size would take minutes to sample.
const DIGITS_LIMIT: u32 = 100_000;

pub(crate) fn measure(bench: &mut Bench) {
    for &n in if FULL { ALL_SIZES } else { CORE_SIZES } {
        for &backend in Backend::ALL {
            if n <= if backend == Backend::Digits { DIGITS_LIMIT } else { backend.max_disks() } {
                let role =
                    if backend == Backend::Squaring { Role::Specialised } else { Role::Ranked };
                let to_decimal = |count: &Count| count.to_decimal().unwrap();
                stages(
                    bench,
                    (backend.name(), role),
                    n,
                    |n| backend.compute(n).unwrap(),
                    to_decimal,
                );
            }
        }
        stages(
            bench,
            ("dashu-int", Role::Ranked),
            n,
            |n| (UBig::ONE << n as usize) - 1_u8,
            UBig::to_string,
        );
    }
}

fn stages<Number>(
    bench: &mut Bench,
    (name, role): (&str, Role),
    n: u32,
    compute: impl Fn(u32) -> Number,
    to_decimal: impl Fn(&Number) -> String,
) {
    let case = |scene| Case::new(Suite::Count, scene, name, n).role(role);
    // The three cases share one check, which at the largest sizes takes seconds.
    let checked = std::cell::LazyCell::new(|| {
        let number = compute(n);
        oracle::assert_is_count(n, &to_decimal(&number));
        number
    });
    let digits = (f64::from(n) * std::f64::consts::LOG10_2) as u64 + 1;
    bench.measure(case("whole").bytes(digits), || {
        black_box(&*checked);
        timing(|| to_decimal(&compute(black_box(n))))
    });
    // The core times the stages apart only at its largest size.
    if FULL || Some(&n) == CORE_SIZES.last() {
        bench.measure(case("arithmetic"), || {
            black_box(&*checked);
            timing(|| compute(black_box(n)))
        });
        bench.measure(case("conversion").bytes(digits), || {
            let (number, to_decimal) = (&*checked, &to_decimal);
            timing(move || to_decimal(black_box(number)))
        });
    }
}
