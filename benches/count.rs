//! How long each big-number library takes over 2^n - 1, stage by stage.

use std::cell::LazyCell;
use std::hint::black_box;

use criterion::{BenchmarkId, Criterion, Throughput};
use hanoi_bench::criterion::{Group, allow_time, check, configured, finish, new_group};
use hanoi_bench::libraries::{Library, count, patternless};
use hanoi_bench::oracle::require;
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
    }
}

/// An input is made only if its case runs, and then by the check, which is not timed.
fn library<N: Library>(group: &mut Group, stage: Stage, n: u32) {
    let case = (stage, N::NAME, n);
    match stage {
        Stage::Whole => time(group, case, || count::<N>(Shift, black_box(n)).to_string()),
        Stage::Counting(method) => time(group, case, || count::<N>(method, black_box(n))),
        Stage::OrdinarySquare => {
            let number = LazyCell::new(|| patternless::<N>(n));
            time(group, case, || black_box(&*number).squared());
        }
        Stage::Printing => {
            let number = LazyCell::new(|| count::<N>(Shift, n));
            time(group, case, || black_box(&*number).to_string());
        }
        Stage::Parsing => {
            let digits = LazyCell::new(|| hanoi_count::decimal(n).unwrap());
            time(group, case, || black_box(&*digits).parse::<N>().ok().unwrap());
        }
    }
}

fn time<T: ToString>(group: &mut Group, (stage, name, n): (Stage, &str, u32), run: impl Fn() -> T) {
    let id = format!("{}/{name}/{n}", stage.group());
    check(&id, || require(stage.is_answer(n, &run().to_string())));
    allow_time(group, &id, &run);
    group.bench_function(BenchmarkId::new(name, n), |b| b.iter(&run));
}

fn main() {
    let mut criterion = configured();
    stages(&mut criterion);
    finish(&criterion);
}
