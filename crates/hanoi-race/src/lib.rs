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
//! `hanoi compare` runs this same [`Race`], and the benchmarks call the same [`workloads`] and [`check`].

mod cases;
mod check;
mod error;
mod race;
pub mod workloads;

pub use cases::{remark_on, role_of, solver_case};
pub use check::{check, right_moves};
pub use error::{Error, Fault};
pub use hanoi_core::{Move, Peg, Sink, Solver, Textbook, Tower};
pub use hanoi_measure::statistics::{Rank, Sharing, Spread};
pub use hanoi_measure::{Case, Estimate, Measurement, Results, Verdict};
pub use hanoi_solvers::{Algorithm, TextSolver};
pub use race::{MAX_DISKS, Race};
