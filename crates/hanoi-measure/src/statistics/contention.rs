//! Telling whether a run had the core to itself for long enough.
//!
//! If the core was busy throughout, every sample is slow, and no statistic of them can show it.
//! But even then a very short piece of work now and then runs at full speed. So a probe of some
//! microseconds runs between the samples, and its quickest time shows how the core runs undisturbed.

use std::hint::black_box;
use std::time::Instant;

use super::median;

/// On a calm core, a probe takes at most this many times as long as the quickest one.
const CALM_SLOWDOWN: f64 = 1.15;

/// Even a race of twenty samples must see one reading at full speed.
const READINGS: usize = 25;

/// Times a fixed loop a few times over, in nanoseconds.
///
/// The loop keeps the core's arithmetic busy, as the code that contention slows the most does.
pub fn probe() -> Vec<f64> {
    let reading = |_| {
        let (start, mut sum) = (Instant::now(), 0);
        for k in 1..black_box(20_000_u64) {
            sum += black_box((k & (k - 1)) % 3) ^ (((k | (k - 1)) + 1) % 3);
        }
        black_box(sum);
        start.elapsed().as_nanos() as f64
    };
    (0..READINGS).map(reading).collect()
}

/// What the probes of a run have shown.
#[derive(Clone, Debug, Default)]
pub struct Contention {
    /// The median reading after each sample.
    typical: Vec<f64>,
    quickest: Option<f64>,
}

impl Contention {
    /// Takes in the readings of the [`probe`] that followed a sample.
    pub fn record(&mut self, readings: &[f64]) {
        self.typical.push(median(readings));
        self.quickest = readings.iter().copied().chain(self.quickest).reduce(f64::min);
    }

    /// The share of the samples that had a calm probe both before and after them.
    pub fn calm_share(&self) -> f64 {
        let limit = self.quickest.unwrap_or_default() * CALM_SLOWDOWN;
        let samples = self.typical.windows(2);
        let calm = samples.clone().filter(|ends| ends.iter().all(|&reading| reading <= limit));
        calm.count() as f64 / samples.len().max(1) as f64
    }
}
