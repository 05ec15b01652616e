//! Algorithms for the plain puzzle, and the one wrapper that makes each a [`Solver`].

use crate::{Move, Peg, Sink, Solver, Tower};

/// An algorithm for the puzzle as a textbook poses it. Implement this, and it is a [`Solver`] too.
pub trait Textbook {
    /// Moves disks 1 to `n` from `from` to `to`, and pushes each move into `sink`.
    /// `n` is between 1 and 64.
    fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S)
    -> Result<(), S::Error>;
}

/// A tower may be empty, or be the lower part of a taller one. No algorithm needs to know.
impl<T: Textbook> Solver for T {
    // Every algorithm gets a function of its own. Inlined side by side, they would share registers.
    #[inline(never)]
    fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error> {
        let (n, [from, spare, to]) = (tower.height(), tower.pegs());
        if n == 0 {
            Ok(())
        } else if tower.disk(1) == 1 {
            T::hanoi(n, from, spare, to, sink)
        } else {
            T::hanoi(n, from, spare, to, &mut Renumbering { tower, sink })
        }
    }
}

struct Renumbering<'a, S> {
    tower: Tower,
    sink: &'a mut S,
}

impl<S: Sink> Sink for Renumbering<'_, S> {
    type Error = S::Error;

    #[inline]
    fn push(&mut self, next: Move) -> Result<(), S::Error> {
        self.sink.push(self.tower.renumbered(next))
    }

    #[inline]
    fn push_batch<const N: usize>(&mut self, batch: [Move; N]) -> Result<(), S::Error> {
        self.sink.push_batch(batch.map(|next| self.tower.renumbered(next)))
    }
}
