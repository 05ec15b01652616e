//! Traces, pictures and a player.
//!
//! Nothing here solves the puzzle. A [`Recording`] runs a real solver and notes its
//! moves and its state, and everything else is drawn from that. The player also lets the
//! reader move the disks, and takes the moves still needed from `hanoi-plan`.
//!
//! ```
//! use hanoi_draw::Recording;
//! use hanoi_core::Labels;
//!
//! let worksheet = Recording::new(2, Labels::Letters)?.worksheet();
//! assert!(worksheet.starts_with("hanoi(2, from=A, spare=B, to=C)"));
//! # Ok::<(), hanoi_draw::Error>(())
//! ```

mod calls;
mod distances;
mod figures;
mod frame;
mod page;
mod recording;
mod towers;
mod trace;
mod view;
mod words;

/// For the study guide's own figures. It is not part of the API, and may change.
#[doc(hidden)]
pub mod canvas;

pub use recording::Recording;
pub use towers::towers;

/// Why something cannot be drawn.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The drawing would be too large to read.
    #[error("{what} is legible for at most {limit} disks, not {disks}")]
    TooManyDisks {
        /// What was to be drawn.
        what: &'static str,
        /// The number asked for.
        disks: u16,
        /// The most that it takes.
        limit: u16,
    },
    /// The solution ends before this move.
    #[error("there is no move {step}: the last is move {last}")]
    NoSuchStep {
        /// The move asked for.
        step: usize,
        /// The last one there is.
        last: usize,
    },
    /// This solver's moves are not those of the recursion.
    #[error("{0} does not make the shortest solution's moves, so no call tree shows them")]
    NoCallTree(&'static str),
}

fn check_legible(what: &'static str, disks: u16, limit: u16) -> Result<(), Error> {
    if disks > limit { Err(Error::TooManyDisks { what, disks, limit }) } else { Ok(()) }
}
