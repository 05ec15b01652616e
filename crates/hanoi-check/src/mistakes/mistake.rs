//! What is said of a mistaken program.

use hanoi_core::Puzzle;

use super::{counts::Miscount, recursions::Recursion, repeats::shortest};
use crate::cause::Cause;

/// One particular mistaken program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(pub(crate) Program);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Program {
    Count(Miscount),
    Moves(Recursion),
    Repeats,
    /// It solves this many disks.
    OtherSize(u16),
    WrongDisks,
}

impl Mistake {
    /// The kind of mistake that it makes.
    pub fn cause(&self) -> Cause {
        match self.0 {
            Program::Count(miscount) => miscount.cause(),
            Program::Moves(recursion) => recursion.cause,
            Program::Repeats => Cause::RepeatedOutput,
            Program::OtherSize(_) => Cause::OtherSize,
            Program::WrongDisks => Cause::WrongDiskNumber,
        }
    }

    /// Where in the program it lies, if the cause leaves that open.
    pub fn detail(&self) -> Option<&'static str> {
        match self.0 {
            Program::Moves(recursion) => recursion.detail,
            _ => None,
        }
    }

    /// Whether its moves happen to be the right ones for this puzzle.
    pub(crate) fn solves(&self, puzzle: Puzzle) -> bool {
        match self.0 {
            Program::Moves(it) => it.run(puzzle).eq(shortest(puzzle).map(|m| (m.from, m.to))),
            Program::OtherSize(disks) => disks == puzzle.disks(),
            Program::Count(_) | Program::Repeats | Program::WrongDisks => true,
        }
    }

    pub(crate) fn in_count(text: &str, disks: u16) -> impl Iterator<Item = Self> {
        Miscount::all()
            .filter(move |miscount| miscount.prints(text, disks) && miscount.shows_at(disks))
            .map(|m| Self(Program::Count(m)))
    }
}
