//! Online-judge problems about the Tower of Hanoi: their right answers, and a [`Judge`] that
//! holds a program against them.
//!
//! ```
//! use hanoi_judge::Problem;
//! use hanoi_output::Destination;
//!
//! let mut text = Vec::new();
//! Problem::Cses2165.answer("2\n".as_bytes(), &mut Destination::writer(&mut text))?;
//! assert_eq!(text, b"3\n1 2\n1 3\n2 3\n");
//! # Ok::<(), hanoi_judge::Error>(())
//! ```

mod answers;
mod cases;
mod diagnosis;
mod difference;
mod input;
mod judge;
mod limits;
mod platform;
mod problem;
mod runner;
mod supervisor;

pub use diagnosis::Finding;
pub use difference::Difference;
pub use judge::{Judge, Judgement, Verdict};
pub use limits::{Language, Limits};
pub use problem::Problem;
pub use runner::{Run, Runner};
pub use supervisor::supervise;

/// Why there is no answer, or no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input stops before something that the problem needs.
    #[error("the input ends before {0}")]
    Missing(&'static str),
    /// A line does not hold what the problem says.
    #[error("line {line} of the input: {reason}")]
    BadLine {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// The input could not be read.
    #[error("cannot read the input: {0}")]
    Read(std::io::Error),
    /// The program could not be started or watched.
    #[error("cannot run `{program}`: {reason}")]
    Run {
        /// The program's name, escaped.
        program: String,
        /// What the system said.
        reason: String,
    },
    /// The count could not be computed.
    #[error(transparent)]
    Count(#[from] hanoi_count::Error),
    /// The puzzle could not be set up.
    #[error(transparent)]
    Puzzle(#[from] hanoi_core::Error),
    /// The move or position could not be found.
    #[error(transparent)]
    Plan(#[from] hanoi_plan::Error),
    /// The answer could not be written.
    #[error(transparent)]
    Write(#[from] hanoi_output::Error),
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Write(error.into())
    }
}
