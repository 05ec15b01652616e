//! Playing what was read, and judging it.
//!
//! [`split`] cuts the reader's events into runs, [`single`] judges one run, and [`outcome`] picks the run to report.

mod count;
mod outcome;
mod paragraphs;
mod replay;
mod single;
pub(crate) mod split;

use hanoi_core::Puzzle;
use hanoi_plan::fewest_moves;

use crate::MAX_DISKS;

/// The length of a shortest solution on the puzzle's pegs, or `u64::MAX` if it is longer.
fn length_of(disks: u32, puzzle: Puzzle) -> u64 {
    // Beyond the limit of a check, a count would only take time to find.
    let count = fewest_moves(disks.min(MAX_DISKS.into()), puzzle.pegs().len());
    count.ok().and_then(|count| count.to_u64()).unwrap_or(u64::MAX)
}
