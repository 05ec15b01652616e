//! Estimating the times that the entrants would take on an undisturbed core.
//!
//! An entrant's time is the 10th percentile of its samples. The very quickest sample may be luck,
//! and the median is whatever the neighbours made it.
//!
//! The confidence interval comes from a bootstrap: the ratio is worked out again many times, from
//! batches that are drawn at random. Whole batches are drawn, because their rounds err together.
//!
//! With ten batches, the 10th percentile is close to the least of ten values, and for such a value the
//! plain bootstrap is too sure of itself. So each resample draws only half as many batches as there
//! are, which widens the interval. No theorem says by how much: simulation is the evidence for it.

use super::Estimate;
use super::quantiles::{quantile, tenth_percentile};
use super::rounds::Round;

const RESAMPLES: usize = 400;

/// No resampling can show a small error that all the batches share, so each end is moved out by this factor.
const WIDENING: f64 = 1.02;
/// If every sample was disturbed, no resampling can show it. On a busy core we have seen one solver
/// take 1.65 times as long while another hardly slowed, so then each end is moved out this far.
const WIDENING_IF_DISTURBED: f64 = 1.7;

/// Times and ratios on an undisturbed core.
#[derive(Clone, Debug)]
pub struct Undisturbed {
    /// For each entrant.
    times: Vec<f64>,
    /// For each resample, and then each entrant.
    resamples: Vec<Vec<f64>>,
    widening: f64,
}

impl Undisturbed {
    pub(super) fn of(batches: &[Vec<Round>], entrants: usize, saw_one: bool) -> Self {
        let times_in = |drawn: Vec<&Vec<Round>>| {
            let samples =
                |of: usize| drawn.iter().copied().flatten().map(|round| round[of]).collect();
            Vec::from_iter((0..entrants).map(samples).map(tenth_percentile))
        };
        // With a fixed seed, the same samples always give the same interval.
        let mut rng = fastrand::Rng::with_seed(1883);
        let half = 0..batches.len().div_ceil(2);
        let mut draw = || half.clone().map(|_| &batches[rng.usize(..batches.len())]).collect();
        Self {
            times: times_in(batches.iter().collect()),
            resamples: (0..RESAMPLES).map(|_| times_in(draw())).collect(),
            widening: if saw_one { WIDENING } else { WIDENING_IF_DISTURBED },
        }
    }

    /// The entrant's time, in the unit of its samples.
    pub fn time(&self, entrant: usize) -> f64 {
        self.times[entrant]
    }

    /// The entrant's time over its rival's.
    pub fn ratio(&self, entrant: usize, rival: usize) -> Estimate {
        if entrant == rival {
            return Estimate::ONE;
        }
        let ratio_in = |times: &Vec<f64>| times[entrant] / times[rival];
        let value = ratio_in(&self.times);
        let ratios = Vec::from_iter(self.resamples.iter().map(ratio_in));
        let low = quantile(&ratios, 0.025).min(value);
        let high = quantile(&ratios, 0.975).max(value);
        Estimate { value, low: low / self.widening, high: high * self.widening }
    }
}
