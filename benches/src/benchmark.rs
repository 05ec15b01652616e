//! A case of the race, with one function that times it and one that checks it.

use std::cell::LazyCell;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use hanoi_measure::{Case, timed};

use crate::oracle::require;
use crate::programs::Program;

pub(crate) struct Benchmark {
    pub(crate) case: Case,
    /// Does the work so many times, and says how long that took.
    pub(crate) time: Box<dyn Fn(u64) -> Result<Duration>>,
    /// Does the work once, and looks at the answer.
    pub(crate) check: Box<dyn Fn() -> Result<()>>,
    /// A program that must be built first.
    pub(crate) program: Option<Program>,
    /// A rival that it gets a second ratio against.
    pub(crate) reference: Option<&'static str>,
}

impl Benchmark {
    pub(crate) fn new(
        case: Case,
        time: impl Fn(u64) -> Result<Duration> + 'static,
        check: impl Fn() -> Result<()> + 'static,
    ) -> Self {
        Self { case, time: Box::new(time), check: Box::new(check), program: None, reference: None }
    }

    /// Work that returns its answer.
    pub(crate) fn computing<T>(
        case: Case,
        work: impl Fn() -> T + Copy + 'static,
        is_right: impl Fn(T) -> bool + 'static,
    ) -> Self {
        Self::new(case, move |runs| timed(runs, || Ok(work())), move || require(is_right(work())))
    }

    /// Work that returns its answer, from an input that is made once, off the clock, and only if the case runs.
    pub(crate) fn with_input<Input: 'static, T>(
        case: Case,
        input: impl FnOnce() -> Input + 'static,
        work: fn(&Input) -> T,
        is_right: impl Fn(T) -> bool + 'static,
    ) -> Self
    where
        T: 'static,
    {
        let input = Rc::new(LazyCell::new(input));
        let checked = Rc::clone(&input);
        let time = move |runs| {
            let input = LazyCell::force(&input);
            timed(runs, || Ok(work(black_box(input))))
        };
        Self::new(case, time, move || require(is_right(work(&checked))))
    }

    /// Adds a check that runs before its own.
    pub(crate) fn first_checking(self, first: impl Fn() -> Result<()> + 'static) -> Self {
        let own = self.check;
        Self { check: Box::new(move || first().and_then(|()| own())), ..self }
    }
}
