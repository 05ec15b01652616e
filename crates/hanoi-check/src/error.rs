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
    /// The reading stopped at this line, with no move so far.
    #[error("the output did not end within 2 MiB, and has no moves so far: line {} reads `{}`", .0.number, .0.text)]
    NoMovesYet(Line),
    /// The moves name more pegs than there are. These are the commonest names.
    #[error(
        "the moves name more pegs than `{0}`; give each peg one name, with a space on each side"
    )]
    TooManyNames(String),
    /// This line contains a zero byte.
    #[error("line {0} contains binary data, not text; if it is UTF-16, pass --encoding utf-16le")]
    Binary(u64),
    /// This line contains a word or number past the limit.
    #[error("line {0} contains a token of more than 1 MiB")]
    TokenTooLong(u64),
    /// There are several runs, and none for this many disks.
    #[error("there are several runs, but none is headed n = {0}")]
    NoSuchRun(u16),
    /// The verdict depends on bytes in this line that do not decode.
    #[error(
        "line {} has bytes that do not decode, and the verdict depends on them: `{}`; \
         name the encoding, as in --encoding cp949",
        .0.number, .0.text
    )]
    Undecoded(Line),
    /// This line breaks a rule as it was read, but another reading makes the moves legal.
    #[error("line {} can be read in two ways: `{}`; {}", .0.number, .0.text, .1)]
    Ambiguous(Line, &'static str),
    /// The reading stopped at this line, before the end of the input and before any wrong move.
    #[error("the output did not end, so the check stopped at line {0}")]
    Endless(u64),
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

/// Why one run has no verdict. Unlike an [`Error`], it can be cloned.
#[derive(Clone)]
pub(crate) enum Refusal {
    Unreadable(Line),
    NoMoves(Line),
}

impl From<Refusal> for Error {
    fn from(refusal: Refusal) -> Self {
        match refusal {
            Refusal::Unreadable(line) => Self::Unreadable(line),
            Refusal::NoMoves(line) => Self::NoMoves(line),
        }
    }
}
