//! Running every comparison's rounds, spread over the time that is left.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use hanoi_bench::{Measurement, Noise, Role, Suite, grouped};
use hanoi_rounds::{MIN_ROUNDS, STRETCHES, Schedule, runs_per_sample};

use super::baseline::Baseline;
use super::build::Build;
use super::comparison::{Comparison, Entrant, Lane};
use super::worker::Worker;
use super::{machine, progress};

/// Enough to see a change of 10%. A filtered run stops there, instead of using all its time.
const ENOUGH_ROUNDS: u32 = 40;
/// A shorter run might meet the machine in only one of its moods.
const SHORTEST: Duration = Duration::from_secs(10);

#[derive(Clone, Copy)]
pub(super) enum Effort {
    /// The fewest rounds that give an interval.
    Quick,
    Within(Duration),
}

pub(super) fn run(
    entrants: &[Entrant],
    build: &Build,
    baseline: Option<&Baseline>,
    effort: Effort,
) -> Result<(Vec<Measurement>, Option<Noise>)> {
    let Some(twin) = twin_among(entrants) else { return Ok((Vec::new(), None)) };
    let rivals = grouped(entrants, |entrant| entrant.benchmark.case.comparison());
    let mut comparisons: Vec<_> =
        rivals.iter().map(|entrants| Comparison::new(entrants, baseline, &twin)).collect();

    let (stretches, schedule) = plan(&comparisons, effort);
    let bar = progress::phase("Racing in shuffled rounds".into(), stretches * comparisons.len());
    let (mut workers, mut busy_cores) = (None, Vec::new());
    schedule.run(comparisons.len(), |turn| {
        let start = Instant::now();
        if busy_cores.len() == turn.stretch {
            // Where a process's memory happens to lie can favour one case for as long as the
            // process lives. With new processes for each stretch, that luck shows in the interval.
            workers = None;
            busy_cores.push(machine::busy_cores());
            workers = Some(Workers::start(build, baseline)?);
        }
        let workers = workers.as_mut().expect("the first turn starts them");
        let comparison = &mut comparisons[turn.race];
        comparison.round(|entrant, lane| workers.nanoseconds_of_one_run(entrant, lane))?;
        bar.set_position(bar.position().max((turn.stretch * rivals.len() + turn.race + 1) as u64));
        anyhow::Ok(start.elapsed())
    })?;

    let busy_cores = busy_cores.iter().sum::<f64>() / stretches as f64;
    let twin_ratio = comparisons.iter().find_map(Comparison::twin_ratio);
    let noise = twin_ratio.map(|ratio| Noise { twin, ratio, busy_cores });
    Ok((comparisons.iter().flat_map(Comparison::measurements).collect(), noise))
}

/// The id of a case in the most prominent comparison, whose noise matters most.
fn twin_among(entrants: &[Entrant]) -> Option<String> {
    let benchmarks = entrants.iter().map(|entrant| &entrant.benchmark.case);
    let twin =
        benchmarks.min_by_key(|case| (case.role != Role::Ranked, case.suite, Reverse(case.n)));
    twin.map(|case| case.id())
}

/// How many stretches to run, and how to share them out.
fn plan(comparisons: &[Comparison], effort: Effort) -> (usize, Schedule) {
    let Effort::Within(time_left) = effort else {
        return (MIN_ROUNDS, Schedule::new(MIN_ROUNDS, Duration::ZERO));
    };
    let sample = |entrant: &Entrant| entrant.one_run * runs_per_sample(entrant.one_run) as u32;
    let round_of_each: Duration =
        comparisons.iter().flat_map(Comparison::contestants).map(sample).sum();
    let budget = (round_of_each * ENOUGH_ROUNDS).min(time_left).max(SHORTEST);
    let headlines = comparisons.iter().take_while(|comparison| is_headline(comparison)).count();
    (STRETCHES, Schedule::new(STRETCHES, budget).favouring_the_first(headlines))
}

/// These are listed first, and give the ranking of the four solvers.
fn is_headline(comparison: &Comparison) -> bool {
    let mut suites = comparison.contestants().map(|entrant| entrant.benchmark.case.suite);
    suites.all(|suite| matches!(suite, Suite::Output | Suite::Generating))
}

struct Workers {
    current: Worker,
    old: Option<Worker>,
}

impl Workers {
    fn start(build: &Build, baseline: Option<&Baseline>) -> Result<Self> {
        let old = baseline.and_then(Baseline::build).map(Worker::of).transpose()?;
        Ok(Self { current: Worker::of(build)?, old })
    }

    fn nanoseconds_of_one_run(&mut self, entrant: &Entrant, lane: Lane) -> Result<f64> {
        let worker = match lane {
            Lane::Current | Lane::Twin => &mut self.current,
            Lane::Old => self.old.as_mut().expect("only a paired baseline has old lanes"),
        };
        let (id, runs) = (entrant.benchmark.id(), runs_per_sample(entrant.one_run));
        let mut time = |runs| worker.time(&id, runs).with_context(|| format!("{id} failed"));
        if runs > 1 {
            // A short case would notice the caches that its rival has left behind.
            time(1)?;
        }
        Ok(time(runs)?.as_nanos() as f64 / runs as f64)
    }
}
