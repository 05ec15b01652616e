//! What was found out about one case.

use crate::statistics::{Rank, Spread};
use crate::{Case, Estimate, Role, Verdict};

/// A case that gave the right answer, and its figures.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Measurement {
    /// What was measured.
    pub case: Case,
    /// The time of one run: the 10th percentile of its samples.
    pub nanoseconds: f64,
    /// The other times of one run, in nanoseconds.
    pub spread: Spread,
    /// How many rounds it ran in.
    pub rounds: usize,
    /// Where it came, if it is ranked.
    pub rank: Option<Rank>,
    /// Its time over that of the fastest ranked case of its form, if there is one.
    pub ratio: Option<Estimate>,
    /// For a tuned form, its time over that of the fastest textbook form.
    pub textbook_ratio: Option<Estimate>,
    /// The names of some rivals, each with its own time over that rival's.
    pub references: Vec<(String, Estimate)>,
    /// For a tuned form, the time of its textbook form over its own.
    pub gain: Option<Estimate>,
    /// How it compares with a baseline.
    pub change: Option<Change>,
    /// What else one run cost.
    pub counts: Counts,
    /// The version of the big-number library that it times.
    pub library_version: Option<String>,
}

/// Costs other than time, where they were measured.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[expect(missing_docs, reason = "the columns are documented once, with the file format")]
#[non_exhaustive]
pub struct Counts {
    pub peak_bytes: Option<u64>,
    pub instructions: Option<u64>,
    pub baseline_instructions: Option<u64>,
    pub branches: Option<u64>,
    pub branch_misses: Option<u64>,
    pub stack_bytes: Option<u64>,
    pub heap_bytes: Option<u64>,
    pub allocations: Option<u64>,
}

/// A case's time now, over its time in a baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Change {
    /// The new time over the old.
    Ratio(Estimate),
    /// The baseline lacks the case.
    New,
}

impl Change {
    /// The new time over the old.
    pub fn ratio(self) -> Option<Estimate> {
        match self {
            Self::Ratio(ratio) => Some(ratio),
            Self::New => None,
        }
    }

    /// One of `faster`, `slower`, `same`, `unclear` and `new`.
    pub fn word(self) -> &'static str {
        match self.ratio().map(Estimate::verdict) {
            Some(Verdict::Faster) => "faster",
            Some(Verdict::Slower) => "slower",
            Some(Verdict::Tie) => "same",
            Some(Verdict::Unclear) => "unclear",
            None => "new",
        }
    }
}

impl Measurement {
    /// An amount for one run, divided by its moves, if it makes any.
    pub fn per_move(&self, amount: f64) -> Option<f64> {
        self.case.moves.filter(|&moves| moves > 0).map(|moves| amount / moves as f64)
    }

    /// Its time over that of the first row of its comparison. Not every such ratio has an interval.
    pub fn ratio_to(&self, first: &Self) -> Estimate {
        let is_other_form = self.case.role == Role::Tuned && first.case.role != Role::Tuned;
        let measured = if is_other_form { self.textbook_ratio } else { self.ratio };
        measured.unwrap_or(Estimate::unbounded(self.cost() / first.cost()))
    }

    /// What rivals are compared by: the time of one move, if it makes any, or else of one run.
    pub fn cost(&self) -> f64 {
        self.nanoseconds / self.case.work()
    }

    /// The time of one move.
    pub fn nanoseconds_a_move(&self) -> Option<f64> {
        self.per_move(self.nanoseconds)
    }
}
