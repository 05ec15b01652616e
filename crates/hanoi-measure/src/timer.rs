//! Taking one sample.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crate::results::busy_cores;
use crate::statistics::probe;

/// Long enough to dwarf the clock's own cost, and short enough to fit between two interruptions.
const SAMPLE: Duration = Duration::from_millis(3);

/// Which code of an entrant runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Code {
    /// The code as it is now.
    Current,
    /// The code that a baseline has kept.
    Baseline,
}

/// Runs the entrants' code. A race learns about the machine only through this, so a test can replay a recording.
pub trait Timer {
    /// Why the race may break off.
    type Error;

    /// Takes one sample of the entrant at this index, and gives the nanoseconds of one run.
    fn time(&mut self, entrant: usize, code: Code) -> Result<f64, Self::Error>;

    /// Is called before each batch, for a timer that starts new processes then.
    fn begin_batch(&mut self) -> Result<(), Self::Error> {
        Ok(())
    }

    /// Runs the [`probe`] where the code runs.
    fn probe(&mut self) -> Result<Vec<f64>, Self::Error> {
        Ok(probe())
    }

    /// Pauses for a moment, and tells how many cores other programs keep busy.
    fn busy_cores(&mut self) -> Option<f64> {
        busy_cores()
    }

    /// The clock that the race's time limits go by.
    fn now(&self) -> Instant {
        Instant::now()
    }
}

/// How often to repeat some work so that it fills a sample. `time` does it so many times.
pub fn runs_per_sample<E>(mut time: impl FnMut(u64) -> Result<Duration, E>) -> Result<u64, E> {
    let to_fill = |one_run: Duration| SAMPLE.as_nanos().div_ceil(one_run.as_nanos().max(1)) as u64;
    match to_fill(time(1)?) {
        1 => Ok(1),
        // The first run found the caches cold.
        runs => Ok(to_fill(time(runs)?.div_f64(runs as f64))),
    }
}

/// Times so many runs of `work`, and keeps the optimiser from discarding their results.
pub fn timed<T, E>(runs: u64, mut work: impl FnMut() -> Result<T, E>) -> Result<Duration, E> {
    let start = Instant::now();
    for _ in 0..runs {
        black_box(work()?);
    }
    Ok(start.elapsed())
}
