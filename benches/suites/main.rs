//! What `cargo bench` runs. `docs/method.md` says what each suite times, and why.

mod collecting;
mod count;
mod formats;
mod generating;
mod harness;
mod ladder;
mod output;
mod peers;

use harness::Bench;

/// Whether to run every suite at every size, or only the core.
const FULL: bool = cfg!(feature = "full");

fn main() -> anyhow::Result<()> {
    let mut bench = Bench::from_arguments();
    output::measure(&mut bench);
    generating::measure(&mut bench);
    ladder::measure(&mut bench);
    count::measure(&mut bench);
    if FULL {
        formats::measure(&mut bench);
        collecting::measure(&mut bench);
    }
    if cfg!(feature = "peers") {
        peers::measure(&mut bench)?;
    }
    bench.report()
}
