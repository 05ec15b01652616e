//! Everything that one run found.

mod case;
mod machine;
mod measurement;
mod noise;
mod rows;

pub use case::{Case, Role};
pub use machine::Machine;
pub use measurement::{Change, Counts, Measurement};
pub use noise::Noise;
pub(crate) use noise::{TOO_MANY_BUSY_CORES, busy_cores};
pub use rows::Rows;
pub(crate) use rows::grouped;

pub(crate) const METHOD: &str =
    "Each time is the 10th percentile of shuffled rounds, which stands for an undisturbed core.";

/// One run. It displays as tables, with their verdicts.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Results {
    /// What it ran on.
    pub machine: Machine,
    /// What its times are, in words.
    pub method: String,
    /// How steady the machine was.
    pub noise: Noise,
    /// The cases that were timed.
    pub rows: Vec<Measurement>,
    /// The cases that could not be.
    pub failures: Vec<Failure>,
}

/// A case that could not be built, or gave a wrong answer.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Failure {
    /// The case.
    pub case: Case,
    /// What went wrong.
    pub reason: String,
}

impl Failure {
    /// This case failed, for this reason.
    pub fn new(case: Case, reason: String) -> Self {
        Self { case, reason }
    }
}

impl Results {
    /// The measurement of this name, at its largest size.
    pub fn get(&self, name: &str) -> Option<&Measurement> {
        self.rows.iter().filter(|row| row.case.name == name).max_by_key(|row| row.case.n)
    }

    /// All the rows, to select from.
    pub fn all(&self) -> Rows<'_> {
        self.rows.iter().collect()
    }
}
