//! The cases of the race, one file a suite. `docs/method.md` says what each one times.

mod collecting;
pub(crate) mod count;
mod formats;
mod generating;
mod ladder;
mod output;
mod peers;

use crate::benchmark::Benchmark;
use crate::sizes::IS_FULL;

pub(crate) const HAS_PEERS: bool = cfg!(feature = "peers");

pub(crate) fn benchmarks() -> Vec<Benchmark> {
    let mut suites = vec![
        output::benchmarks(),
        generating::benchmarks(),
        ladder::benchmarks(),
        count::benchmarks(),
    ];
    if HAS_PEERS {
        suites.push(peers::benchmarks());
    }
    if IS_FULL {
        suites.extend([formats::benchmarks(), collecting::benchmarks()]);
    }
    suites.into_iter().flatten().collect()
}
