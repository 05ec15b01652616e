//! The explicit-stack solver: the recursion, with its bookkeeping in plain sight.
//!
//! # The idea
//!
//! While a recursive call waits for its first half to finish, the machine remembers its
//! arguments. Here a [`Frame`] on a `Vec` remembers them instead:
//!
//! 1. *Go down.* While the job in hand has more than one disk, push it and turn to its first half.
//! 2. *Move* the one disk that is left in hand. This is the recursion's base case.
//! 3. *Pop* a frame and make its move, or stop if the stack is empty.
//! 4. *Turn* to that frame's second half, and go back to step 1. Nothing follows the second
//!    half, so the frame need not be kept.
//!
//! The first half of the job `(n, from, spare, to)` is `(n - 1, from, to, spare)`, and its second
//! half is `(n - 1, spare, from, to)`.
//!
//! Two disks, from A to C:
//!
//! ```text
//! push (2, A to C), hold (1, A to B)      disk 1: A -> B
//! pop  (2, A to C)                        disk 2: A -> C
//! hold (1, B to C)                        disk 1: B -> C
//! ```
//!
//! # The cost
//!
//! One push and one pop for every two moves. Stopping at zero disks would double them, as it
//! doubles the recursion's calls. Each frame is for fewer disks than the one below it, so the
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
mod tuned;

use hanoi_core::{Move, Peg, Sink, Textbook};
pub use moves::Moves;
pub use tuned::StackTuned;

/// Moves disks 1 to `n`. Each move goes into `sink`, and a `?` stops the run if the sink fails.
fn hanoi<S: Sink>(n: u16, from: Peg, spare: Peg, to: Peg, sink: &mut S) -> Result<(), S::Error> {
    let (mut n, mut from, mut spare, mut to) = (n, from, spare, to);
    let mut waiting = Vec::with_capacity(n.into());
    loop {
        while n > 1 {
            waiting.push(Frame { n, from, spare, to });
            (n, spare, to) = (n - 1, to, spare);
        }
        sink.push(Move { disk: 1, from, to })?;
        let Some(frame) = waiting.pop() else { return Ok(()) };
        // With no `let`, this assigns each field of the frame to the variable of the same name.
        Frame { n, from, spare, to } = frame;
        sink.push(Move { disk: n, from, to })?;
        (n, from, spare) = (n - 1, spare, from);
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
