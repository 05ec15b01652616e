//! What was found out about one case.

use hanoi_rounds::{Company, Ratio, Verdict};
use serde::{Deserialize, Serialize};

use crate::Case;

/// A case that gave the right answer, and its figures.
#[derive(Clone, Debug, PartialEq)]
pub struct Measurement {
    /// What was measured.
    pub case: Case,
    /// How long one run took.
    pub timing: Timing,
    /// What else one run cost.
    pub counts: Counts,
    /// How many rounds it ran in.
    pub rounds: Option<usize>,
    /// Where it came, if it is ranked.
    pub standing: Option<Standing>,
    /// Its time over that of the fastest ranked case, if there is one.
    pub ratio: Option<Ratio>,
    /// A second case that it is held against.
    pub yardstick: Option<Yardstick>,
    /// How it compares with a baseline.
    pub change: Option<Change>,
    /// The version of the big-number library that it times.
    pub library_version: Option<String>,
}

/// Times, in nanoseconds. What they are statistics of depends on the [`Method`](crate::Method).
#[derive(Clone, Copy, Debug, PartialEq)]
#[expect(missing_docs, reason = "the columns are documented once, with the file format")]
pub struct Timing {
    pub median_ns: f64,
    pub low_ns: f64,
    pub high_ns: f64,
    pub slowest_ns: Option<f64>,
}

/// Costs other than time, where they were measured.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the columns are documented once, with the file format")]
pub struct Counts {
    pub peak_bytes: Option<u64>,
    pub instructions: Option<u64>,
    pub branches: Option<u64>,
    pub branch_misses: Option<u64>,
}

/// A place in a ranking.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Standing {
    /// 1 for the fastest.
    pub rank: usize,
    /// Whether the rank is shared, and why.
    pub company: Company,
}

/// A ratio to a named case of the same comparison.
#[derive(Clone, Debug, PartialEq)]
pub struct Yardstick {
    /// That case.
    pub name: String,
    /// This case's time over that one's.
    pub ratio: Ratio,
}

/// A case's time now, over its time in a baseline.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Change {
    /// The old code and the new ran in the same rounds.
    Paired(Ratio),
    /// Only a stored time was left of the old code.
    Unpaired(Ratio),
    /// The baseline lacks the case.
    New,
}

impl Change {
    /// By this factor a machine's mood alone can change a time between two runs.
    const MOOD: f64 = 2.0;

    /// Compares two times that were taken in different runs.
    pub fn unpaired(now_ns: f64, then_ns: f64) -> Self {
        let median = now_ns / then_ns;
        Self::Unpaired(Ratio { median, low: median / Self::MOOD, high: median * Self::MOOD })
    }

    pub(crate) fn ratio(self) -> Option<Ratio> {
        match self {
            Self::Paired(ratio) | Self::Unpaired(ratio) => Some(ratio),
            Self::New => None,
        }
    }

    pub(crate) fn word(self) -> &'static str {
        match self.ratio().map(Ratio::verdict_on_change) {
            Some(Verdict::Faster) => "faster",
            Some(Verdict::Slower) => "slower",
            Some(Verdict::Tie) => "same",
            Some(Verdict::Unclear) => "unclear",
            None => "new",
        }
    }
}

impl Measurement {
    pub(crate) fn per_move(&self, amount: f64) -> Option<f64> {
        self.case.moves.map(|moves| amount / moves as f64)
    }

    pub(crate) fn megabytes_per_second(&self) -> Option<f64> {
        self.case.bytes.map(|bytes| bytes as f64 / self.timing.median_ns * 1e3)
    }
}
