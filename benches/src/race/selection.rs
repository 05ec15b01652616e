//! Which cases a run takes: those that match the filter, and give the right answer.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use hanoi_measure::Failure;
use regex::Regex;
use tempfile::TempDir;

use super::worker::{Worker, one_line};
use super::{build, progress};
use crate::baseline::code::executable_in;
use crate::benchmark::Benchmark;
use crate::options::OPTIONS;
use crate::programs::Program;

pub(super) struct Checked<'a> {
    /// The code that was checked.
    pub(super) program: PathBuf,
    /// Holds the program, until this is dropped.
    _build: TempDir,
    pub(super) right: Vec<&'a Benchmark>,
    pub(super) wrong: Vec<Failure>,
    /// Those whose program could not be built here, which is no fault of the code.
    pub(super) unbuilt: Vec<Failure>,
}

impl Checked<'_> {
    pub(super) fn exit_code(&self) -> ExitCode {
        if self.wrong.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE }
    }
}

/// What to type, when the filter matches none of these cases.
pub(super) fn why_none_match(cases: &[Benchmark]) -> String {
    let filter = OPTIONS.filter.as_deref().unwrap_or_default();
    let advice = missing_size(filter, cases)
        .unwrap_or("`cargo bench -- --list` names them; more need `--features full,peers`".into());
    format!("no benchmark matches {filter:?}. {advice}")
}

/// If the filter ends in a size, and would match at another one, the command that adds that size.
fn missing_size(filter: &str, cases: &[Benchmark]) -> Option<String> {
    let (rest, size) = filter.rsplit_once('/').unwrap_or(("", filter));
    let size: u32 = size.trim_end_matches('$').parse().ok()?;
    let any_size = Regex::new(&format!(r"{rest}/\d+$")).ok()?;
    let variable =
        match cases.iter().find(|it| any_size.is_match(&it.case.id()))?.case.suite.as_str() {
            "output" | "generating" => "HANOI_SIZES",
            "count" => "HANOI_COUNT_SIZES",
            _ => return None,
        };
    let filter = shlex::try_quote(filter).ok()?;
    Some(format!("To add that size, type:\n  {variable}={size} cargo bench -- {filter}"))
}

pub(super) fn check(benchmarks: &[Benchmark]) -> Result<Checked<'_>> {
    let bar = progress::phase("Checking the answers", benchmarks.len());
    let failure = |one: &Benchmark, error| Failure::new(one.case.clone(), one_line(&error));
    let (mut built, mut unbuilt) = (Vec::new(), Vec::new());
    for benchmark in benchmarks {
        match benchmark.program.map_or(Ok(()), Program::install) {
            Ok(()) => built.push(benchmark),
            Err(error) => unbuilt.push(failure(benchmark, error)),
        }
    }

    let build = build::of_this_code()?;
    let program = executable_in(build.path());
    let (mut right, mut wrong, mut worker) = (Vec::new(), Vec::new(), Worker::of(&program)?);
    for benchmark in bar.wrap_iter(built.into_iter()) {
        bar.set_message(benchmark.case.id());
        if let Err(error) = worker.check(&benchmark.case.id()) {
            wrong.push(failure(benchmark, error));
            // The case may have taken the worker down with it.
            worker = Worker::of(&program)?;
        } else {
            right.push(benchmark);
        }
    }

    // An entrant that is wrong in one case is ranked in none.
    for Failure { case, .. } in wrong.clone() {
        let reason = format!("it is wrong in {}", case.id());
        let barred = right.extract_if(.., |other| other.case.name == case.name);
        wrong.extend(barred.map(|other| Failure::new(other.case.clone(), reason.clone())));
    }
    Ok(Checked { program, _build: build, right, wrong, unbuilt })
}
