//! Running one case in a fresh process, to see its memory or to count its instructions.

use std::env;
use std::process::Command;

use hanoi_bench::Measurement;

use super::{SCRATCH, Timer, platform};

const VARIABLE: &str = "HANOI_BENCH_PROBE";

/// What the parent asks of this process.
pub(super) struct Request {
    repeats: u64,
    id: String,
}

impl Request {
    pub(super) fn from_environment() -> Option<Self> {
        let request = env::var(VARIABLE).ok()?;
        let (repeats, id) = request.split_once(' ')?;
        Some(Self { repeats: repeats.parse().ok()?, id: id.into() })
    }

    pub(super) fn serve<T: Timer>(&self, id: &str, prepare: impl Fn() -> T) {
        if id == self.id {
            prepare()(self.repeats);
            if let Some(bytes) = platform::peak_resident_bytes() {
                println!("{bytes}");
            }
            std::process::exit(0);
        }
    }
}

/// Runs the case under `tool`, and returns its standard output and standard error.
fn run(tool: &[&str], id: &str, repeats: u64) -> Option<(String, String)> {
    let myself = env::current_exe().ok()?;
    let mut words = tool.iter().map(AsRef::as_ref).chain([myself.as_os_str()]);
    let mut command = Command::new(words.next()?);
    let output = command.args(words).env(VARIABLE, format!("{repeats} {id}")).output().ok()?;
    let text = |bytes| String::from_utf8_lossy(bytes).into_owned();
    output.status.success().then(|| (text(&output.stdout), text(&output.stderr)))
}

pub(super) fn peak_bytes(id: &str) -> Option<u64> {
    run(&[], id, 1)?.0.trim().parse().ok()
}

/// The events of one run are the difference between two processes that differ only in how
/// often they repeat the case. That cancels start-up and the check.
pub(super) fn count_events(id: &str, row: &mut Measurement) {
    if let Some((few, more)) = callgrind(id, 1).zip(callgrind(id, 2)) {
        row.instructions = more.0.checked_sub(few.0);
        row.branches = more.1.checked_sub(few.1);
    } else {
        eprintln!("No instruction counts for {id}: valgrind did not run.");
    }
    if let Some((few, more)) = branch_misses(id, 1).zip(branch_misses(id, 101)) {
        row.branch_misses = Some(more.saturating_sub(few) / 100);
    } else {
        eprintln!(
            "No branch misses for {id}: perf is missing, or this machine does not count them."
        );
    }
}

/// Instructions and conditional branches.
fn callgrind(id: &str, repeats: u64) -> Option<(u64, u64)> {
    let profile = tempfile::NamedTempFile::new_in(SCRATCH).ok()?;
    let into = format!("--callgrind-out-file={}", profile.path().display());
    let (_, log) = run(&["valgrind", "--tool=callgrind", "--branch-sim=yes", &into], id, repeats)?;
    // A forked child reports too, and ends first.
    let mut totals = log.rsplit_once("Collected :")?.1.split_whitespace().map(|n| n.parse().ok());
    totals.next()?.zip(totals.next()?)
}

fn branch_misses(id: &str, repeats: u64) -> Option<u64> {
    let (_, log) = run(&["perf", "stat", "-x,", "-e", "branch-misses:u"], id, repeats)?;
    log.lines()
        .filter(|line| line.contains("branch-misses"))
        .find_map(|line| line.split(',').next()?.parse().ok())
}
