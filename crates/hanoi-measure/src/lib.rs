//! Tells which of several programs is faster, on a machine that others use too.
//!
//! Another program on the same core slows ours, and it does not slow all code alike. So the only
//! ratio that a reader can reproduce is the one on an undisturbed core. [`measure`] estimates it:
//!
//! 1. Rivals run in shuffled rounds, so that each meets every undisturbed moment.
//! 2. Noise only ever adds time, so each one's time is the 10th percentile of its samples.
//! 3. A bootstrap gives each ratio a 95% confidence interval, which is widened if the run was disturbed.
//! 4. The race goes on until the intervals are narrow, or its time is up.
//!
//! The outcome is one [`Measurement`] for each [`Case`]. [`report`] turns those into sentences, tables and
//! charts, and [`page`] shows them. This crate knows no solver: the caller's [`Timer`] runs the code.
//!
#![doc = include_str!("../results-file.md")]

pub mod callgrind;
mod comparison;
#[cfg(feature = "export")]
mod file;
mod group;
pub mod page;
pub mod report;
mod results;
mod schedule;
pub mod statistics;
mod timer;

pub use comparison::Entrant;
pub use results::{
    Case, Change, Counts, Failure, Machine, Measurement, Noise, Results, Role, Rows,
};
pub use schedule::{BATCHES, Effort, measure};
pub use statistics::{Estimate, Verdict};
pub use timer::{Code, Timer, runs_per_sample, timed};
