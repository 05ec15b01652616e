//! The explicit-stack solver: the recursion, with its bookkeeping in plain sight.
//!
//! # The idea
//!
//! While a recursive call waits for its first half to finish, the machine remembers its
//! arguments. Here a [`Frame`] on a `Vec` remembers them instead:
//!
//! 1. *Go down.* While the job in hand has any disks, push it and turn to its first half.
//!    A job of no disks is never pushed.
//! 2. *Stop* if the stack is empty.
//! 3. *Pop* a frame and make its move.
//! 4. *Turn* to that frame's second half, and go back to step 1. Nothing follows the second
//!    half, so the frame need not be kept.
//!
//! The first half of the job `(n, from, spare, to)` is `(n - 1, from, to, spare)`, and its second
//! half is `(n - 1, spare, from, to)`.
//!
//! Two disks, from A to C:
//!
//! ```text
//! push (2, A to C), push (1, A to B)
//! pop  (1, A to B)                        disk 1: A -> B
//! pop  (2, A to C)                        disk 2: A -> C
//! push (1, B to C), pop it                disk 1: B -> C
//! ```
//!
//! # The cost
//!
//! One push and one pop a move. Each frame is for fewer disks than the one below it, so the
//! stack is never deeper than `n`. Unlike the recursion, it can pause: see [`Moves`].
//!
//! ```
//! use hanoi_core::{Peg::*, Tower};
//!
//! let pegs: Vec<_> = hanoi_stack::Moves::new(Tower::new(2, A, C)?).map(|m| (m.from, m.to)).collect();
//! assert_eq!(pegs, [(A, B), (A, C), (B, C)]);
//! # Ok::<(), hanoi_core::Error>(())
//! ```

mod moves;

use hanoi_core::{Move, Peg, Sink, Textbook};
pub use moves::Moves;

/// Moves disks 1 to `n`. Each move goes into `sink`, and a `?` stops the run if the sink fails.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    let mut waiting = Vec::with_capacity(n.into());
    go_down(&mut waiting, n, from, spare, to);
    while let Some(Frame { n, from, spare, to }) = waiting.pop() {
        sink.push(Move { disk: n, from, to })?;
        go_down(&mut waiting, n - 1, spare, from, to);
    }
    Ok(())
}

/// Pushes a call, its first half, that one's first half, and so on down to one disk.
#[inline]
fn go_down(waiting: &mut Vec<Frame>, mut n: u16, from: Peg, mut spare: Peg, mut to: Peg) {
    while n > 0 {
        waiting.push(Frame { n, from, spare, to });
        (n, spare, to) = (n - 1, to, spare);
    }
}

/// The arguments of one call of the recursion.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Frame {
    /// How many disks to move.
    pub n: u16,
    /// Where they are.
    pub from: Peg,
    /// The peg that is free to use.
    pub spare: Peg,
    /// Where they go.
    pub to: Peg,
}

/// Solves with an explicit stack.
#[derive(Clone, Copy, Debug)]
pub struct Stack;

impl Textbook for Stack {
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
