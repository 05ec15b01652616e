//! Keeping a version of the code, to race against it later.

use std::collections::{HashMap, HashSet};
use std::env;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::build::Build;
use super::options::BaselineUse;
use super::worker::Worker;
use super::{Benchmark, criterion, progress, target_folder};

pub(super) enum Baseline {
    /// The old code itself, and the ids of the cases that it gets right.
    Paired { build: Build, cases: HashSet<String> },
    /// Criterion's stored times, by id. Early releases kept nothing else.
    Unpaired(HashMap<String, Duration>),
}

impl Baseline {
    /// The baseline to compare the `selected` cases with, if one was asked for.
    pub(super) fn open(
        wanted: &BaselineUse,
        current: &Build,
        selected: &[&Benchmark],
        all: &[Benchmark],
    ) -> Result<Option<Self>> {
        let BaselineUse::Compare { name, may_be_missing } = wanted else { return Ok(None) };
        let bar = progress::phase("Opening the baseline".into(), selected.len());
        let ids = bar.wrap_iter(selected.iter()).map(|benchmark| benchmark.id());
        if let Some(build) = Build::found_in(folder(name)) {
            let cases = right_cases(&build, ids)?;
            return Ok(Some(Self::Paired { build, cases }));
        }

        let stored = |id: String| criterion::stored(current, &id, name).map(|time| (id, time));
        let times: HashMap<_, _> = ids.filter_map(stored).collect();
        let holds_other_cases = || all.iter().map(Benchmark::id).find_map(stored).is_some();
        ensure!(
            *may_be_missing || !times.is_empty() || holds_other_cases(),
            "there is no baseline named {name:?}: before you edit, save one with \
             `cargo bench -- --save-baseline NAME`"
        );
        Ok(Some(Self::Unpaired(times)))
    }

    /// Whether the old code can run this case beside the new.
    pub(super) fn can_race(&self, id: &str) -> bool {
        matches!(self, Self::Paired { cases, .. } if cases.contains(id))
    }

    pub(super) fn build(&self) -> Option<&Build> {
        match self {
            Self::Paired { build, .. } => Some(build),
            Self::Unpaired(_) => None,
        }
    }

    pub(super) fn stored_time(&self, id: &str) -> Option<Duration> {
        match self {
            Self::Paired { .. } => None,
            Self::Unpaired(times) => times.get(id).copied(),
        }
    }
}

fn right_cases(build: &Build, ids: impl Iterator<Item = String>) -> Result<HashSet<String>> {
    let (mut right, mut worker) = (HashSet::new(), Worker::of(build)?);
    for id in ids {
        if worker.check(&id).is_ok() {
            right.insert(id);
        } else {
            worker = Worker::of(build)?;
        }
    }
    Ok(right)
}

pub(super) fn save(name: &str, build: &Build) -> Result<()> {
    let folder = folder(name);
    build.copy_to(&folder).with_context(|| format!("cannot save the baseline in {folder:?}"))
}

/// Whoever has moved criterion's baselines wants the executables to move with them.
fn folder(name: &str) -> PathBuf {
    let home =
        env::var_os("CRITERION_HOME").map_or(target_folder().join("hanoi-bench"), Into::into);
    home.join("baselines").join(format!("{name}.build"))
}
