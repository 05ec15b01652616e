//! The explicit stack, tuned. It departs from the textbook form in four ways:
//!
//! 1. The three moves of the two smallest disks are written out.
//! 2. Each job also has the move that follows its tower, so that every batch has four moves.
//! 3. The stack is an array, so nothing is allocated, and a job is packed into eight bytes.
//! 4. The halves of a job of four disks are done at once, so they stay in local variables.
//!    One pass of the loop then makes 16 moves.

use hanoi_core::{Move, Peg, Sink, Textbook, Tower};

/// A tower of `n` disks to move, for `n` of 2 or more, and the move that comes `next`.
#[derive(Clone, Copy)]
struct Job {
    n: u8,
    pegs: [Peg; 3],
    next: Move,
}

/// Does a job of four disks or more.
fn hanoi<S: Sink>(mut job: Job, sink: &mut S) -> Result<(), S::Error> {
    let mut waiting = [job; Tower::MAX_HEIGHT as usize];
    let mut depth = 0;
    loop {
        while job.n > 4 {
            [job, waiting[depth]] = job.halves();
            depth += 1;
        }
        for half in &job.halves() {
            for quarter in &half.halves() {
                sink.push_batch(quarter.batch())?;
            }
        }
        if depth == 0 {
            return Ok(());
        }
        depth -= 1;
        job = waiting[depth];
    }
}

impl Job {
    #[inline]
    fn halves(self) -> [Self; 2] {
        let Self { n, pegs: [from, spare, to], next } = self;
        [
            Self { n: n - 1, pegs: [from, to, spare], next: Move { disk: n.into(), from, to } },
            Self { n: n - 1, pegs: [spare, from, to], next },
        ]
    }

    /// The four moves of a job of two disks.
    #[inline]
    fn batch(self) -> [Move; 4] {
        let [from, spare, to] = self.pegs;
        let [first, second, third] = Move::of_two_disks(from, spare, to);
        [first, second, third, self.next]
    }
}

/// Solves with an explicit stack, tuned for speed.
#[derive(Clone, Copy, Debug)]
pub struct StackTuned;

impl Textbook for StackTuned {
    fn hanoi<S: Sink>(
        n: u16,
        mut from: Peg,
        mut spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        if n == 1 {
            return sink.push(Move { disk: 1, from, to });
        }
        // No move follows the whole tower, so each disk from the largest down gets a job of its own.
        for disk in (3..=n).rev() {
            let job =
                Job { n: disk as u8 - 1, pegs: [from, to, spare], next: Move { disk, from, to } };
            match job.n {
                2 => sink.push_batch(job.batch())?,
                3 => job.halves().iter().try_for_each(|half| sink.push_batch(half.batch()))?,
                _ => hanoi(job, sink)?,
            }
            (from, spare) = (spare, from);
        }
        sink.push_batch(Move::of_two_disks(from, spare, to))
    }
}
