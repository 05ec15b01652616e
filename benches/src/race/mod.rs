//! The race: who wins, and whether a change mattered.
//!
//! The process that Cargo starts times nothing itself. It directs [`worker`]s, which are copies of
//! itself, or of the executable that a baseline has kept:
//!
//! 1. [`selection`] checks each case's answer;
//! 2. [`timer`] has the workers take the samples that `hanoi_measure` asks for;
//! 3. [`files`] keeps the results, and the report on them.

mod build;
mod counters;
mod files;
mod old_code;
mod progress;
mod selection;
mod slowdown;
mod timer;
mod worker;

use std::env;
use std::io::{self, Write};
use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use hanoi_core::escaped;
use hanoi_measure::{Change, Effort, Failure, Measurement, Results};

use crate::baseline;
use crate::baseline::code::SavedCode;
use crate::benchmark::Benchmark;
use crate::options::{BaselineUse, Mode, OPTIONS, refuse};
use crate::programs::answer_of;
use crate::{folders, report, sizes, stored, suites};
use selection::Checked;

const THOROUGH: Effort = Effort {
    rounds: 4,
    longest_turn: Duration::from_secs(4),
    shortest_race: Duration::from_secs(10),
    ..Effort::BRIEF
};
/// With criterion's part, this keeps a bare run within two minutes.
const BARE: Effort = Effort { rounds: 1, longest_turn: Duration::from_millis(2500), ..THOROUGH };

/// Runs the race as the command line asks.
pub fn race() -> ExitCode {
    run().unwrap_or_else(|error| refuse(&error))
}

fn run() -> Result<ExitCode> {
    let mut benchmarks = suites::benchmarks();
    if env::var_os(worker::TASK).is_some_and(|task| task == worker::WORK) {
        worker::serve(&benchmarks)?;
        return Ok(ExitCode::SUCCESS);
    }
    let others = Vec::from_iter(benchmarks.extract_if(.., |it| !OPTIONS.selects(&it.case.id())));
    match OPTIONS.mode {
        Mode::Help => drop(crate::criterion::configured()),
        Mode::List => {
            benchmarks
                .iter()
                .try_for_each(|one| writeln!(io::stdout(), "{}: benchmark", one.case.id()))?;
        }
        Mode::Load(_) | Mode::CriterionOnly => {}
        Mode::Test => return test(&benchmarks),
        Mode::Measure if benchmarks.is_empty() => bail!(selection::why_none_match(&others)),
        Mode::Measure => return measure_and_report(&benchmarks),
    }
    Ok(ExitCode::SUCCESS)
}

/// Having no cases is no error: `cargo test --all-targets NAME` gives its filter to every target.
fn test(benchmarks: &[Benchmark]) -> Result<ExitCode> {
    let checked = selection::check(benchmarks)?;
    for Failure { case, reason, .. } in checked.unbuilt.iter().chain(&checked.wrong) {
        eprintln!("{}: {}", case.id(), escaped(reason));
    }
    writeln!(io::stdout(), "{} of {} cases are right.", checked.right.len(), benchmarks.len())?;
    // A user may well lack a compiler. CI installs them all, so there a skipped case is a fault.
    ensure!(checked.unbuilt.is_empty() || env::var_os("CI").is_none(), "some cases were not built");
    Ok(checked.exit_code())
}

fn measure_and_report(benchmarks: &[Benchmark]) -> Result<ExitCode> {
    baseline::require()?;
    let checked = selection::check(benchmarks)?;
    let results = measure(&checked)?;

    // The files come first, so that a closed terminal loses nothing.
    let places = files::write(&results, OPTIONS.filter.is_some())?;
    let mut out = io::stdout();
    if OPTIONS.wants_bencher_lines {
        results.rows.iter().try_for_each(|row| writeln!(out, "{}", bencher_line(row)))?;
    }
    // Without the published runs, as in a copy of this folder alone, there is nothing to agree with.
    let published = stored::published_runs(folders::workspace()).unwrap_or_default();
    writeln!(out, "\n{}\n{places}", report::summary(&results, &published))?;
    let is_fast_enough = OPTIONS.slowdown_limit.is_none_or(|it| slowdown::check(&results, it));
    Ok(if is_fast_enough { checked.exit_code() } else { ExitCode::FAILURE })
}

/// Saves this code if the command line asks for that, and returns any code to compare with.
fn use_baseline(right: &[&Benchmark], program: &Path) -> Result<Option<SavedCode>> {
    match &OPTIONS.baseline {
        BaselineUse::Save(name) => {
            let ids = Vec::from_iter(right.iter().map(|benchmark| benchmark.case.id()));
            let saved = SavedCode::of(name)?.save(&ids, |folder| build::copy(program, folder));
            saved.context("cannot save the baseline")?;
        }
        BaselineUse::Compare { name, may_be_missing } => {
            let code = SavedCode::of(name)?;
            if code.can_race() {
                return Ok(Some(code));
            }
            let lack = format!("The baseline {name:?} has no executable for these cases");
            ensure!(
                OPTIONS.slowdown_limit.is_none() || *may_be_missing,
                "{lack}, so HANOI_MAX_SLOWDOWN cannot be checked. Save it again."
            );
            eprintln!("{lack}, so only criterion's `change:` lines compare with it.");
        }
        BaselineUse::Discard => {}
    }
    Ok(None)
}

fn measure(checked: &Checked) -> Result<Results> {
    let Checked { program, right, wrong, unbuilt, .. } = checked;
    let baseline = use_baseline(right, program)?;
    let old_cases = match &baseline {
        Some(code) => old_code::find(right, code)?,
        None => right.iter().map(|_| None).collect(),
    };
    let effort = if OPTIONS.is_quick {
        Effort::QUICK
    } else if sizes::is_bare() {
        BARE
    } else {
        THOROUGH
    };
    let commit =
        answer_of(Command::new("git").args(["describe", "--always", "--dirty", "--exclude=*"]));

    let mut results = timer::race(right, program, &old_cases, effort)?;
    for (row, old) in results.rows.iter_mut().zip(&old_cases) {
        row.counts = counters::counts(program, &row.case, old.as_ref());
        row.library_version = suites::count::library_version(&row.case);
        row.change = row.change.or(baseline.as_ref().map(|_| Change::New));
    }
    if cfg!(feature = "counters")
        && results.rows.iter().all(|row| row.counts.instructions.is_none())
    {
        eprintln!(
            "Instructions are counted only for the solvers, at n = {}.",
            counters::COUNTED_DISKS
        );
    }
    results.machine.commit = commit.ok();
    results.failures = [&wrong[..], unbuilt].concat();
    Ok(results)
}

/// The line that `--output-format bencher` asks for.
fn bencher_line(Measurement { case, spread, .. }: &Measurement) -> String {
    let (median, above) = (spread.median, spread.upper_quartile - spread.median);
    format!("test {} ... bench: {median:>11.0} ns/iter (+/- {above:.0})", case.id())
}
