//! Following the mistaken programs move by move.

use hanoi_core::{Move, Peg, Puzzle};

use super::mistake::{Mistake, Program};
use super::recursions::{Recursion, Running};
use super::repeats::{Repeats, shortest};
use crate::cause::Cause::MissingBaseMove;

/// The mistaken programs that have printed the same moves as the input so far.
pub(crate) struct Suspects {
    recursions: Vec<Running>,
    repeats: Repeats,
}

impl Suspects {
    /// Begins after this many moves of the shortest solution.
    pub(crate) fn after(right_moves: u64, puzzle: Puzzle) -> Self {
        let recursions = Recursion::mistaken().iter().map(|program| program.run(puzzle)).collect();
        let mut suspects = Self { recursions, repeats: Repeats::new(puzzle) };
        for (_, Move { from, to, .. }) in (0..right_moves).zip(shortest(puzzle)) {
            suspects.see(Some((from, to)));
        }
        suspects
    }

    /// Takes the next move; `None` is one between pegs that do not exist.
    pub(crate) fn see(&mut self, pegs: Option<(Peg, Peg)>) {
        self.recursions.retain_mut(|running| pegs.is_some() && running.next() == pegs);
        self.repeats.see(pegs);
    }

    /// Those that also end here. Without disk 1's moves, the pegs are those of a tower of one disk
    /// fewer, so only the first disk that was named can tell the two apart.
    pub(crate) fn finish(self, first_disk: Option<u32>) -> Vec<Mistake> {
        let other_size = self.repeats.only_size().filter(|_| first_disk != Some(2));
        let ended = |mut running: Running| running.next().is_none().then_some(running.program);
        let fits = |program: &Recursion| program.cause != MissingBaseMove || first_disk != Some(1);
        let recursions = self.recursions.into_iter().filter_map(ended).filter(fits);
        let repeats = self.repeats.fits().then_some(Program::Repeats);
        let others = repeats.into_iter().chain(other_size.map(Program::OtherSize));
        recursions.map(Program::Moves).chain(others).map(Mistake).collect()
    }
}
