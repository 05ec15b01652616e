use std::convert::Infallible;

use crate::{Error, Move, Step, Tower};

/// At four bytes a move, 28 disks fill 1 GiB.
pub(crate) const MAX_COLLECTED_DISKS: u16 = 28;

/// Receives moves. An error stops the solver at once.
///
/// A closure `FnMut(Move) -> Result<(), E>` is a sink, and so is a `Vec<Move>`.
pub trait Sink {
    /// Why the sink may refuse a move.
    type Error;

    /// Takes the next move.
    fn push(&mut self, next: Move) -> Result<(), Self::Error>;

    /// Takes the next few moves, in order, and none that follows a refused one.
    /// A sink overrides this if it can do some of its work once for all of them.
    #[inline]
    fn push_batch<const N: usize>(&mut self, batch: [Move; N]) -> Result<(), Self::Error>
    where
        Self: Sized,
    {
        for next in batch {
            self.push(next)?;
        }
        Ok(())
    }
}

impl<E, F: FnMut(Move) -> Result<(), E>> Sink for F {
    type Error = E;

    #[inline]
    fn push(&mut self, next: Move) -> Result<(), E> {
        self(next)
    }
}

impl Sink for Vec<Move> {
    type Error = Infallible;

    #[inline]
    fn push(&mut self, next: Move) -> Result<(), Infallible> {
        Vec::push(self, next);
        Ok(())
    }

    #[inline]
    fn push_batch<const N: usize>(&mut self, batch: [Move; N]) -> Result<(), Infallible> {
        self.extend(batch);
        Ok(())
    }
}

/// Something that finds the shortest way to move a tower.
///
/// The easy way to write one is as a [`Textbook`](crate::Textbook).
pub trait Solver {
    /// Pushes the moves into `sink`, in order, in memory that grows only with the height.
    fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error>;

    /// Calls `visit` with each move, in order.
    fn for_each(&self, tower: Tower, mut visit: impl FnMut(Move)) {
        let Ok(()) = self.solve(tower, &mut |next| {
            visit(next);
            Ok::<_, Infallible>(())
        });
    }

    /// Pushes the moves of a row of steps, such as a plan, solving each tower among them.
    fn solve_steps<S: Sink>(
        &self,
        steps: impl IntoIterator<Item = Step>,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        steps.into_iter().try_for_each(|step| match step {
            Step::Move(single) => sink.push(single),
            Step::Tower(tower) => self.solve(tower, sink),
        })
    }

    /// Collects the moves, for a tower of at most 28 disks.
    fn to_vec(&self, tower: Tower) -> Result<Vec<Move>, Error> {
        let too_many = Error::TooManyToCollect(tower.height());
        let mut moves = Vec::new();
        if tower.height() > MAX_COLLECTED_DISKS
            || moves.try_reserve_exact(tower.move_count() as usize).is_err()
        {
            return Err(too_many);
        }
        let Ok(()) = self.solve(tower, &mut moves);
        Ok(moves)
    }
}
