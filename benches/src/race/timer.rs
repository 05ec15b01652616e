//! Taking the samples in worker processes, of this code and of a baseline.

use std::path::Path;

use anyhow::{Context, Result};
use hanoi_measure::{Code, Effort, Entrant, Results, Timer, measure, runs_per_sample};
use indicatif::ProgressBar;

use super::old_code::{OldCase, OldWorkers};
use super::progress;
use super::worker::Worker;
use crate::benchmark::Benchmark;

/// `old_cases` has an entry for each benchmark.
pub(super) fn race(
    benchmarks: &[&Benchmark],
    program: &Path,
    old_cases: &[Option<OldCase>],
    effort: Effort,
) -> Result<Results> {
    let (mut current, mut entrants, mut samples) = (Worker::of(program)?, Vec::new(), Vec::new());
    let bar = progress::phase("Sizing the samples", benchmarks.len());
    for (Benchmark { case, reference, .. }, old) in bar.wrap_iter(benchmarks.iter().zip(old_cases))
    {
        let id = case.id();
        let runs = runs_per_sample(|runs| current.time(&id, runs)).context(id.clone())?;
        entrants.push(Entrant {
            case: case.clone(),
            reference: *reference,
            has_baseline: old.is_some(),
        });
        samples.push((id, runs));
    }
    drop(bar);
    let bar = progress::phase("Racing in shuffled rounds", hanoi_measure::BATCHES);
    let old = OldWorkers::default();
    measure(&entrants, effort, &mut Workers { samples, program, old_cases, current, old, bar })
}

struct Workers<'a> {
    /// For each entrant, its id and how many runs make one sample.
    samples: Vec<(String, u64)>,
    program: &'a Path,
    old_cases: &'a [Option<OldCase>],
    current: Worker,
    old: OldWorkers,
    bar: ProgressBar,
}

impl Timer for Workers<'_> {
    type Error = anyhow::Error;

    fn time(&mut self, entrant: usize, code: Code) -> Result<f64> {
        let (id, runs) = &self.samples[entrant];
        let (worker, id) = match (code, &self.old_cases[entrant]) {
            (Code::Baseline, Some(old)) => (self.old.of(old)?, &old.id),
            _ => (&mut self.current, id),
        };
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
        (self.current, self.old) = (Worker::of(self.program)?, OldWorkers::default());
        Ok(())
    }

    fn probe(&mut self) -> Result<Vec<f64>> {
        self.current.probe()
    }
}
