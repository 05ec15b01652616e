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
//! So the solver names the pegs once, counts `k` from 1 to 2^n - 1, and makes move `k` for each.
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

mod moves;
mod tuned;

use hanoi_core::{Move, Peg, Sink, Textbook, Tower};
pub use moves::Moves;
pub use tuned::BitsTuned;

/// Moves disks 1 to `n`, for `n` up to 63.
/// Each move goes into `sink`, and a `?` stops the run if the sink fails.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    let pegs = name_the_pegs(n, from, spare, to);
    // A book would write `for k in 1..1 << n`, but Rust 1.95 compiles that to two or three more
    // instructions a move. In binary, the last k, which is 2^n - 1, is n ones.
    let last = u64::MAX >> (64 - n);
    let mut k = 0;
    while k < last {
        k += 1;
        sink.push(move_number(k, &pegs))?;
    }
    Ok(())
}

/// The pegs that the remainders 0, 1 and 2 stand for.
#[inline]
fn name_the_pegs(n: u16, from: Peg, spare: Peg, to: Peg) -> [Peg; 3] {
    if n % 2 == 1 { [from, spare, to] } else { [from, to, spare] }
}

#[inline]
fn move_number(k: u64, pegs: &[Peg; 3]) -> Move {
    let disk = k.trailing_zeros() + 1;
    let from = (k & (k - 1)) % 3;
    let to = ((k | (k - 1)) + 1) % 3;
    Move { disk: disk as u16, from: pegs[from as usize], to: pegs[to as usize] }
}

/// Solves by counting in binary.
#[derive(Clone, Copy, Debug)]
pub struct Bits;

impl Textbook for Bits {
    fn hanoi<S: Sink>(
        n: u16,
        from: Peg,
        spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        match n {
            Tower::MAX_HEIGHT => in_two_halves(n, from, spare, to, sink),
            _ => hanoi(n, from, spare, to, sink),
        }
    }
}

/// The formula's `+ 1` reaches 2^n, which at 64 disks is one too many for a `u64`.
/// One step of the recursion leaves two towers that fit.
fn in_two_halves<S: Sink>(
    n: u16,
    from: Peg,
    spare: Peg,
    to: Peg,
    sink: &mut S,
) -> Result<(), S::Error> {
    hanoi(n - 1, from, to, spare, sink)?;
    sink.push(Move { disk: n, from, to })?;
    hanoi(n - 1, spare, from, to, sink)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// No test can wait for the second half of 64 disks, so the same code runs on fewer.
    #[test]
    fn two_halves_make_the_same_moves_as_the_whole() {
        for n in 2..=9 {
            let (mut whole, mut halves) = (Vec::new(), Vec::new());
            let Ok(()) = hanoi(n, Peg::A, Peg::B, Peg::C, &mut whole);
            let Ok(()) = in_two_halves(n, Peg::A, Peg::B, Peg::C, &mut halves);
            assert_eq!(halves, whole, "{n} disks");
        }
    }
}
