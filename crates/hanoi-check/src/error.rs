//! What stands in the way of a verdict.

use crate::line::Line;
use crate::{Notation, UNDECODED};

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
    #[error(
        "line {} cannot be read as a move: `{}`; if it is right, say how the moves are written with --pattern",
        .0.number, .0.text
    )]
    Unreadable(Line),
    /// There are no moves, but there is text that may be meant as moves, such as this line.
    #[error(
        "no moves were found, and line {} reads `{}`; if that is a move, say how it is written \
         with --pattern, or what the pegs are called with --names",
        .0.number, .0.text
    )]
    NoMoves(Line),
    /// The reading stopped at this line, with no move so far.
    #[error("the output did not end within 2 MiB, and has no moves so far: line {} reads `{}`", .0.number, .0.text)]
    NoMovesYet(Line),
    /// The user has given patterns, and this line may be a move that matches none.
    #[error("line {} does not match --pattern: `{}`", .0.number, .0.text)]
    PatternMismatch(Line),
    /// These names of pegs have no known order, so nothing says which is the target.
    #[error(
        "the pegs' names have no known order, and the moves mention `{}`. Say which is which, from \
         left to right, as your program means them: --names START,SPARE,TARGET",
        .0.join("`, `")
    )]
    UnorderedNames(Vec<String>),
    /// The user's list does not have one name for each peg.
    #[error("--names needs one name for each of the {0} pegs")]
    NameCount(usize),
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
    /// The moves fail as they were read, but not in another reading. This says what settles it.
    #[error("the moves fail as they were read. {0}")]
    Ambiguous(String),
    /// The moves are right, but an unexplained number is one off their count.
    #[error(
        "the moves are right, but line {} reads `{}`. Either that is your count, which should be {right}, \
         or it is another number. If so, leave the line out, or also print `Total moves: {right}`",
        line.number, line.text
    )]
    PossibleCount {
        /// The line with that number.
        line: Line,
        /// The right count.
        right: u64,
    },
    /// The moves fail, but may be the solutions of several puzzles.
    #[error(
        "the moves fail as they were read. Either your program prints wrong moves, or it solves \
         several puzzles. If so, check one at a time, or print a heading such as `n = 2` above each"
    )]
    RunsWithoutHeadings,
    /// The reading stopped at this line, before the end of the input and before any wrong move.
    #[error("the output did not end, so the check stopped at line {0}")]
    Endless(u64),
    /// The input could not be read.
    #[error(transparent)]
    Io(#[from] std::io::Error),
}

impl Error {
    /// The same fault, with advice that fits its line and the flags that the user has already given.
    pub(crate) fn under(self, notation: &Notation) -> Self {
        match self {
            Self::Unreadable(line) | Self::PossibleCount { line, .. }
                if line.text.contains(UNDECODED) =>
            {
                Self::Undecoded(line)
            }
            Self::Unreadable(line) | Self::NoMoves(line) if !notation.patterns.is_empty() => {
                Self::PatternMismatch(line)
            }
            other => other,
        }
    }

    /// Whether the moves may well be right, and only the user can say how they are meant.
    pub fn is_ambiguity(&self) -> bool {
        use Error::{Ambiguous, PossibleCount, RunsWithoutHeadings, UnorderedNames};
        matches!(
            self,
            Ambiguous(_) | UnorderedNames(_) | PossibleCount { .. } | RunsWithoutHeadings
        )
    }
}
