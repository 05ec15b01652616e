//! Taking the samples in worker processes, of this code and of a baseline.

use anyhow::{Context, Result};
use hanoi_measure::{Code, Effort, Entrant, Results, Timer, measure, runs_per_sample};
use indicatif::ProgressBar;

use super::build::Build;
use super::progress;
use super::worker::Worker;
use crate::benchmark::Benchmark;

pub(super) fn race(
    benchmarks: &[&Benchmark],
    build: &Build,
    baseline: Option<&Build>,
    effort: Effort,
) -> Result<Results> {
    let (mut current, mut old) = (Worker::of(build)?, baseline.map(Worker::of).transpose()?);
    let (mut entrants, mut samples) = (Vec::new(), Vec::new());
    let bar = progress::phase("Sizing the samples", benchmarks.len());
    for Benchmark { case, yardstick, .. } in bar.wrap_iter(benchmarks.iter().copied()) {
        let id = case.id();
        let has_baseline = old.as_mut().is_some_and(|old| old.check(&id).is_ok());
        if !has_baseline {
            // The case may have taken the old worker down with it.
            old = baseline.map(Worker::of).transpose()?;
        }
        let runs = runs_per_sample(|runs| current.time(&id, runs)).context(id.clone())?;
        entrants.push(Entrant { case: case.clone(), yardstick: *yardstick, has_baseline });
        samples.push((id, runs));
    }
    drop(bar);
    let bar = progress::phase("Racing in shuffled rounds", hanoi_measure::BATCHES);
    measure(&entrants, effort, &mut Workers { samples, build, baseline, current, old, bar })
}

struct Workers<'a> {
    /// For each entrant, its id and how many runs make one sample.
    samples: Vec<(String, u64)>,
    build: &'a Build,
    baseline: Option<&'a Build>,
    current: Worker,
    old: Option<Worker>,
    bar: ProgressBar,
}

impl Timer for Workers<'_> {
    type Error = anyhow::Error;

    fn time(&mut self, entrant: usize, code: Code) -> Result<f64> {
        let worker = match code {
            Code::Current => &mut self.current,
            Code::Baseline => self.old.as_mut().expect("only a baseline has old code"),
        };
        let (id, runs) = &self.samples[entrant];
        let mut time = |runs| worker.time(id, runs).with_context(|| format!("{id} failed"));
        if *runs > 1 {
            // A short case would notice the caches that its rival has left behind.
            time(1)?;
        }
        Ok(time(*runs)?.as_nanos() as f64 / *runs as f64)
    }

    /// Where a process's memory happens to lie can favour one case for as long as the process
    /// lives. With new processes for each batch, that luck shows in the interval.
    fn begin_batch(&mut self) -> Result<()> {
        self.bar.inc(1);
        self.current = Worker::of(self.build)?;
        self.old = self.baseline.map(Worker::of).transpose()?;
        Ok(())
    }

    fn probe(&mut self) -> Result<Vec<f64>> {
        self.current.probe()
    }
}
