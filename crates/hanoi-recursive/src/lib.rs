//! The recursive solver: trust that a smaller tower can be moved.
//!
//! # The idea
//!
//! Before the largest disk can go from `from` to `to`, every other disk must be out of its
//! way, on `spare`. So a tower of `n` disks moves in three steps:
//!
//! 1. move the top `n - 1` disks from `from` to `spare`;
//! 2. move disk `n` from `from` to `to`;
//! 3. move those `n - 1` disks from `spare` to `to`.
//!
//! Steps 1 and 3 are the same puzzle, one disk smaller, with the pegs in other roles.
//! A tower of one disk is the base case: it simply moves. Two disks, from A to C:
//!
//! ```text
//! hanoi(2, from A, spare B, to C)
//!     hanoi(1, from A, spare C, to B)     disk 1: A -> B
//!                                         disk 2: A -> C
//!     hanoi(1, from B, spare A, to C)     disk 1: B -> C
//! ```
//!
//! The first call swaps `spare` with `to`; the second swaps `spare` with `from`.
//!
//! # The cost
//!
//! One call a move, and never more than `n` calls under way. Stopping at zero disks would be
//! shorter to write, but it doubles the number of calls, so the recursion stops at one.
//!
//! ```
//! use hanoi_core::{Peg::*, Solver, Tower};
//!
//! let moves = hanoi_recursive::Recursive.to_vec(Tower::new(2, A, C)?)?;
//! let pegs: Vec<_> = moves.iter().map(|m| (m.from, m.to)).collect();
//! assert_eq!(pegs, [(A, B), (A, C), (B, C)]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod tuned;

use hanoi_core::{Move, Peg, Sink, Textbook};
pub use tuned::RecursiveTuned;

/// Moves disks 1 to `n`. Each move goes into `sink`, and a `?` stops the run if the sink fails.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    if n == 1 {
        return sink.push(Move { disk: 1, from, to });
    }
    hanoi(n - 1, from, to, spare, sink)?;
    sink.push(Move { disk: n, from, to })?;
    hanoi(n - 1, spare, from, to, sink)
}

/// Solves by recursion.
#[derive(Clone, Copy, Debug)]
pub struct Recursive;

impl Textbook for Recursive {
    fn hanoi<S: Sink>(
        n: u16,
        from: Peg,
        spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        hanoi(n, from, spare, to, sink)
    }
}
