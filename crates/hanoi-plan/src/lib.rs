//! What the recursion's structure answers besides "list the moves".
//!
//! A slice of the solution, a path between two positions and a solution on more pegs are all a
//! row of single moves and whole three-peg towers. That row is a [`Plan`], and any solver or
//! format can write one.
//!
//! ```
//! use hanoi_core::{Peg, Position, Puzzle};
//! use hanoi_plan::{Plan, at, distance};
//!
//! let puzzle = Puzzle::new(3, Peg::A, Peg::C)?;
//! let position = at(puzzle, &3.into())?.position;
//! assert_eq!(position.to_string(), "3/2,1/");
//! assert_eq!(distance(&position, &puzzle.goal())?, 4.into());
//! assert_eq!(Plan::between(&position, &puzzle.goal())?.move_count(), 4);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod count;
mod jump;
mod path;
mod plan;
mod stewart;

pub use count::MoveCount;
pub use jump::{Moment, at, step_of};
pub use path::distance;
pub use plan::Plan;
pub use stewart::{MAX_COUNTED_DISKS, MAX_LISTED_DISKS, fewest_moves};

/// Why a question has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The solution for this many disks ends before the move asked for.
    #[error("that move is past the end: {0} disks take {last} moves", last = count::last_move(*.0))]
    PastTheEnd(u16),
    /// Two positions do not contain the same disks.
    #[error("the positions contain different disks: one has {0}, and the other {1}")]
    DifferentDisks(u16, u16),
    /// The question can only be answered on three pegs, and there are this many.
    #[error("this works on three pegs only, but {0} are given")]
    NotThreePegs(usize),
    /// The moves cannot be numbered in 64 bits.
    #[error("the path has 2^64 moves or more, which is too long to list")]
    TooLongToList,
    /// The puzzle is past a limit.
    #[error(transparent)]
    Puzzle(#[from] hanoi_core::Error),
}

fn require_three(pegs: &[hanoi_core::Peg]) -> Result<(), Error> {
    if pegs.len() == 3 { Ok(()) } else { Err(Error::NotThreePegs(pegs.len())) }
}
