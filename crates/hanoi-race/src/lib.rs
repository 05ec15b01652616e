//! Races your own Tower of Hanoi solver against the four classic ones.
//!
//! ```no_run
//! use hanoi_race::{Move, Peg, Race, Sink, Textbook};
//!
//! struct Mine;
//!
//! impl Textbook for Mine {
//!     fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
//!         if n == 0 {
//!             return Ok(());
//!         }
//!         Self::hanoi(n - 1, from, to, spare, sink)?;
//!         sink.push(Move { disk: n, from, to })?;
//!         Self::hanoi(n - 1, spare, from, to, sink)
//!     }
//! }
//!
//! let results = Race::new(20).with("mine", Mine).run()?;
//! println!("{results}");
//!
//! let ratio = results.get("mine").and_then(|mine| mine.ratio).expect("it raced");
//! println!("{} times the fastest, between {} and {}", ratio.value, ratio.low, ratio.high);
//! # Ok::<(), hanoi_race::Error>(())
//! ```
//!
//! `hanoi compare` runs this same [`Race`]. With the `cli` feature, `Race::main` makes a whole program of one.

#[cfg(feature = "cli")]
mod cli;
mod error;
#[cfg(feature = "cli")]
mod memory;
mod race;
mod work;

pub use error::Error;
pub use hanoi_core::{Move, Peg, Sink, Solver, Step, Textbook, Tower};
pub use hanoi_measure::statistics::{Rank, Spread, Tie};
pub use hanoi_measure::{
    Case, Change, Counts, Estimate, Failure, Machine, Measurement, Noise, Results, Role, Rows,
    Verdict,
};
pub use hanoi_solvers::{Algorithm, Form, TextSolver};
pub use hanoi_workloads::{Fault, MAX_DISKS};
#[cfg(feature = "cli")]
pub use memory::Memory;
pub use race::Race;
// The methods of `Tower` and `TextSolver` take and give types of these two.
pub use {hanoi_core, hanoi_output};
