//! Criterion's part: filters, `--test`, profiling, each case's first samples, and storing them.
//!
//! It samples one case after another, so its times cannot be compared as the rounds' can. It
//! therefore runs in a process of its own, whose lines do not reach the screen.

use std::cell::LazyCell;
use std::process::{self, Command};
use std::time::Duration;
use std::{env, panic};

use anyhow::{Context, Result, ensure};
use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};

use super::build::{Build, Task};
use super::options::{BaselineUse, Options};
use super::{BAD_INPUT, Benchmark, target_folder};

/// Ten samples of a case that is slower than this would take minutes from the rounds.
const SLOW_CASE: Duration = Duration::from_secs(1);

/// Runs criterion in this process, as its command line asks.
pub(super) fn serve<'a>(benchmarks: impl IntoIterator<Item = &'a Benchmark>) {
    // Criterion reports a bad filter or a missing baseline by panicking.
    panic::set_hook(Box::new(|panic| {
        eprintln!("error: {}", panic.payload_as_str().unwrap_or("criterion failed"));
        process::exit(BAD_INPUT.into());
    }));
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(10))
        .measurement_time(Duration::from_millis(30))
        .nresamples(2000)
        .configure_from_args();
    for Benchmark { case, prepare, .. } in benchmarks {
        let job = LazyCell::new(prepare);
        let mut group = criterion.benchmark_group(format!("{}/{}", case.suite.id(), case.scene));
        group.sampling_mode(SamplingMode::Flat);
        if let Some(bytes) = case.bytes {
            group.throughput(Throughput::BytesDecimal(bytes));
        }
        group.bench_function(BenchmarkId::new(&case.name, case.n), |bencher| {
            let time = &job.time;
            bencher.iter_custom(|runs| time(runs).unwrap_or_else(|error| panic!("{error:#}")));
        });
    }
}

/// The ids of the cases that the filter lets through.
pub(super) fn matching(build: &Build, options: &Options) -> Result<Vec<String>> {
    let list = printed_by(command(build, &Task::List).args(&options.for_criterion).arg("--list"))?;
    Ok(list.lines().filter_map(|line| line.strip_suffix(": benchmark")).map(Into::into).collect())
}

/// Runs a case in plain view, for `--test` or `--profile-time`.
pub(super) fn exercise(build: &Build, id: &str, options: &Options, flags: &[String]) -> Result<()> {
    let mut criterion = command(build, &Task::Sample(id.into()));
    ensure!(criterion.args(&options.for_criterion).args(flags).status()?.success(), "{id} failed");
    Ok(())
}

/// Samples a case, and gives the median time of one run.
pub(super) fn sample(
    build: &Build,
    id: &str,
    check_time: Duration,
    options: &Options,
) -> Result<Duration> {
    let storing = match &options.baseline {
        BaselineUse::Save(name) => format!("--save-baseline={name}"),
        BaselineUse::Compare { .. } | BaselineUse::Discard => "--discard-baseline".into(),
    };
    let mut criterion = command(build, &Task::Sample(id.into()));
    criterion.args(&options.for_criterion).arg(storing);
    if check_time > SLOW_CASE && !options.sets_sample_size {
        criterion.arg("--quick");
    }
    median(&mut criterion)
}

/// The median time that a baseline holds for a case, if it holds one.
pub(super) fn stored(build: &Build, id: &str, baseline: &str) -> Option<Duration> {
    let loading = ["--bench", "--load-baseline", baseline, "--baseline", baseline];
    median(command(build, &Task::Sample(id.into())).args(loading)).ok()
}

fn command(build: &Build, task: &Task) -> Command {
    let mut command = build.command(task);
    // Otherwise every process would ask Cargo where the target folder is.
    command
        .env("CARGO_TARGET_DIR", env::var_os("CARGO_TARGET_DIR").unwrap_or(target_folder().into()));
    command
}

/// Reads `bench: 1,234 ns/iter (+/- 56)`, the format that criterion offers to other programs.
fn median(criterion: &mut Command) -> Result<Duration> {
    let line = printed_by(criterion.arg("--output-format=bencher"))?;
    let figure = line.rsplit_once("bench:").and_then(|(_, rest)| rest.split_once("ns/iter"));
    let (nanoseconds, _) = figure.context("criterion gave no time")?;
    Ok(Duration::from_nanos(nanoseconds.trim().replace(',', "").parse()?))
}

fn printed_by(criterion: &mut Command) -> Result<String> {
    let output = criterion.output().context("cannot start criterion")?;
    let complaint = String::from_utf8_lossy(&output.stderr);
    let complaint = complaint.split_once("error: ").map_or(&*complaint, |(_, cause)| cause);
    ensure!(output.status.success(), "{}", complaint.trim());
    Ok(String::from_utf8_lossy(&output.stdout).into())
}
