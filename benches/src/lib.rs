//! Benchmark results, and the tables, charts and pages made from them.
//!
//! The benchmarks themselves are in `suites/`. This crate is not published, and its items
//! serve only its own targets.

mod charts;
mod html;
mod measurement;
mod pages;
mod ranking;
mod results;
mod sections;
mod table;
mod units;

pub use html::html_report;
pub use measurement::{Measurement, Role, Suite};
pub use pages::published_files;
pub use results::{Machine, Results};
pub use sections::summary;
