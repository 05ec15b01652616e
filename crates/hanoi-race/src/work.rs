//! What a race needs of a solver. [`Solver`] is generic over its sink, and so cannot be `dyn` itself.

use hanoi_core::{Move, Sink, Solver, Tower};
use hanoi_output::write_moves;
use hanoi_solvers::TextSolver;
use hanoi_workloads::{Checksum, Fault, PAIRS, check_moves, checksum, text_digest};

#[cfg(feature = "cli")]
use crate::Memory;

pub(crate) trait Work {
    /// Compares every move with the shortest solution.
    fn check(&self, disks: u16) -> Result<(), Fault>;

    /// Finds every move and writes it as text. It gives the digest of that text.
    fn print(&self, tower: Tower) -> u128;

    /// Finds every move, and adds it to a checksum. `None` for blocks, which finds no moves.
    fn find(&self, tower: Tower) -> Option<Checksum>;

    /// `None` for blocks.
    #[cfg(feature = "cli")]
    fn memory(&self, disks: u16) -> Option<Memory>;
}

impl Work for TextSolver {
    fn check(&self, disks: u16) -> Result<(), Fault> {
        if let Self::PerMove(algorithm) = self { check_moves(algorithm, disks) } else { Ok(()) }
    }

    fn print(&self, tower: Tower) -> u128 {
        text_digest(|destination| self.write([tower.into()], PAIRS, destination))
    }

    fn find(&self, tower: Tower) -> Option<Checksum> {
        if let Self::PerMove(algorithm) = self { Some(checksum(algorithm, tower)) } else { None }
    }

    #[cfg(feature = "cli")]
    fn memory(&self, disks: u16) -> Option<Memory> {
        if let Self::PerMove(algorithm) = self { Some(Memory::of(algorithm, disks)) } else { None }
    }
}

/// The reader's own solver.
pub(crate) struct Own<S>(pub(crate) S);

impl<S: Solver> Work for Own<S> {
    fn check(&self, disks: u16) -> Result<(), Fault> {
        check_moves(&self.0, disks)
    }

    fn print(&self, tower: Tower) -> u128 {
        text_digest(|destination| write_moves(&self.0, [tower.into()], PAIRS, destination))
    }

    fn find(&self, tower: Tower) -> Option<Checksum> {
        Some(checksum(&self.0, tower))
    }

    #[cfg(feature = "cli")]
    fn memory(&self, disks: u16) -> Option<Memory> {
        Some(Memory::of(&self.0, disks))
    }
}

/// A function from the number of disks to their moves. A race only asks for moves from peg A to peg C.
pub(crate) struct Iterating<F>(pub(crate) F);

impl<F: Fn(u16) -> Moves, Moves: IntoIterator<Item = Move>> Solver for Iterating<F> {
    fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error> {
        if tower.height() == 0 {
            return Ok(());
        }
        (self.0)(tower.height()).into_iter().try_for_each(|next| sink.push(next))
    }
}
