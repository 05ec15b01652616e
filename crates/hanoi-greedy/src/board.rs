//! The three pegs, as the solver sees them. It knows nothing of the rule.

use hanoi_core::{Move, Peg};

/// The part that a peg plays in the puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    Start,
    Spare,
    Target,
}

use Role::{Spare, Start, Target};

/// Every way from one peg to another.
pub(crate) const CANDIDATES: [(Role, Role); 6] = [
    (Start, Spare),
    (Start, Target),
    (Spare, Start),
    (Spare, Target),
    (Target, Start),
    (Target, Spare),
];

#[derive(Clone, Debug)]
pub(crate) struct Board {
    pegs: [Peg; 3],
    /// The disks on a peg are always in order, so a set says it all: bit 0 is disk 1.
    piles: [u64; 3],
    /// `None` before the first move.
    pub(crate) last_landed_on: Option<Role>,
}

/// The set of disks 1 to `disks`.
#[inline]
fn smallest(disks: u16) -> u64 {
    !u64::MAX.unbounded_shl(disks.into())
}

impl Board {
    /// Disks 1 to `n` on the first of the pegs `[from, spare, to]`.
    #[inline]
    pub(crate) fn new(n: u16, pegs: [Peg; 3]) -> Self {
        Self { pegs, piles: [smallest(n), 0, 0], last_landed_on: None }
    }

    /// The top disk of a peg, or `None` if it is empty.
    #[inline]
    pub(crate) fn top(&self, peg: Role) -> Option<u16> {
        let pile = self.piles[peg as usize];
        (pile != 0).then(|| pile.trailing_zeros() as u16 + 1)
    }

    /// Whether the peg holds disks 1 to `disks`, and no others.
    #[inline]
    pub(crate) fn holds_smallest(&self, peg: Role, disks: u16) -> bool {
        self.piles[peg as usize] == smallest(disks)
    }

    /// The move that takes the top disk of `from`, which must have one, to `to`.
    #[inline]
    pub(crate) fn describe(&self, from: Role, to: Role) -> Move {
        let disk = self.top(from).expect("a move starts from a disk");
        Move { disk, from: self.pegs[from as usize], to: self.pegs[to as usize] }
    }

    /// Makes that move.
    #[inline]
    pub(crate) fn play(&mut self, from: Role, to: Role) -> Move {
        let made = self.describe(from, to);
        let disk = 1 << (made.disk - 1);
        self.piles[from as usize] -= disk;
        self.piles[to as usize] += disk;
        self.last_landed_on = Some(to);
        made
    }
}
