//! What a suite hands to the harness.

use std::hint::black_box;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use hanoi_bench::Case;

use crate::platform;

/// Puts a program that a case needs into a folder.
type Install = dyn Fn(&Path) -> Result<()>;
/// Finds the version of the library that a case times, given that folder.
type Version = fn(&Path) -> Option<String>;

/// A case, and how to run it.
pub(crate) struct Benchmark {
    pub(super) case: Case,
    /// Not timed, and only called in a process that runs the case.
    pub(super) prepare: Box<dyn Fn() -> Job>,
    pub(super) install: Box<Install>,
    pub(super) version: Version,
    pub(super) yardstick: Option<&'static str>,
    pub(super) wants_peak: bool,
    pub(super) wants_counters: bool,
}

impl Benchmark {
    pub(crate) fn new(case: Case, prepare: impl Fn() -> Job + 'static) -> Self {
        Self {
            case,
            prepare: Box::new(prepare),
            install: Box::new(|_| Ok(())),
            version: |_| None,
            yardstick: None,
            wants_peak: false,
            wants_counters: false,
        }
    }

    /// The case runs a program, which `install` puts beside the benchmark executable.
    pub(crate) fn needing(self, install: impl Fn(&Path) -> Result<()> + 'static) -> Self {
        Self { install: Box::new(install), ..self }
    }

    pub(crate) fn with_version(self, version: Version) -> Self {
        Self { version, ..self }
    }

    /// Asks for a second ratio, to the rival of this name.
    pub(crate) fn held_against(self, rival: &'static str) -> Self {
        Self { yardstick: Some(rival).filter(|&rival| rival != self.case.name), ..self }
    }

    pub(crate) fn with_peak_memory_if(self, wants_peak: bool) -> Self {
        Self { wants_peak, ..self }
    }

    pub(crate) fn with_counters_if(self, wanted: bool) -> Self {
        Self { wants_counters: wanted && cfg!(feature = "counters"), ..self }
    }

    pub(super) fn id(&self) -> String {
        self.case.id()
    }
}

/// Some work that is ready to run.
pub(crate) struct Job {
    /// Does it once, and looks at the answer.
    pub(super) check: Box<dyn Fn() -> Result<()>>,
    /// Does it so many times, and says how long that took.
    pub(super) time: Box<dyn Fn(u64) -> Result<Duration>>,
    /// Does it once, and says how many bytes that added to its process at the most.
    pub(super) peak: Box<dyn Fn() -> Result<u64>>,
}

impl Job {
    /// Both `check` and `time` are given the same `work`, so what is timed is what was checked.
    pub(crate) fn new<Work: 'static>(
        work: Work,
        check: impl Fn(&Work) -> Result<()> + 'static,
        time: impl Fn(&Work, u64) -> Result<Duration> + 'static,
    ) -> Self {
        let work = Rc::new(work);
        let same_work = Rc::clone(&work);
        let time = Rc::new(move |runs| time(&same_work, runs));
        let same_time = Rc::clone(&time);
        Self::elsewhere(
            move || check(&work),
            move |runs| time(runs),
            move || platform::memory_added_by(|| same_time(1)),
        )
    }

    /// Work that another process does, and measures for itself.
    pub(crate) fn elsewhere(
        check: impl Fn() -> Result<()> + 'static,
        time: impl Fn(u64) -> Result<Duration> + 'static,
        peak: impl Fn() -> Result<u64> + 'static,
    ) -> Self {
        Self { check: Box::new(check), time: Box::new(time), peak: Box::new(peak) }
    }

    /// Work that returns its answer.
    pub(crate) fn computing<T>(
        work: impl Fn() -> T + 'static,
        is_right: impl Fn(T) -> bool + 'static,
    ) -> Self {
        let check = move |answer| {
            ensure!(is_right(answer), "it gives the wrong answer");
            Ok(())
        };
        Self::new(work, move |work| check(work()), |work, runs| timed(runs, || Ok(work())))
    }
}

/// Times so many runs of `work`, and keeps the optimiser from discarding their results.
pub(crate) fn timed<T>(runs: u64, mut work: impl FnMut() -> Result<T>) -> Result<Duration> {
    let start = Instant::now();
    for _ in 0..runs {
        black_box(work()?);
    }
    Ok(start.elapsed())
}
