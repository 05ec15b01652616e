//! The greedy parity solver: look at the pegs, and take the one move that looks right.
//!
//! # The idea
//!
//! In the shortest solution an odd disk never lies directly on an odd one, nor an even disk
//! on an even one. That is enough to play by sight. For each disk `d`, from 1 to `n`:
//!
//! 1. *Open.* Move `d` off the start peg: to the target if `d` and `n` have the same parity,
//!    else to the spare.
//! 2. *Gather.* Until the peg that `d` went to holds `d` disks, move any disk but the one just
//!    moved. First choice: onto a larger disk whose size differs by an odd number.
//!    Failing that: onto an empty peg.
//!
//! The rule always leaves exactly one move. Three disks, from A to C:
//!
//! ```text
//! A      B      C      why                         move
//! 3 2 1                open disk 1, odd like 3     A -> C
//! 3 2           1      open disk 2, even           A -> B
//! 3      2      1      1 onto 2: an odd gap        C -> B
//! 3      2 1           open disk 3                 A -> C
//!        2 1    3      1 onto 3 is an even gap,
//!                      so take the empty peg       B -> A
//! ```
//!
//! # The cost
//!
//! It weighs up to six candidates for every move, where the other solvers know theirs.
//!
//! ```
//! use hanoi_core::{Peg::*, Tower};
//!
//! let pegs: Vec<_> = hanoi_greedy::Moves::new(Tower::new(2, A, C)?).map(|m| (m.from, m.to)).collect();
//! assert_eq!(pegs, [(A, B), (A, C), (B, C)]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod pile;

use hanoi_core::{Move, Sink, Solver, Tower};
use pile::Pile;

const START: usize = 0;
const SPARE: usize = 1;
const TARGET: usize = 2;
const CANDIDATES: [(usize, usize); 6] = [(0, 1), (0, 2), (1, 0), (1, 2), (2, 0), (2, 1)];

/// Solves by simulating the pegs.
#[derive(Clone, Copy, Debug)]
pub struct Greedy;

impl Solver for Greedy {
    fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error> {
        Moves::new(tower).try_for_each(|next| sink.push(next))
    }
}

/// What the rule makes of a candidate move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rating {
    /// First choice: onto a larger disk, an odd number of sizes away.
    OddGap,
    /// Second choice: onto an empty peg.
    EmptyPeg,
    /// Refused: onto a larger disk, an even number of sizes away.
    EvenGap,
    /// Refused: onto a smaller disk.
    OntoSmaller,
    /// Refused: this disk made the last move.
    JustMoved,
}

/// The moves of a tower, one at a time.
#[derive(Clone, Debug)]
pub struct Moves {
    tower: Tower,
    piles: [Pile; 3],
    opened: u16,
    gathering_on: usize,
    last_landed_on: usize,
}

impl Moves {
    /// Stands before the first move.
    #[inline]
    pub fn new(tower: Tower) -> Self {
        let piles = [Pile::of_smallest(tower.height()), Pile::EMPTY, Pile::EMPTY];
        Self { tower, piles, opened: 0, gathering_on: SPARE, last_landed_on: SPARE }
    }

    /// Whether the disks opened so far are gathered, so that the next move opens another.
    #[inline]
    pub fn is_gathered(&self) -> bool {
        self.piles[self.gathering_on] == Pile::of_smallest(self.opened)
    }

    /// Every way to move a top disk now, and how the gathering rule rates it.
    pub fn candidates(&self) -> impl Iterator<Item = (Move, Rating)> {
        CANDIDATES.into_iter().filter_map(|(from, to)| {
            Some((self.describe(self.piles[from].top()?, from, to), self.rate(from, to)?))
        })
    }

    #[inline]
    fn rate(&self, from: usize, to: usize) -> Option<Rating> {
        let disk = self.piles[from].top()?;
        Some(match self.piles[to].top() {
            _ if from == self.last_landed_on => Rating::JustMoved,
            None => Rating::EmptyPeg,
            Some(below) if below < disk => Rating::OntoSmaller,
            Some(below) if (below - disk) % 2 == 1 => Rating::OddGap,
            Some(_) => Rating::EvenGap,
        })
    }

    #[inline]
    fn best_candidate(&self) -> Option<(usize, usize)> {
        let mut second_choice = None;
        for (from, to) in CANDIDATES {
            match self.rate(from, to) {
                Some(Rating::OddGap) => return Some((from, to)),
                Some(Rating::EmptyPeg) => second_choice = Some((from, to)),
                _ => {}
            }
        }
        second_choice
    }

    #[inline]
    fn choose(&mut self) -> Option<(usize, usize)> {
        if !self.is_gathered() {
            return self.best_candidate();
        }
        self.opened = self.piles[START].top()?;
        self.gathering_on = if self.opened % 2 == self.tower.height() % 2 { TARGET } else { SPARE };
        Some((START, self.gathering_on))
    }

    #[inline]
    fn describe(&self, disk: u16, from: usize, to: usize) -> Move {
        let pegs = self.tower.pegs();
        Move { disk: self.tower.disk(disk), from: pegs[from], to: pegs[to] }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let (from, to) = self.choose()?;
        let disk = self.piles[from].pop()?;
        self.piles[to].push(disk);
        self.last_landed_on = to;
        Some(self.describe(disk, from, to))
    }
}

#[cfg(test)]
mod tests {
    use hanoi_core::Peg;

    use super::*;

    #[test]
    fn the_rule_never_leaves_a_tie() {
        for height in 1..=12 {
            let mut moves = Moves::new(Tower::new(height, Peg::A, Peg::C).unwrap());
            while moves.next().is_some() {
                let rated = |wanted| moves.candidates().filter(|&(_, r)| r == wanted).count();
                let choices = (rated(Rating::OddGap), rated(Rating::EmptyPeg));
                assert!(moves.is_gathered() || matches!(choices, (1, _) | (0, 1)), "{moves:?}");
            }
        }
    }
}
