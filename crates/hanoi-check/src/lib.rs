//! Reads a list of moves as someone's program printed it, replays it, and names the likely mistake.
//!
//! ```
//! use hanoi_check::{Cause, Verdict, check};
//! use hanoi_core::{Peg, Puzzle};
//!
//! let report = check("A -> C\nA -> B\nC -> B\n".as_bytes(), Puzzle::new(2, Peg::A, Peg::C)?, None)?;
//! assert_eq!(report.verdict, Verdict::Unsolved);
//! assert!(report.causes().contains(&Cause::WrongTarget));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod mistakes;
mod read;
mod replay;
mod report;
mod run;
mod runs;

use std::io::Read;

use hanoi_core::{Labels, Puzzle};

pub use cause::Cause;
pub use mistakes::Mistake;
pub use report::{BadMove, Count, Line, Report, Verdict};

/// The most disks that [`check`] takes.
pub const MAX_DISKS: u16 = 1000;

/// Judges the moves in `input`, in memory that does not grow with it.
///
/// Without `labels`, the moves themselves show whether the pegs count from 0 or from 1.
pub fn check(input: impl Read, puzzle: Puzzle, labels: Option<Labels>) -> Result<Report, Error> {
    if puzzle.disks() > MAX_DISKS {
        return Err(Error::TooManyDisks(puzzle.disks()));
    }
    let mut runs = runs::Runs::new(puzzle, labels);
    read::records(input, &mut runs)?;
    runs.finish()
}

/// Why the input cannot be judged.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The puzzle is past the limit.
    #[error("{0} disks are too many to check: the limit is {MAX_DISKS}")]
    TooManyDisks(u16),
    /// This line stands where a move should.
    #[error("line {} cannot be read as a move: `{}`", .0.number, .0.text)]
    Unreadable(Line),
    /// There is text, beginning with this line, but nothing in it to judge.
    #[error("no moves and no count were found: line {} reads `{}`", .0.number, .0.text)]
    NoMoves(Line),
    /// This line holds a zero byte.
    #[error("line {0} holds binary data, not text")]
    Binary(u64),
    /// This line holds a word or number past the limit.
    #[error("line {0} holds a token of more than 1 MiB")]
    TokenTooLong(u64),
    /// There are several runs, and none for this many disks.
    #[error("there are several runs, but none is headed n = {0}")]
    NoSuchRun(u16),
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}
