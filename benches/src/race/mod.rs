//! The race: who wins, and whether a change mattered.
//!
//! The process that Cargo starts times nothing itself. It directs [`worker`]s, which are copies of
//! itself, or of the executable that a baseline has kept:
//!
//! 1. [`selection`] checks each case's answer;
//! 2. [`schedule`] has the rivals of each [`comparison`] run in shuffled rounds;
//! 3. [`files`] keeps the results, and the report on them.

mod baseline;
mod build;
mod comparison;
mod counters;
mod entrant;
mod files;
mod machine;
mod progress;
mod schedule;
mod selection;
mod worker;

use std::env;
use std::io::{self, Write};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Result, ensure};
use hanoi_core::escaped;

use crate::options::{BaselineUse, Mode, Options, refuse};
use crate::scope::Scope;
use crate::{Benchmark, Failure, Measurement, Method, Results, suites};
use baseline::Baseline;
use schedule::Effort;

/// With criterion's part, the first keeps a bare run within three minutes.
const CORE_TIME: Duration = Duration::from_secs(80);
const FULL_TIME: Duration = Duration::from_secs(15 * 60);

/// Runs the race as the command line asks.
pub fn race() -> ExitCode {
    run().unwrap_or_else(|error| refuse(&error))
}

fn run() -> Result<ExitCode> {
    let scope = Scope::of_this_run()?;
    let mut benchmarks = suites::benchmarks(&scope);
    if build::is_worker() {
        worker::serve(&benchmarks)?;
        return Ok(ExitCode::SUCCESS);
    }
    let options = Options::from_arguments()?;
    benchmarks.retain(|benchmark| options.selects(&benchmark.id()));
    match options.mode {
        Mode::Help => drop(crate::criterion()),
        Mode::List => {
            benchmarks
                .iter()
                .try_for_each(|one| writeln!(io::stdout(), "{}: benchmark", one.id()))?;
        }
        Mode::Load(_) | Mode::CriterionOnly => {}
        Mode::Test => return test(&benchmarks),
        Mode::Measure => return measure(&benchmarks, &options, &scope),
    }
    Ok(ExitCode::SUCCESS)
}

/// Having no cases is no error: `cargo test --all-targets NAME` gives its filter to every target.
fn test(benchmarks: &[Benchmark]) -> Result<ExitCode> {
    let checked = selection::check(benchmarks)?;
    for Failure { case, reason } in checked.unbuilt.iter().chain(&checked.wrong) {
        eprintln!("{}: {}", case.id(), escaped(reason));
    }
    writeln!(io::stdout(), "{} of {} cases are right.", checked.right.len(), benchmarks.len())?;
    // A user may well lack a compiler. CI installs them all, so there a skipped case is a fault.
    ensure!(checked.unbuilt.is_empty() || env::var_os("CI").is_none(), "some cases were not built");
    Ok(checked.exit_code())
}

fn measure(benchmarks: &[Benchmark], options: &Options, scope: &Scope) -> Result<ExitCode> {
    let filter = options.filter.as_deref();
    ensure!(!benchmarks.is_empty(), selection::no_match(filter.unwrap_or_default(), scope));
    let machine = machine::describe();
    let baseline = Baseline::open(&options.baseline, benchmarks)?;
    let checked = selection::check(benchmarks)?;
    if let BaselineUse::Save(name) = &options.baseline {
        baseline::save(name, &checked.build)?;
    }

    let entrants = entrant::entrants(&checked.right, &checked.build)?;
    let time = if scope.full || scope.peers { FULL_TIME } else { CORE_TIME };
    let versions = 1 + u32::from(baseline.as_ref().and_then(Baseline::build).is_some());
    let effort = if options.is_quick { Effort::Quick } else { Effort::Within(versions * time) };
    let (rows, noise) = schedule::run(&entrants, &checked.build, baseline.as_ref(), effort)?;
    let failures = [&checked.wrong[..], &checked.unbuilt].concat();
    let results = Results { machine, method: Method::Undisturbed, noise, rows, failures };

    // The files come first, so that a closed terminal loses nothing.
    let places = files::write(&results, filter.is_some())?;
    let mut out = io::stdout();
    if options.wants_bencher_lines {
        results.rows.iter().try_for_each(|row| writeln!(out, "{}", bencher_line(row)))?;
    }
    writeln!(out, "\n{}\n{places}", crate::summary(&results))?;
    Ok(checked.exit_code())
}

/// The line that `--output-format bencher` asks for.
fn bencher_line(Measurement { case, timing, .. }: &Measurement) -> String {
    let (median, above) = (timing.median_ns, timing.high_ns - timing.median_ns);
    format!("test {} ... bench: {median:>11.0} ns/iter (+/- {above:.0})", case.id())
}
