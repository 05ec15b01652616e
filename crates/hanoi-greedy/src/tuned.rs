//! The greedy solver, tuned. In place of the parity search it follows the classic rule: the smallest
//! disk goes round the pegs, and every other move is the only legal one that leaves it alone.
//!
//! 1. Disks 1 and 2 go round together, in three moves that are written out.
//! 2. Those three moves and the next larger one go to the sink as one batch.
//! 3. A pile is a set of bits, so the smaller of two top disks is the lowest bit in either pile.
//! 4. The loop is unrolled three times, which makes 12 moves a pass. The small disks have then
//!    visited every peg, so their moves are the same in every pass.
//!
//! Every larger move is still read from the disks that lie on the pegs.

use hanoi_core::{Move, Peg, Sink, Textbook};

/// A peg, with its disks from disk 3 up. Bit 0 is disk 3.
#[derive(Clone, Copy)]
struct Pile {
    peg: Peg,
    disks: u64,
}

/// Moves disks 1 to `n`, for `n` of 2 or more.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    let start = Pile { peg: from, disks: (1 << (n - 2)) - 1 };
    let [spare, target] = [spare, to].map(|peg| Pile { peg, disks: 0 });
    // The two small disks are about to go from `a` to `c`.
    let (mut a, mut b, mut c) =
        if n % 2 == 1 { (start, target, spare) } else { (start, spare, target) };
    loop {
        for _ in 0..3 {
            let [first, second, third] = Move::of_two_disks(a.peg, b.peg, c.peg);
            // They now cover `c`, so the only other legal move is between `a` and `b`.
            let uncovered = a.disks | b.disks;
            if uncovered == 0 {
                return sink.push_batch([first, second, third]);
            }
            let smaller_top = lowest_bit(uncovered);
            let disk = uncovered.trailing_zeros() as u16 + 3;
            let (from, to) =
                if a.disks & smaller_top != 0 { (a.peg, b.peg) } else { (b.peg, a.peg) };
            sink.push_batch([first, second, third, Move { disk, from, to }])?;

            // The disk leaves one pile, and joins the other.
            a.disks ^= smaller_top;
            b.disks ^= smaller_top;
            (a, b, c) = (c, a, b);
        }
    }
}

#[inline]
fn lowest_bit(bits: u64) -> u64 {
    bits & bits.wrapping_neg()
}

/// Solves by simulating the pegs, tuned for speed.
#[derive(Clone, Copy, Debug)]
pub struct GreedyTuned;

impl Textbook for GreedyTuned {
    fn hanoi<S: Sink>(
        n: u16,
        from: Peg,
        spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        match n {
            1 => sink.push(Move { disk: 1, from, to }),
            _ => hanoi(n, from, spare, to, sink),
        }
    }
}
