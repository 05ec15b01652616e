//! The recursion, tuned. It departs from the textbook form in three ways:
//!
//! 1. The base case is two disks, whose three moves are written out. That saves three calls in four.
//! 2. Those three moves go to the sink as one batch.
//! 3. The caller tests for the base case, so a tower of two disks costs no call at all.
//!
//! Every larger disk is still moved by a call of its own.

use hanoi_core::{Move, Peg, Sink, Textbook};

/// Moves disks 1 to `n`, for `n` of 3 or more.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    tower(n - 1, from, to, spare, sink)?;
    sink.push(Move { disk: n, from, to })?;
    tower(n - 1, spare, from, to, sink)
}

/// The same, for `n` of 2 or more. It is inlined, which puts its test in the caller.
#[inline(always)]
fn tower<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    match n {
        2 => sink.push_batch(Move::of_two_disks(from, spare, to)),
        _ => hanoi(n, from, spare, to, sink),
    }
}

/// Solves by recursion, tuned for speed.
#[derive(Clone, Copy, Debug)]
pub struct RecursiveTuned;

impl Textbook for RecursiveTuned {
    fn hanoi<S: Sink>(
        n: u16,
        from: Peg,
        spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        match n {
            1 => sink.push(Move { disk: 1, from, to }),
            _ => tower(n, from, spare, to, sink),
        }
    }
}
