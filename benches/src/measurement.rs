//! One measured case.

use serde::{Deserialize, Serialize};

/// A family of cases that answers one question.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Suite {
    /// Text into a pipe, memory or a file.
    #[default]
    Output,
    /// Moves into a checksum.
    Generating,
    /// Each way of printing.
    Ladder,
    /// 2^n - 1 in decimal.
    Count,
    /// Each format.
    Formats,
    /// A `Vec` against a stream.
    Collecting,
    /// Reading and replaying moves.
    Check,
    /// Slices, positions and more pegs.
    Plans,
    /// Other languages and libraries.
    Peers,
}

impl Suite {
    /// Its name in a filter.
    pub fn id(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    pub(crate) fn caption(self) -> &'static str {
        match self {
            Self::Output => "Each solver's `pairs` text, beside as many constant bytes.",
            Self::Generating => "The moves alone, into a checksum, with no text.",
            Self::Ladder => "The recursive solver into a pipe, by each way of printing.",
            Self::Count => "2^n - 1 in decimal: the whole job, and its two stages.",
            Self::Formats => "Each format, into memory.",
            Self::Collecting => {
                "Using each move as it comes, against storing all in a `Vec` first."
            }
            Self::Check => {
                "Reading and replaying a listing. 50 ns a move is 20 million moves a second."
            }
            Self::Plans => {
                "Blocks into a pipe from anywhere in a solution, and questions that need no listing."
            }
            Self::Peers => "Whole processes, writing into a pipe.",
        }
    }
}

/// How a case takes part in its comparison.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    /// It competes.
    #[default]
    Ranked,
    /// It does not find every move, so it stands apart.
    ReusesText,
    /// It is made for this one job, so it stands apart from the general libraries.
    Specialised,
    /// It shows what the destination can take.
    Limit,
    /// It shows what the measuring costs.
    Harness,
}

impl Role {
    pub(crate) fn remark(self) -> Option<&'static str> {
        match self {
            Self::Ranked | Self::Harness => None,
            Self::ReusesText => Some("reuses text"),
            Self::Specialised => Some("specialised"),
            Self::Limit => Some("limit"),
        }
    }
}

/// A row of the results file. `docs/method.md` describes the columns.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[expect(missing_docs, reason = "the columns are documented once, with the file format")]
pub struct Measurement {
    pub suite: Suite,
    pub scene: String,
    pub name: String,
    pub role: Role,
    pub n: u32,
    pub moves: Option<u64>,
    pub bytes: Option<u64>,
    pub median_ns: f64,
    pub low_ns: f64,
    pub high_ns: f64,
    pub slowest_ns: Option<f64>,
    pub peak_bytes: Option<u64>,
    pub instructions: Option<u64>,
    pub branches: Option<u64>,
    pub branch_misses: Option<u64>,
}

impl Measurement {
    /// What tells this case from every other.
    pub fn case(&self) -> (Suite, &str, &str, u32) {
        (self.suite, &self.scene, &self.name, self.n)
    }

    pub(crate) fn label(&self) -> String {
        match self.role.remark() {
            Some(remark) => format!("{} ({remark})", self.name),
            None => self.name.clone(),
        }
    }

    pub(crate) fn per_move(&self, amount: f64) -> Option<f64> {
        self.moves.map(|moves| amount / moves as f64)
    }

    /// A time on the scale that the case is compared on: per move, if it has moves.
    pub(crate) fn scaled(&self, nanoseconds: f64) -> f64 {
        self.per_move(nanoseconds).unwrap_or(nanoseconds)
    }

    pub(crate) fn cost(&self) -> f64 {
        self.scaled(self.median_ns)
    }

    pub(crate) fn megabytes_per_second(&self) -> Option<f64> {
        self.bytes.map(|bytes| bytes as f64 / self.median_ns * 1e3)
    }

    /// Half the range of the samples that were kept, as a share of the median.
    pub(crate) fn spread(&self) -> f64 {
        (self.high_ns - self.low_ns) / 2.0 / self.median_ns
    }
}
