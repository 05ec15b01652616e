//! What stands in the way of a verdict.

use crate::line::Line;

/// The most disks that [`check`](crate::check) takes.
pub const MAX_DISKS: u16 = 1000;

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
