//! A whole run, from the filter to the report.

use std::io::{self, Write};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use hanoi_bench::{Failure, Measurement, Method, Results};
use hanoi_input::escaped;

use super::baseline::{self, Baseline};
use super::build::Build;
use super::comparison::Entrant;
use super::options::{BaselineUse, Options};
use super::rounds::{self, Effort};
use super::{Benchmark, Catalogue, Features, SCRATCH};
use super::{criterion, machine, probe, progress, selection, target_folder};

/// These keep the core within two minutes and the full matrix within twenty, on a slow day too.
const CORE_TIME: Duration = Duration::from_secs(108);
const FULL_TIME: Duration = Duration::from_secs(18 * 60);

/// Checks each case, and has criterion run it without measuring.
pub(super) fn exercise(all: &[Benchmark], options: &Options, flags: &[String]) -> Result<ExitCode> {
    let folder = tempfile::tempdir_in(SCRATCH)?;
    let build = Build::of_this_code(folder.path())?;
    let selected = selection::matching(all, &build, options)?;
    if selected.is_empty() {
        // No error: `cargo test --all-targets NAME` passes its filter to every target.
        eprintln!("No benchmark matches the filter.");
        return Ok(ExitCode::SUCCESS);
    }
    let checked = selection::check(&selected, &build)?;
    for (benchmark, _) in &checked.right {
        criterion::exercise(&build, &benchmark.id(), options, flags)?;
    }
    for Failure { case, reason } in checked.unbuilt.iter().chain(&checked.wrong) {
        eprintln!("{}: {}", case.id(), escaped(reason));
    }
    // A user may well lack a compiler. CI installs them all, so there a skipped case is a fault.
    ensure!(checked.unbuilt.is_empty() || env::var_os("CI").is_none(), "some cases were not built");
    Ok(exit_code(&checked.wrong))
}

pub(super) fn measure(
    all: &[Benchmark],
    options: &Options,
    catalogue: Catalogue,
) -> Result<ExitCode> {
    let start = Instant::now();
    let machine = machine::describe();
    let folder = tempfile::tempdir_in(SCRATCH)?;
    let build = Build::of_this_code(folder.path())?;
    let selected = selection::matching(all, &build, options)?;
    ensure!(!selected.is_empty(), selection::no_match(&options.for_criterion, catalogue));

    let baseline = Baseline::open(&options.baseline, &build, &selected, all)?;
    let checked = selection::check(&selected, &build)?;
    let entrants = warm_up(&checked.right, &build, options)?;
    if let BaselineUse::Save(name) = &options.baseline {
        baseline::save(name, &build)?;
    }
    let effort = if options.is_quick {
        Effort::Quick
    } else {
        Effort::Within(time_allowed(baseline.as_ref()).saturating_sub(start.elapsed()))
    };
    let (rows, noise) = rounds::run(&entrants, &build, baseline.as_ref(), effort)?;

    let exit_code = exit_code(&checked.wrong);
    let failures = [checked.wrong, checked.unbuilt].concat();
    report(&Results { machine, method: Method::Rounds, noise, rows, failures }, options)?;
    Ok(exit_code)
}

fn exit_code(wrong: &[Failure]) -> ExitCode {
    if wrong.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn time_allowed(baseline: Option<&Baseline>) -> Duration {
    let versions = 1 + u32::from(baseline.and_then(Baseline::build).is_some());
    versions * if Features::ENABLED == Features::NONE { CORE_TIME } else { FULL_TIME }
}

fn warm_up<'a>(
    benchmarks: &[(&'a Benchmark, Duration)],
    build: &Build,
    options: &Options,
) -> Result<Vec<Entrant<'a>>> {
    let bar = progress::phase("Sampling each case with criterion".into(), benchmarks.len());
    let mut entrants = Vec::new();
    for &(benchmark, check_time) in bar.wrap_iter(benchmarks.iter()) {
        let id = benchmark.id();
        bar.set_message(id.clone());
        let one_run = criterion::sample(build, &id, check_time, options).context(id)?;
        entrants.push(Entrant {
            benchmark,
            one_run,
            counts: probe::counts(build, benchmark),
            library_version: (benchmark.version)(&build.folder),
        });
    }
    drop(bar);
    let counted = entrants.iter().filter(|entrant| entrant.benchmark.wants_counters);
    for gap in probe::gaps(&counted.map(|entrant| entrant.counts).collect::<Vec<_>>()) {
        eprintln!("{gap}");
    }
    Ok(entrants)
}

/// Writes the files first, so that a closed terminal loses nothing.
fn report(results: &Results, options: &Options) -> Result<()> {
    let folder = target_folder().join("hanoi-bench");
    let (csv, html) = (folder.join("results.csv"), folder.join("report.html"));
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {folder:?}"))?;
    fs::write(&csv, results.to_csv()?).with_context(|| format!("cannot write {csv:?}"))?;
    let page = hanoi_bench::html_report(results)?;
    fs::write(&html, page).with_context(|| format!("cannot write {html:?}"))?;

    let mut out = io::stdout();
    if options.wants_bencher_lines {
        results.rows.iter().try_for_each(|row| writeln!(out, "{}", bencher_line(row)))?;
    }
    writeln!(out, "\n{}", hanoi_bench::summary(results))?;
    writeln!(out, "Charts and every size: {}\nMeasurements: {}", html.display(), csv.display())?;
    Ok(())
}

/// The line that `--output-format bencher` asks for, with the same median as the tables.
fn bencher_line(Measurement { case, timing, .. }: &Measurement) -> String {
    let (median, above) = (timing.median_ns, timing.high_ns - timing.median_ns);
    format!("test {} ... bench: {median:>11.0} ns/iter (+/- {above:.0})", case.id())
}
