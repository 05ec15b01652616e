//! The stages in a Rust library. It is called directly, since at 64 disks any wrapper would show.

use std::hint::black_box;

use hanoi_count::{BigNumber, Method};

use super::{Stage, is_answer, power_of_three};
use crate::harness::{Benchmark, Job};

pub(super) fn in_library<N: BigNumber + 'static>(stage: Stage, n: u32) -> Benchmark {
    Benchmark::new(stage.case(N::NAME, n), move || job::<N>(stage, n))
        .with_version(|_| locked_version(N::NAME))
}

fn job<N: BigNumber + 'static>(stage: Stage, n: u32) -> Job {
    let count = move |method| N::count(method, black_box(n));
    let are_right = move |digits: String| is_answer(stage, n, &digits);
    let is_right = move |number: N| are_right(number.to_string());
    match stage {
        Stage::Whole => Job::computing(move || count(Method::Shift).to_string(), are_right),
        Stage::Counting(method) => Job::computing(move || count(method), is_right),
        Stage::OrdinarySquare => {
            let number: N = three_to_the(power_of_three(n));
            Job::computing(move || black_box(&number).squared(), is_right)
        }
        Stage::Printing => {
            let number = count(Method::Shift);
            Job::computing(move || black_box(&number).to_string(), are_right)
        }
        Stage::Parsing => {
            let digits = hanoi_count::decimal(n).unwrap();
            Job::computing(
                move || black_box(&digits).parse().ok(),
                move |n| n.is_some_and(is_right),
            )
        }
    }
}

fn three_to_the<N: BigNumber>(exponent: u32) -> N {
    if exponent == 0 {
        return N::from(1);
    }
    let square = three_to_the::<N>(exponent / 2).squared();
    if exponent % 2 == 1 { (square.clone() << 1) + square } else { square }
}

/// The version that this executable was built with.
fn locked_version(name: &str) -> Option<String> {
    let entry = format!("name = \"{name}\"\nversion = \"");
    let (_, rest) = include_str!("../../../Cargo.lock").split_once(&entry)?;
    rest.split('"').next().map(Into::into)
}
