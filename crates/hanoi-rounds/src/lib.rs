//! Telling which of several programs is faster, on a machine whose speed keeps changing.
//!
//! A time means little alone, because a minute later the same code may take half as long again.
//! So a [`Race`] is run in rounds. In a round every contestant runs once, in a shuffled order, and
//! a [`Ratio`] only ever divides times from the same round. Whatever slowed that round slowed both.
//!
//! This crate reads no clock: the caller does the timing. That lets the tests simulate a machine.
//!
//! ```
//! use hanoi_rounds::{Race, Verdict};
//!
//! let work = [100.0, 150.0];
//! let mut race = Race::new(work.len(), 1883);
//! for slowdown in [1.0, 1.0, 1.7, 1.7, 1.2, 1.0] {
//!     race.round(|contestant| Ok::<_, ()>(work[contestant] * slowdown)).unwrap();
//! }
//! assert_eq!(race.ratio(1, 0).median, 1.5);
//! assert_eq!(race.ratio(1, 0).verdict(), Verdict::Slower);
//! ```

mod race;
mod ranking;
mod ratio;
mod schedule;
mod times;

pub use race::Race;
pub use ranking::{Company, Place};
pub use ratio::{MIN_ROUNDS, Ratio, STRETCHES, Verdict};
pub use schedule::{Schedule, Turn, runs_per_sample};
pub use times::Times;
