//! Turning a list of benchmarks into results.
//!
//! The process that `cargo bench` starts times nothing itself. It conducts copies of itself:
//!
//! 1. a [`worker`] checks each case's answer;
//! 2. [`criterion`] warms each case up, samples it, and stores the samples;
//! 3. workers run the [`rounds`], in samples whose size follows from criterion's time.

mod baseline;
mod benchmark;
mod build;
mod comparison;
mod criterion;
mod machine;
mod options;
mod probe;
mod progress;
mod rounds;
mod run;
mod selection;
mod worker;

use std::env;
use std::path::Path;
use std::process::ExitCode;

pub(crate) use benchmark::{Benchmark, Job, timed};
use build::Task;
pub(crate) use build::folder_of_this_build;
use options::{Mode, Options};

/// Cargo's folder for a benchmark's scratch files.
pub(crate) const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

const BAD_INPUT: u8 = 2;

/// The Cargo features that add benchmarks.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Features {
    pub(crate) full: bool,
    pub(crate) peers: bool,
}

impl Features {
    const NONE: Self = Self { full: false, peers: false };
    const ALL: Self = Self { full: true, peers: true };
    const ENABLED: Self = Self { full: cfg!(feature = "full"), peers: cfg!(feature = "peers") };
}

/// Lists the benchmarks that come with some features.
type Catalogue = fn(Features) -> Vec<Benchmark>;

pub(crate) fn main(catalogue: Catalogue) -> ExitCode {
    dispatch(catalogue).unwrap_or_else(|error| {
        for line in format!("error: {error:#}").lines() {
            eprintln!("{}", hanoi_input::escaped(line));
        }
        ExitCode::from(BAD_INPUT)
    })
}

fn dispatch(catalogue: Catalogue) -> anyhow::Result<ExitCode> {
    let benchmarks = catalogue(Features::ENABLED);
    match Task::of_this_process() {
        Some(Task::Work) => worker::serve(&benchmarks)?,
        Some(Task::List) => criterion::serve(&benchmarks),
        Some(Task::Sample(id)) => criterion::serve(benchmarks.iter().filter(|b| b.id() == id)),
        None => {
            let options = Options::from_arguments()?;
            match &options.mode {
                Mode::Describe => criterion::serve(&benchmarks),
                Mode::Exercise(flags) => return run::exercise(&benchmarks, &options, flags),
                Mode::Measure => return run::measure(&benchmarks, &options, catalogue),
            }
        }
    }
    Ok(ExitCode::SUCCESS)
}

pub(crate) fn target_folder() -> &'static Path {
    Path::new(SCRATCH).parent().expect("the scratch folder lies in the target folder")
}
