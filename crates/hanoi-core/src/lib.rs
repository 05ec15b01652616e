//! The vocabulary of the Tower of Hanoi, shared by every other crate.
//!
//! A [`Solver`] is given a [`Tower`] and pushes each [`Move`] into a [`Sink`].
//! A [`Position`] holds the rules, and replays moves under them.
//! Disks are numbered from 1, the smallest.
//!
//! ```
//! use hanoi_core::{Peg, Puzzle};
//!
//! let puzzle = Puzzle::new(2, Peg::A, Peg::C)?;
//! let mut position = puzzle.start();
//! for (from, to) in [(Peg::A, Peg::B), (Peg::A, Peg::C), (Peg::B, Peg::C)] {
//!     position.play(from, to)?;
//! }
//! assert_eq!(position, puzzle.goal());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod catalogue;
mod error;
mod labels;
mod notation;
mod number;
mod peg;
mod position;
mod puzzle;
mod quote;
mod solver;
mod textbook;
mod tower;

use std::fmt;

pub use catalogue::UnknownName;
pub use error::Error;
pub use labels::Labels;
pub use notation::PositionError;
pub use number::{NumberError, digits_of, number_list, whole_number};
pub use peg::Peg;
pub use position::{IllegalMove, Position};
pub use puzzle::Puzzle;
pub use quote::{escaped, excerpt, with_plain_newlines};
pub use solver::{Sink, Solver};
pub use textbook::Textbook;
pub use tower::{Piece, Step, Tower};

/// One disk, taken from the top of one peg to the top of another.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    /// The disk's number; 1 is the smallest.
    pub disk: u16,
    /// The peg it leaves.
    pub from: Peg,
    /// The peg it lands on.
    pub to: Peg,
}

impl Move {
    /// The three moves of the two smallest disks, written out. Every tuned solver may use them.
    #[inline]
    pub const fn of_two_disks(from: Peg, spare: Peg, to: Peg) -> [Self; 3] {
        [
            Self { disk: 1, from, to: spare },
            Self { disk: 2, from, to },
            Self { disk: 1, from: spare, to },
        ]
    }
}

/// Writes `disk 1: A -> C`.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("disk {}: {} -> {}", self.disk, self.from.letter(), self.to.letter()))
    }
}
