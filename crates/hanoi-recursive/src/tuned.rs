//! The recursion, tuned. It departs from the textbook form in three ways:
//!
//! 1. The three moves of the two smallest disks are written out.
//! 2. Each call is also given the move that follows its tower, so that every batch has four moves.
//! 3. The calls for two and three disks are inlined, so the base case is four disks, and makes 16 moves.

use hanoi_core::{Move, Peg, Sink, Textbook};

/// Moves disks 1 to `n`, for `n` of 4 or more, and then makes the move `next`.
fn hanoi<S: Sink>(
    n: u16,
    from: Peg,
    spare: Peg,
    to: Peg,
    next: Move,
    sink: &mut S,
) -> Result<(), S::Error> {
    if n == 4 {
        three_disks(from, to, spare, Move { disk: 4, from, to }, sink)?;
        return three_disks(spare, from, to, next, sink);
    }
    hanoi(n - 1, from, to, spare, Move { disk: n, from, to }, sink)?;
    hanoi(n - 1, spare, from, to, next, sink)
}

#[inline(always)]
fn three_disks<S: Sink>(
    from: Peg,
    spare: Peg,
    to: Peg,
    next: Move,
    sink: &mut S,
) -> Result<(), S::Error> {
    two_disks(from, to, spare, Move { disk: 3, from, to }, sink)?;
    two_disks(spare, from, to, next, sink)
}

#[inline(always)]
fn two_disks<S: Sink>(
    from: Peg,
    spare: Peg,
    to: Peg,
    next: Move,
    sink: &mut S,
) -> Result<(), S::Error> {
    let [first, second, third] = Move::of_two_disks(from, spare, to);
    sink.push_batch([first, second, third, next])
}

/// Solves by recursion, tuned for speed.
#[derive(Clone, Copy, Debug)]
pub struct RecursiveTuned;

impl Textbook for RecursiveTuned {
    /// No move follows the whole tower, so its second half comes back here.
    fn hanoi<S: Sink>(
        n: u16,
        from: Peg,
        spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        let largest = Move { disk: n, from, to };
        match n {
            1 => return sink.push(largest),
            2 => return sink.push_batch(Move::of_two_disks(from, spare, to)),
            3 => two_disks(from, to, spare, largest, sink)?,
            4 => three_disks(from, to, spare, largest, sink)?,
            _ => hanoi(n - 1, from, to, spare, largest, sink)?,
        }
        Self::hanoi(n - 1, spare, from, to, sink)
    }
}
