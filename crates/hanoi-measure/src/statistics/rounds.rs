//! Running rounds, and keeping their samples.

use super::{Spread, Undisturbed};

/// One sample from each contestant.
pub(super) type Round = Vec<f64>;

/// The samples of some contestants, who are numbered from 0.
///
/// Rounds come in batches. Those of one batch share a process and a moment, so they tend to err together.
#[derive(Clone, Debug)]
pub struct Rounds {
    contestants: usize,
    batches: Vec<Vec<Round>>,
    shuffler: fastrand::Rng,
}

impl Rounds {
    /// There have been no rounds yet. The seed decides the order within each.
    pub fn new(contestants: usize, seed: u64) -> Self {
        Self { contestants, batches: Vec::new(), shuffler: fastrand::Rng::with_seed(seed) }
    }

    /// Has `time` time each contestant once, as part of the batch with this number.
    ///
    /// The order is shuffled, so that nobody always inherits the same rival's caches.
    pub fn run<E>(
        &mut self,
        batch: usize,
        mut time: impl FnMut(usize) -> Result<f64, E>,
    ) -> Result<(), E> {
        let mut order = Vec::from_iter(0..self.contestants);
        self.shuffler.shuffle(&mut order);
        let mut round = vec![0.0; self.contestants];
        for contestant in order {
            round[contestant] = time(contestant)?;
        }
        self.batches.resize(self.batches.len().max(batch + 1), Vec::new());
        self.batches[batch].push(round);
        Ok(())
    }

    /// How many rounds have been run.
    pub fn count(&self) -> usize {
        self.batches.iter().map(Vec::len).sum()
    }

    /// The contestant's own times.
    pub fn spread(&self, contestant: usize) -> Spread {
        Spread::of(&Vec::from_iter(self.batches.iter().flatten().map(|round| round[contestant])))
    }

    /// What the rounds say about an undisturbed core. Unless `saw_one`, the intervals are much wider.
    pub fn undisturbed(&self, saw_one: bool) -> Undisturbed {
        Undisturbed::of(&self.batches, self.contestants, saw_one)
    }
}
