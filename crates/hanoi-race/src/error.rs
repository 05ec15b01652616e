//! Why a race does not start.

use std::fmt;

use hanoi_core::{Move, escaped};

use crate::MAX_DISKS;

/// Why a race has no results.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An entrant does not solve the puzzle.
    #[error("`{}` is wrong for n = {disks}: {fault}", escaped(name))]
    Wrong {
        /// The entrant.
        name: String,
        /// The number of disks.
        disks: u16,
        /// What it did.
        fault: Fault,
    },
    /// There is no size, or no entrant.
    #[error("a race needs at least one size and one entrant")]
    Empty,
    /// Two entrants have this name.
    #[error("two entrants are named `{}`", escaped(.0))]
    SameName(String),
    /// This many disks are past the limit.
    #[error("{0} disks are too many to race: the limit is {MAX_DISKS}")]
    TooManyDisks(u16),
}

/// A `main` that returns an error shows it this way, so it is the message too.
impl fmt::Debug for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// What a wrong solver did.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Fault {
    /// This is its first move that is not in the shortest solution.
    #[error("move {number} is `{made}`, and should be `{right}`")]
    WrongMove {
        /// Counted from 1.
        number: u64,
        /// The move that it made.
        made: Move,
        /// The move of the shortest solution.
        right: Move,
    },
    /// It returned before this move.
    #[error("it stops before move {0}")]
    StopsEarly(u64),
    /// It made this move, after the puzzle was solved.
    #[error("it does not stop: it pushes move {0} after the puzzle is solved")]
    DoesNotStop(u64),
    /// It panicked with this message.
    #[error("it panicked: {}", escaped(.0))]
    Panicked(String),
    /// The text that it wrote was not that of the right moves.
    #[error("it writes the wrong text")]
    WrongText,
}
