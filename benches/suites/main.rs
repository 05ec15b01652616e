//! What `cargo bench` runs. `docs/method.md` says what each suite times, and why.

mod check;
mod collecting;
mod count;
mod fixtures;
mod formats;
mod generating;
mod harness;
mod ladder;
mod output;
mod peers;
mod plans;
mod platform;

use std::process::ExitCode;

use harness::{Benchmark, Features};

fn main() -> ExitCode {
    harness::main(benchmarks)
}

fn benchmarks(features: Features) -> Vec<Benchmark> {
    let mut all = output::benchmarks(features);
    all.extend(generating::benchmarks());
    all.extend(ladder::benchmarks());
    all.extend(count::benchmarks(features));
    if features.full {
        all.extend(formats::benchmarks());
        all.extend(collecting::benchmarks());
        all.extend(check::benchmarks());
        all.extend(plans::benchmarks());
    }
    if features.peers {
        all.extend(peers::benchmarks());
    }
    all
}
