//! Running one case in a fresh process, to see its memory or to count its instructions.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::sync::LazyLock;

use hanoi_measure::{Case, Counts, Role, callgrind};

use super::old_code::OldCase;
use super::worker::Worker;
use crate::programs::answer_of;
use crate::{folders, sizes};

/// Valgrind is slow, so instructions are counted only at this size.
pub(super) const COUNTED_DISKS: u32 = 20;

/// Whatever cannot be measured on this system is left out.
pub(super) fn counts(program: &Path, case: &Case, old: Option<&OldCase>) -> Counts {
    let (id, mut counts) = (case.id(), Counts::default());
    if sizes::IS_FULL && case.suite == "generating" {
        counts = memory_of(case).unwrap_or_default();
    }
    let is_large_count = case.suite == "count" && case.n >= 1_000_000 && case.role == Role::Ranked;
    if case.suite == "collecting" || (is_large_count && case.scenario == "whole") {
        counts.peak_bytes = peak_bytes(program, &id).ok();
    }
    if cfg!(feature = "counters") && has_instruction_count(case) {
        let totals = callgrind_totals(program, &id);
        if totals.is_none() {
            eprintln!("{id} has no instruction count: valgrind did not run.");
        }
        counts.instructions = totals.map(|it| it.instructions);
        counts.branches = totals.map(|it| it.branches);
        let old_totals = old.and_then(|old| callgrind_totals(&old.executable, &old.id));
        counts.baseline_instructions = old_totals.map(|it| it.instructions);
        let misses = branch_misses(program, &id, 1).zip(branch_misses(program, &id, 101));
        counts.branch_misses = misses.map(|(few, more)| more.saturating_sub(few) / 100);
    }
    counts
}

/// Output into memory is left out. Its first runs are made twice, to grow the buffer, and
/// valgrind counts each byte of its copies as an instruction.
fn has_instruction_count(case: &Case) -> bool {
    let is_countable = matches!(
        (case.suite.as_str(), case.scenario.as_str()),
        ("generating", _) | ("output", "pipe")
    );
    is_countable && case.n == COUNTED_DISKS
}

/// The case's line in the table that the `memory` example prints.
fn memory_of(case: &Case) -> Option<Counts> {
    static TABLE: LazyLock<Option<String>> = LazyLock::new(|| {
        let table = answer_of(&mut folders::cargo(&["run", "--release", "--example=memory"]));
        table.inspect_err(|error| eprintln!("The solvers' memory was not measured: {error}")).ok()
    });
    let start = format!("{} {} ", case.name, case.n);
    let line = TABLE.as_ref()?.lines().find_map(|line| line.strip_prefix(&start))?;
    let mut figures = line.split(' ').map(|figure| figure.parse().ok());
    let mut counts = Counts::default();
    (counts.stack_bytes, counts.heap_bytes) = (figures.next()?, figures.next()?);
    counts.allocations = figures.next()?;
    Some(counts)
}

fn peak_bytes(program: &Path, id: &str) -> anyhow::Result<u64> {
    let mut worker = Command::new(program);
    // Otherwise glibc keeps large blocks that the preparation has freed, and the run reuses them unseen.
    worker.env("MALLOC_MMAP_THRESHOLD_", "65536");
    Worker::start(&mut worker)?.peak_bytes(id)
}

/// Runs the case under a tool, and returns what the tool had to say.
fn log_of(mut tool: Command, program: &Path, id: &str, runs: u64) -> Option<String> {
    let log = tempfile::NamedTempFile::new().ok()?;
    tool.stderr(log.reopen().ok()?);
    Worker::start(tool.arg(program)).ok()?.time(id, runs).ok()?;
    fs::read_to_string(log).ok()
}

/// What one run executes.
fn callgrind_totals(program: &Path, id: &str) -> Option<callgrind::Totals> {
    let log = |runs| log_of(callgrind::command(), program, id, runs);
    callgrind::difference(&log(1)?, &log(2)?)
}

fn branch_misses(program: &Path, id: &str, runs: u64) -> Option<u64> {
    let mut perf = Command::new("perf");
    perf.args(["stat", "-x,", "-e", "branch-misses:u"]);
    let log = log_of(perf, program, id, runs)?;
    let mut lines = log.lines().filter(|line| line.contains("branch-misses"));
    lines.find_map(|line| line.split(',').next()?.parse().ok())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn instructions_are_counted_in_a_pipe_but_not_in_memory() {
        let is_counted = |place| has_instruction_count(&Case::new("output", place, "bits", 20_u16));
        assert_eq!(["pipe", "memory", "file"].map(is_counted), [true, false, false]);
    }
}
