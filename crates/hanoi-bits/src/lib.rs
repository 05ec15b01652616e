//! The bit-trick solver: move `k` follows from the number `k` alone.
//!
//! # The idea
//!
//! Number the moves from 1 and write the numbers in binary. Three disks, from A to C:
//!
//! ```text
//! k   binary   disk   k & (k-1)   (k | (k-1)) + 1   both mod 3   move
//! 1    001      1         0              2             0, 2      A -> C
//! 2    010      2         0              4             0, 1      A -> B
//! 3    011      1         2              4             2, 1      C -> B
//! 4    100      3         0              8             0, 2      A -> C
//! ```
//!
//! Disk 1 moves on every odd step, disk 2 on every other even step, and so on: the disk is the
//! place of `k`'s lowest one bit. Call that bit's value `low`. Then `k & (k-1)` is `k - low`,
//! `(k | (k-1)) + 1` is `k + low`, and their remainders by 3 are the two pegs.
//!
//! The formula always takes an odd tower to peg 2 and an even one to peg 1, so the parity of
//! the height decides which of those we call the target.
//!
//! # The cost
//!
//! A counter, and a few instructions a move, none of which depends on an earlier move.
//!
//! ```
//! use hanoi_core::{Peg::*, Tower};
//!
//! let pegs: Vec<_> = hanoi_bits::Moves::new(Tower::new(2, A, C)?).map(|m| (m.from, m.to)).collect();
//! assert_eq!(pegs, [(A, B), (A, C), (B, C)]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use std::ops::Range;

use hanoi_core::{Move, Peg, Sink, Solver, Tower};

/// Solves by counting in binary.
#[derive(Clone, Copy, Debug)]
pub struct Bits;

impl Solver for Bits {
    fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error> {
        Moves::new(tower).try_for_each(|next| sink.push(next))
    }
}

/// The moves of a tower, one at a time. [`nth`](Iterator::nth) jumps in constant time.
#[derive(Clone, Debug)]
pub struct Moves {
    tower: Tower,
    pegs: [Peg; 3],
    pegs_after: [Peg; 3],
    made: Range<u64>,
}

impl Moves {
    /// Stands before the first move.
    #[inline]
    pub fn new(tower: Tower) -> Self {
        let [from, spare, to] = tower.pegs();
        let pegs = if tower.height() % 2 == 1 { [from, spare, to] } else { [from, to, spare] };
        Self { tower, pegs, pegs_after: [pegs[1], pegs[2], pegs[0]], made: 0..tower.move_count() }
    }

    /// The number of the latest move; 0 before the first.
    pub fn k(&self) -> u64 {
        self.made.start
    }

    /// The pegs that the remainders 0, 1 and 2 stand for.
    pub fn pegs(&self) -> [Peg; 3] {
        self.pegs
    }

    #[inline]
    fn move_number(&self, k: u64) -> Move {
        let disk = self.tower.disk(k.trailing_zeros() as u16 + 1);
        let from = (k & (k - 1)) % 3;
        // At 64 disks the formula's `+ 1` would overflow, so the table is turned by one instead.
        let before_to = (k | (k - 1)) % 3;
        Move { disk, from: self.pegs[from as usize], to: self.pegs_after[before_to as usize] }
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        self.made.next().map(|made| self.move_number(made + 1))
    }

    fn nth(&mut self, skipped: usize) -> Option<Move> {
        self.made.nth(skipped).map(|made| self.move_number(made + 1))
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.made.size_hint()
    }
}
