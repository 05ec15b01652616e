//! Whole solutions of any sizes, one after another, ending with the one that was asked for.

use hanoi_bits::Moves;
use hanoi_core::{Peg, Puzzle, Tower};

/// The shortest solution, as far as any input can reach. A taller tower opens like one of
/// 63 or 64 disks, whichever has its parity.
pub(crate) fn shortest(puzzle: Puzzle) -> Moves {
    solution_of(puzzle.disks().min(Tower::MAX_HEIGHT - puzzle.disks() % 2), puzzle)
}

/// The moves of a tower of any height, between the puzzle's pegs.
fn solution_of(height: u16, puzzle: Puzzle) -> Moves {
    Moves::new(Tower::new(height, puzzle.from(), puzzle.to()).expect("the puzzle has three pegs"))
}

/// Follows every way to cut the moves so far into solutions.
///
/// A solution begins with the one for two disks fewer, so a run needs no size, only a parity.
pub(super) struct Repeats {
    puzzle: Puzzle,
    runs: Vec<Run>,
}

struct Run {
    moves: Moves,
    parity: u16,
    is_first: bool,
}

impl Run {
    fn both(puzzle: Puzzle, is_first: bool) -> [Self; 2] {
        let moves = |parity| solution_of(Tower::MAX_HEIGHT - parity, puzzle);
        [0, 1].map(|parity| Self { moves: moves(parity), parity, is_first })
    }

    /// The number of disks, if its moves so far are a whole solution.
    fn solved(&self) -> Option<u16> {
        let (made, disks) = (self.moves.k(), self.moves.k().count_ones() as u16);
        (made > 0 && (made + 1).is_power_of_two() && disks % 2 == self.parity).then_some(disks)
    }
}

impl Repeats {
    pub(super) fn new(puzzle: Puzzle) -> Self {
        Self { puzzle, runs: Run::both(puzzle, true).into() }
    }

    pub(super) fn see(&mut self, pegs: Option<(Peg, Peg)>) {
        self.runs.retain_mut(|run| run.moves.next().map(|m| (m.from, m.to)) == pegs);
        if self.runs.iter().any(|run| run.solved().is_some()) {
            self.runs.extend(Run::both(self.puzzle, false));
        }
    }

    pub(super) fn only_size(&self) -> Option<u16> {
        self.runs.iter().filter(|run| run.is_first).find_map(Run::solved)
    }

    pub(super) fn fits(&self) -> bool {
        self.runs.iter().any(|run| !run.is_first && run.solved() == Some(self.puzzle.disks()))
    }
}
