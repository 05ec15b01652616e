//! What `cargo bench` runs. `docs/method.md` says what each suite times, and why.

mod check;
mod collecting;
mod count;
mod formats;
mod generating;
mod harness;
mod ladder;
mod output;
mod peers;
mod plans;

use harness::Bench;

/// Whether to run every suite at every size, or only the core.
const FULL: bool = cfg!(feature = "full");
const PASSES: u32 = if FULL { 8 } else { 5 };

fn main() -> anyhow::Result<()> {
    let mut bench = Bench::from_arguments();
    measure(&mut bench)?;
    for _ in 1..PASSES {
        if bench.repeat() {
            measure(&mut bench)?;
        }
    }
    bench.report()
}

fn measure(bench: &mut Bench) -> anyhow::Result<()> {
    output::measure(bench);
    generating::measure(bench);
    ladder::measure(bench);
    count::measure(bench);
    if FULL {
        formats::measure(bench);
        collecting::measure(bench);
        check::measure(bench);
        plans::measure(bench);
    }
    if cfg!(feature = "peers") {
        peers::measure(bench)?;
    }
    Ok(())
}
