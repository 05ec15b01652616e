//! The bit trick, tuned. It departs from the textbook form in four ways:
//!
//! 1. The counter numbers only the moves of disks 3 and up. Between two of those, disks 1 and 2
//!    make three moves, which are written out.
//! 2. Those three moves and the larger one go to the sink as one batch.
//! 3. There is no remainder by 3. The two small disks go round the pegs, one step for each count,
//!    so renaming the pegs keeps track of `k % 3`. That leaves `low % 3`, which is 1 for an odd
//!    disk and 2 for an even one.
//! 4. The loop is unrolled three times, which makes 12 moves a pass. The names then come full circle,
//!    so the small disks' moves are the same in every pass, and the compiler prepares them once.
//!
//! The counter still says which larger disk moves, and which way.

use hanoi_core::{Move, Peg, Sink, Textbook};

/// Moves disks 1 to `n`, for `n` of 2 or more.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    // The two small disks are about to go from `a` to `c`.
    let (mut a, mut b, mut c) = if n % 2 == 1 { (from, to, spare) } else { (from, spare, to) };
    let last: u64 = (1 << (n - 2)) - 1;
    let mut k = 0;
    loop {
        for _ in 0..3 {
            let [first, second, third] = Move::of_two_disks(a, b, c);
            if k == last {
                return sink.push_batch([first, second, third]);
            }
            k += 1;
            let disk = k.trailing_zeros() as u16 + 3;
            let (from, to) = if disk % 2 == 1 { (a, b) } else { (b, a) };
            sink.push_batch([first, second, third, Move { disk, from, to }])?;
            (a, b, c) = (c, a, b);
        }
    }
}

/// Solves by counting in binary, tuned for speed.
#[derive(Clone, Copy, Debug)]
pub struct BitsTuned;

impl Textbook for BitsTuned {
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
