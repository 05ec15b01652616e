//! The one loop that runs every race.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use crate::comparison::{Comparison, Entrant};
use crate::group::Group;
use crate::results::{METHOD, TOO_MANY_BUSY_CORES};
use crate::statistics::Contention;
use crate::{Machine, Results, Timer};

/// Every comparison has rounds in each batch, so each meets whatever undisturbed moments the run has.
/// A race that waits adds this many at a time.
pub const BATCHES: usize = 10;
/// Asking how busy the machine is takes a pause, so it is done no more often than this.
const BETWEEN_PAUSES: Duration = Duration::from_secs(1);

/// How many rounds a race has.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    /// In a batch, the comparisons take turns. A turn has this many rounds, and always one.
    /// The largest comparison gives the verdict, so it gets twice as many.
    pub rounds: u32,
    /// A turn has fewer rounds if they would take longer than this.
    pub longest_turn: Duration,
    /// The turns repeat until the race has lasted this long, so that one busy spell cannot cover it.
    pub shortest_race: Duration,
    /// For how much longer batches are added, while the verdict is not clear.
    pub longest_wait: Duration,
}

impl Effort {
    /// One round in each batch. That cannot show whether the core was undisturbed, so the intervals are wide.
    pub const QUICK: Self = Self {
        rounds: 1,
        longest_turn: Duration::ZERO,
        shortest_race: Duration::ZERO,
        longest_wait: Duration::ZERO,
    };
    /// For someone who is waiting for the answer.
    pub const BRIEF: Self = Self {
        rounds: 3,
        longest_turn: Duration::from_millis(600),
        shortest_race: Duration::from_secs(3),
        longest_wait: Duration::from_secs(60),
    };
    /// No number of rounds makes the times of a debug build mean much.
    pub const FOR_THIS_BUILD: Self = if cfg!(debug_assertions) { Self::QUICK } else { Self::BRIEF };
}

/// Races each entrant against those of the same job and size. The rows are in the entrants' order.
pub fn measure<T: Timer>(
    entrants: &[Entrant],
    effort: Effort,
    timer: &mut T,
) -> Result<Results, T::Error> {
    let is_too_short = effort.shortest_race.is_zero();
    let [mut headline, mut others] = Group::headline_and_others(entrants, is_too_short);
    let mut schedule = Schedule { timer, effort, batches: 0, last_pause: None, loads: Vec::new() };
    for _ in 0..BATCHES {
        schedule.run_batch(&mut [&mut headline, &mut others])?;
    }
    schedule.wait_until_clear(&mut headline)?;

    let busy_cores = least(&schedule.loads);
    let mut rows = [headline.measurements(busy_cores), others.measurements(busy_cores)].concat();
    rows.sort_by_key(|&(entrant, _)| entrant);
    Ok(Results {
        machine: Machine::of_this_build(),
        method: METHOD.into(),
        noise: headline.noise(busy_cores),
        rows: rows.into_iter().map(|(_, row)| row).collect(),
        failures: Vec::new(),
    })
}

struct Schedule<'a, T> {
    timer: &'a mut T,
    effort: Effort,
    batches: usize,
    last_pause: Option<Instant>,
    /// The cores that other programs kept busy, in each pause.
    loads: Vec<f64>,
}

impl<T: Timer> Schedule<'_, T> {
    /// A busy spell on a shared host passes. The work of programs on this machine may not.
    fn wait_until_clear(&mut self, headline: &mut Group) -> Result<(), T::Error> {
        let deadline = self.timer.now() + self.effort.longest_wait;
        let mut recent_loads = 0;
        while self.timer.now() < deadline && !headline.is_clear(least(&self.loads)) {
            if least(&self.loads[recent_loads..]) >= Some(TOO_MANY_BUSY_CORES) {
                break;
            }
            if headline.extra_batches == 0 && io::stderr().is_terminal() {
                // The carriage return writes over any progress bar.
                eprintln!("\rThe timings are noisy. Waiting up to a minute for a quiet moment...");
            }
            recent_loads = self.loads.len();
            for _ in 0..BATCHES {
                if self.timer.now() < deadline {
                    self.run_batch(&mut [headline])?;
                    headline.extra_batches += 1;
                }
            }
        }
        Ok(())
    }

    fn run_batch(&mut self, groups: &mut [&mut Group]) -> Result<(), T::Error> {
        if self.last_pause.is_none_or(|pause| self.timer.now() - pause > BETWEEN_PAUSES) {
            self.loads.extend(self.timer.busy_cores());
            self.last_pause = Some(self.timer.now());
        }
        self.timer.begin_batch()?;
        let end = self.timer.now() + self.effort.shortest_race / BATCHES as u32;
        loop {
            for group in groups.iter_mut() {
                for comparison in &mut group.comparisons {
                    self.take_turn(comparison, &mut group.contention)?;
                }
            }
            if groups[0].comparisons.is_empty() || self.timer.now() >= end {
                self.batches += 1;
                return Ok(());
            }
        }
    }

    fn take_turn(
        &mut self,
        comparison: &mut Comparison,
        contention: &mut Contention,
    ) -> Result<(), T::Error> {
        let Effort { rounds, longest_turn, .. } = self.effort;
        let rounds = if comparison.is_the_largest() { 2 * rounds } else { rounds };
        let start = self.timer.now();
        for done in 1..=rounds {
            comparison.run_round(self.batches, |entrant, code| {
                let sample = self.timer.time(entrant, code)?;
                contention.record(&self.timer.probe()?);
                Ok(sample)
            })?;
            if (self.timer.now() - start) / done * (done + 1) > longest_turn {
                break;
            }
        }
        Ok(())
    }
}

fn least(loads: &[f64]) -> Option<f64> {
    loads.iter().copied().reduce(f64::min)
}
