//! Telling whether output without headings may list the solutions of several puzzles.
//!
//! A paragraph is the moves between two breaks. Only its length and its first peg are looked at,
//! since the answer can only lead to a refusal.

use hanoi_core::{Peg, Puzzle};

use super::length_of;

#[derive(Default)]
pub(super) struct Paragraphs {
    moves: u64,
    first_peg: Option<Peg>,
    /// How many have the start and the length of the wanted solution.
    wanted: usize,
    /// How many have the length of a solution, but another size or start.
    others: usize,
    has_no_solution: bool,
}

impl Paragraphs {
    #[inline]
    pub(super) fn see(&mut self, from: Option<Peg>) {
        if self.moves == 0 {
            self.first_peg = from;
        }
        self.moves += 1;
    }

    pub(super) fn end_one(&mut self, puzzle: Puzzle) {
        let moves = std::mem::take(&mut self.moves);
        let mut lengths = (0..).map(|disks| length_of(disks, puzzle));
        if moves == length_of(puzzle.disks().into(), puzzle)
            && self.first_peg == Some(puzzle.from())
        {
            self.wanted += 1;
        } else if lengths.find(|&length| length >= moves) == Some(moves) {
            self.others += usize::from(moves > 0);
        } else {
            self.has_no_solution = true;
        }
    }

    /// For moves that are not judged.
    pub(super) fn skip_one(&mut self) {
        self.moves = 0;
    }

    pub(super) fn may_be_several_puzzles(&self, puzzle: Puzzle) -> bool {
        // Runs of one move cannot be told from a list with a break after each move.
        let has_others = self.others > 0 || (puzzle.disks() == 1 && self.wanted > 1);
        self.wanted > 0 && has_others && !self.has_no_solution
    }
}
