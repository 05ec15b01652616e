//! What the targets of `cargo bench` share.
//!
//! ```text
//! generating.rs, output.rs, count.rs   criterion: how long each case takes
//! suites -> race -> report             who wins, and whether a change mattered
//! ```
//!
//! This crate is not published, and its items serve only its own targets.

mod baseline;
mod benchmark;
pub mod criterion;
pub mod destinations;
pub mod folders;
pub mod libraries;
mod options;
pub mod oracle;
mod platform;
mod programs;
mod race;
mod report;
pub mod sizes;
pub mod stage;
mod stored;
mod suites;

pub use race::race;
pub use report::{html_report, published_files, summary};
pub use stored::{published_runs, read_run};
