//! Benchmark results, the file that keeps them, and the report that is made from them.
//!
//! The benchmarks themselves are in `suites/`. This crate is not published, and its items
//! serve only its own targets.

mod case;
mod file;
mod measurement;
mod report;
mod results;

pub use case::{Case, Role, Suite};
pub use measurement::{Change, Counts, Measurement, Standing, Timing, Yardstick};
pub use report::{html_report, published_files, summary};
pub use results::{Failure, Machine, Method, Noise, Results, grouped};
