//! How long each big-number library takes over 2^n - 1, stage by stage.

use std::hint::black_box;

use criterion::{Criterion, Throughput};
use hanoi_bench::criterion::{Group, configured, new_group, other_cases, prepare};
use hanoi_bench::libraries::{Library, count, patternless};
use hanoi_bench::stage::Stage;
use hanoi_count::Method::Shift;

fn stages(criterion: &mut Criterion) {
    for stage in Stage::of_this_run() {
        let mut group = new_group(criterion, &stage.group());
        for n in stage.sizes() {
            // An element is one bit of the number.
            group.throughput(Throughput::Elements(n.into()));
            library::<num_bigint::BigUint>(&mut group, stage, n);
            library::<ibig::UBig>(&mut group, stage, n);
            library::<dashu_int::UBig>(&mut group, stage, n);
            #[cfg(feature = "peers")]
            library::<malachite::Natural>(&mut group, stage, n);
        }
        group.finish();
        other_cases(criterion, &stage.group());
    }
}

fn library<N: Library>(group: &mut Group, stage: Stage, n: u32) {
    let id = prepare(group, &stage.group(), N::NAME, n);
    group.bench_function(id, |b| match stage {
        Stage::Whole => b.iter(|| count::<N>(Shift, black_box(n)).to_string()),
        Stage::Counting(method) => b.iter(|| count::<N>(method, black_box(n))),
        Stage::OrdinarySquare => {
            let number = patternless::<N>(n);
            b.iter(|| black_box(&number).squared());
        }
        Stage::Printing => {
            let number = count::<N>(Shift, n);
            b.iter(|| black_box(&number).to_string());
        }
        Stage::Parsing => {
            let digits = hanoi_count::decimal(n).unwrap();
            b.iter(|| black_box(&digits).parse::<N>());
        }
    });
}

fn main() {
    let mut criterion = configured();
    stages(&mut criterion);
    criterion.final_summary();
}
