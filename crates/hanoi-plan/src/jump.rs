//! From a move's number to the position after it, and back.
//!
//! Disk n moves at step 2^(n-1), so the top bit of k says whether it has moved. If not, the smaller
//! disks are on their way to the spare peg; if so, on their way from it. The lower bits say how
//! far they have come, in the same way.

use hanoi_core::{Move, Position, Puzzle};
use num_bigint::BigUint;

use crate::count::all_ones;
use crate::{Error, MoveCount, require_three};

/// A point in the shortest solution.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Moment {
    /// The move just made; none at the start.
    pub last_move: Option<Move>,
    /// The position after it.
    pub position: Position,
    /// How many moves are still to come.
    pub remaining: MoveCount,
}

/// Move `k` of a three-peg puzzle, and the position after it, in one step a disk.
pub fn at(puzzle: Puzzle, MoveCount(k): &MoveCount) -> Result<Moment, Error> {
    require_three(puzzle.pegs())?;
    if k.bits() > puzzle.disks().into() {
        return Err(Error::PastTheEnd(puzzle.disks()));
    }
    let (mut piles, mut last_move) = (vec![Vec::new(); 3], None);
    let (mut from, mut to) = (puzzle.from(), puzzle.to());
    for disk in (1..=puzzle.disks()).rev() {
        let spare = hanoi_core::Peg::spare(from, to);
        if k.bit(u64::from(disk) - 1) {
            piles[to.index()].push(disk);
            last_move = Some(Move { disk, from, to });
            from = spare;
        } else {
            piles[from.index()].push(disk);
            to = spare;
        }
    }
    let position = Position::from_piles(piles).expect("each disk was placed once, largest first");
    Ok(Moment { last_move, position, remaining: MoveCount(all_ones(puzzle.disks().into()) - k) })
}

/// The `k` after which the shortest solution stands in `position`; `None` if it never does.
pub fn step_of(puzzle: Puzzle, position: &Position) -> Result<Option<MoveCount>, Error> {
    require_three(puzzle.pegs())?;
    require_three(position.pegs())?;
    if position.disks() != puzzle.disks() {
        return Err(Error::DifferentDisks(position.disks(), puzzle.disks()));
    }
    let mut k = BigUint::ZERO;
    let (mut from, mut to) = (puzzle.from(), puzzle.to());
    for (bit, peg) in position.places().into_iter().enumerate().rev() {
        let spare = hanoi_core::Peg::spare(from, to);
        if peg == spare {
            return Ok(None);
        }
        k.set_bit(bit as u64, peg == to);
        (from, to) = if peg == to { (spare, to) } else { (from, spare) };
    }
    Ok(Some(MoveCount(k)))
}
