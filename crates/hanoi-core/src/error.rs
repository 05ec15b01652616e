use crate::Peg;

/// Why a puzzle cannot be set up, or its moves cannot be collected.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// There are more disks than the operation takes.
    #[error("{disks} disks are too many: the limit is {limit}")]
    TooManyDisks {
        /// The number asked for.
        disks: u32,
        /// The most that it takes.
        limit: u32,
    },
    /// Disks are numbered from 1.
    #[error("there is no disk 0: the smallest is disk 1")]
    DiskZero,
    /// One peg was given two roles.
    #[error("the pegs must differ, but peg {0} is given twice")]
    SamePeg(Peg),
    /// The peg lies past the last one.
    #[error("there is no peg {peg}: the puzzle has {pegs} pegs")]
    NoSuchPeg {
        /// The peg asked for.
        peg: Peg,
        /// How many there are.
        pegs: usize,
    },
    /// The number of pegs is out of range.
    #[error("a puzzle has 3 to 9 pegs, not {0}")]
    PegCount(usize),
    /// The text names no peg.
    #[error("{0:?} is not a peg: use 1, 2, 3 or A, B, C")]
    NotAPeg(String),
    /// The moves would not fit in a `Vec`.
    #[error(
        "the moves of {0} disks are too many to hold in memory (a Vec takes at most {limit} disks): \
         stream them into a sink instead",
        limit = crate::solver::MAX_COLLECTED_DISKS
    )]
    TooManyToCollect(u16),
}
