//! Running one case in a fresh process, to see its memory or to count its instructions.

use std::fs;
use std::process::Command;
use std::sync::LazyLock;

use hanoi_measure::{Case, Counts, Role};

use super::build::Build;
use super::worker::Worker;
use crate::programs::answer_of;
use crate::{folders, sizes};

/// Valgrind is slow, so instructions are counted only at this size.
const COUNTED_DISKS: u32 = 20;

/// Whatever cannot be measured on this system is left out.
pub(super) fn counts(build: &Build, case: &Case) -> Counts {
    let (id, mut counts) = (case.id(), Counts::default());
    if sizes::IS_FULL && case.suite == "generating" {
        counts = memory_of(case).unwrap_or_default();
    }
    let is_large_count = case.suite == "count" && case.n >= 1_000_000 && case.role == Role::Ranked;
    if case.suite == "collecting" || (is_large_count && case.scenario == "whole") {
        counts.peak_bytes = peak_bytes(build, &id).ok();
    }
    let is_of_solvers = id.starts_with("generating/") || id.starts_with("output/pipe/");
    if cfg!(feature = "counters") && is_of_solvers && case.n == COUNTED_DISKS {
        // Two processes differ only in how often they run the case, which cancels their start-up.
        match callgrind(build, &id, 1).zip(callgrind(build, &id, 2)) {
            Some((few, more)) => {
                (counts.instructions, counts.branches) =
                    (more.0.checked_sub(few.0), more.1.checked_sub(few.1));
            }
            None => eprintln!("{id} has no instruction count: valgrind did not run."),
        }
        let misses = branch_misses(build, &id, 1).zip(branch_misses(build, &id, 101));
        counts.branch_misses = misses.map(|(few, more)| more.saturating_sub(few) / 100);
    }
    counts
}

/// The case's line in the table that the `memory` example prints.
fn memory_of(case: &Case) -> Option<Counts> {
    static TABLE: LazyLock<Option<String>> = LazyLock::new(|| {
        let table = answer_of(folders::cargo().args([
            "run",
            "--quiet",
            "--release",
            "--package=hanoi-race",
            "--example=memory",
        ]));
        table.inspect_err(|error| eprintln!("The solvers' memory was not measured: {error}")).ok()
    });
    let start = format!("{} {} ", case.name, case.n);
    let line = TABLE.as_ref()?.lines().find_map(|line| line.strip_prefix(&start))?;
    let mut figures = line.split(' ').map(|figure| figure.parse().ok());
    Some(Counts {
        stack_bytes: figures.next()?,
        heap_bytes: figures.next()?,
        allocations: figures.next()?,
        ..Counts::default()
    })
}

fn peak_bytes(build: &Build, id: &str) -> anyhow::Result<u64> {
    let mut worker = build.worker();
    // Otherwise glibc keeps large blocks that the preparation has freed, and the run reuses them unseen.
    worker.env("MALLOC_MMAP_THRESHOLD_", "65536");
    Worker::start(worker)?.peak_bytes(id)
}

/// Runs the case under a tool, and returns what the tool had to say.
fn log_of(mut tool: Command, build: &Build, id: &str, runs: u64) -> Option<String> {
    let log = tempfile::NamedTempFile::new().ok()?;
    tool.stderr(log.reopen().ok()?);
    Worker::start(build.worker_under(tool)).ok()?.time(id, runs).ok()?;
    fs::read_to_string(log).ok()
}

/// Instructions and conditional branches.
fn callgrind(build: &Build, id: &str, runs: u64) -> Option<(u64, u64)> {
    let profile = tempfile::NamedTempFile::new().ok()?;
    let mut valgrind = Command::new("valgrind");
    valgrind.args(["--tool=callgrind", "--branch-sim=yes"]);
    valgrind.arg(format!("--callgrind-out-file={}", profile.path().display()));
    let log = log_of(valgrind, build, id, runs)?;
    let mut totals = log.rsplit_once("Collected :")?.1.split_whitespace().map(|n| n.parse().ok());
    totals.next()?.zip(totals.next()?)
}

fn branch_misses(build: &Build, id: &str, runs: u64) -> Option<u64> {
    let mut perf = Command::new("perf");
    perf.args(["stat", "-x,", "-e", "branch-misses:u"]);
    let log = log_of(perf, build, id, runs)?;
    let mut lines = log.lines().filter(|line| line.contains("branch-misses"));
    lines.find_map(|line| line.split(',').next()?.parse().ok())
}
