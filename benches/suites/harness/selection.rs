//! Which cases a run takes: those that match the filter, and give the right answer.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::time::{Duration, Instant};

use anyhow::Result;
use hanoi_bench::Failure;

use super::build::Build;
use super::options::Options;
use super::worker::{Worker, one_line};
use super::{Benchmark, Catalogue, Features, criterion, progress};

pub(super) fn matching<'a>(
    benchmarks: &'a [Benchmark],
    build: &Build,
    options: &Options,
) -> Result<Vec<&'a Benchmark>> {
    let ids = criterion::matching(build, options)?;
    Ok(benchmarks.iter().filter(|benchmark| ids.contains(&benchmark.id())).collect())
}

#[derive(Default)]
pub(super) struct Checked<'a> {
    /// Each with the time that its check took.
    pub(super) right: Vec<(&'a Benchmark, Duration)>,
    pub(super) wrong: Vec<Failure>,
    /// Those whose program could not be built here, which is no fault of the code.
    pub(super) unbuilt: Vec<Failure>,
}

pub(super) fn check<'a>(benchmarks: &[&'a Benchmark], build: &Build) -> Result<Checked<'a>> {
    let bar = progress::phase("Checking the answers".into(), benchmarks.len());
    let (mut checked, mut worker) = (Checked::default(), Worker::of(build)?);
    for &benchmark in bar.wrap_iter(benchmarks.iter()) {
        bar.set_message(benchmark.id());
        let failure = |error| Failure { case: benchmark.case.clone(), reason: one_line(&error) };
        if let Err(error) = (benchmark.install)(&build.folder) {
            checked.unbuilt.push(failure(error));
            continue;
        }
        let start = Instant::now();
        if let Err(error) = worker.check(&benchmark.id()) {
            checked.wrong.push(failure(error));
            // The case may have taken the worker down with it.
            worker = Worker::of(build)?;
        } else {
            checked.right.push((benchmark, start.elapsed()));
        }
    }
    Ok(checked)
}

/// Says that the filter matches nothing, and what it may have meant.
pub(super) fn no_match(arguments: &[OsString], catalogue: Catalogue) -> String {
    const SUGGESTED: usize = 6;
    let words = arguments.iter().filter_map(|word| word.to_str());
    let filter = words.filter(|word| !word.starts_with('-')).max_by_key(|word| word.len());
    let filter = filter.unwrap_or_default();

    let ids = |features| catalogue(features).iter().map(Benchmark::id).collect::<Vec<_>>();
    let mut nearest = ids(Features::ALL);
    let enabled = BTreeSet::from_iter(ids(Features::ENABLED));
    nearest.sort_by_cached_key(|id| (distance(filter, id), !enabled.contains(id)));
    let line = |id: &String| match id {
        _ if enabled.contains(id) => format!("\n  {id}"),
        _ if id.starts_with("peers/") || id.contains("/GMP/") => {
            format!("\n  {id} (needs --features peers)")
        }
        _ => format!("\n  {id} (needs --features full)"),
    };
    format!(
        "no benchmark matches {filter:?}. The nearest are:{}\n`cargo bench -- --list` names them all.",
        nearest.iter().take(SUGGESTED).map(line).collect::<String>()
    )
}

/// The edits that turn each word of the filter into some word of the id.
fn distance(filter: &str, id: &str) -> usize {
    let words = |text: &str| -> Vec<String> {
        let words = text.split(|letter: char| !letter.is_alphanumeric());
        words.filter(|word| !word.is_empty()).map(str::to_lowercase).collect()
    };
    let known = words(id);
    let edits = |word: &String| known.iter().map(|to| strsim::damerau_levenshtein(word, to)).min();
    words(filter).iter().filter_map(edits).sum()
}
