//! A shortest way between any two positions.
//!
//! Disks larger than the largest that differs never need to move. That one moves once, with the
//! smaller disks gathered on the third peg; or twice, by way of the third peg, which can be
//! shorter when the smaller disks already lie where that needs them.

use hanoi_core::{Move, Peg, Position, Step, Tower};
use num_bigint::BigUint;

use crate::count::all_ones;
use crate::{Error, MoveCount, Plan, require_three};

/// The fewest moves that lead from one three-peg position to another.
pub fn distance(from: &Position, to: &Position) -> Result<MoveCount, Error> {
    Ok(MoveCount(Route::shortest(from, to)?.map(|route| route.length()).unwrap_or_default()))
}

impl Plan {
    /// A shortest way between two three-peg positions, if it has fewer than 2^64 moves.
    pub fn between(from: &Position, to: &Position) -> Result<Self, Error> {
        match Route::shortest(from, to)? {
            None => Ok(Self::of_steps(Vec::new())),
            Some(route) if route.length().bits() > 64 => Err(Error::TooLongToList),
            Some(route) => Ok(Self::of_steps(route.steps()?)),
        }
    }
}

/// An outline of the shortest way to gather the disks at `places` into a tower on `target`: the
/// first move of each disk that is not where the larger ones need it, largest disk first.
///
/// These are not all the moves. They are played smallest first, and each is followed by the whole
/// tower of smaller disks, so each stands for 2^(disk-1) moves.
fn gathering(places: &[Peg], mut target: Peg) -> Vec<Move> {
    let mut moves = Vec::new();
    for (index, &peg) in places.iter().enumerate().rev() {
        if peg != target {
            moves.push(Move { disk: index as u16 + 1, from: peg, to: target });
            target = Peg::spare(peg, target);
        }
    }
    moves
}

/// Gather the smaller disks, move the largest that differs, and scatter them: gathering backwards.
struct Route {
    gather: Vec<Move>,
    largest: Move,
    moves_twice: bool,
    scatter: Vec<Move>,
}

impl Route {
    /// `None` if the positions are the same.
    fn shortest(start: &Position, end: &Position) -> Result<Option<Self>, Error> {
        require_three(start.pegs())?;
        require_three(end.pegs())?;
        if start.disks() != end.disks() {
            return Err(Error::DifferentDisks(start.disks(), end.disks()));
        }
        let (start, end) = (start.places(), end.places());
        let Some(index) = (0..start.len()).rfind(|&index| start[index] != end[index]) else {
            return Ok(None);
        };
        let (from, to) = (start[index], end[index]);
        let route = |moves_twice, before, after| Self {
            gather: gathering(&start[..index], before),
            largest: Move { disk: index as u16 + 1, from, to },
            moves_twice,
            scatter: gathering(&end[..index], after),
        };
        let third = Peg::spare(from, to);
        Ok([route(false, third, third), route(true, to, from)].into_iter().min_by_key(Self::length))
    }

    fn length(&self) -> BigUint {
        let cost = |moves: &[Move]| {
            let mut cost = BigUint::ZERO;
            moves.iter().for_each(|single| cost.set_bit(u64::from(single.disk) - 1, true));
            cost
        };
        let middle = if self.moves_twice {
            all_ones(usize::from(self.largest.disk) - 1) + 2_u8
        } else {
            1_u8.into()
        };
        cost(&self.gather) + middle + cost(&self.scatter)
    }

    fn steps(&self) -> Result<Vec<Step>, Error> {
        let above = |disk: u16, from, to| Tower::new(disk - 1, from, to).map(Step::Tower);
        let step = |disk, from, to| Step::Move(Move { disk, from, to });
        let mut steps = Vec::new();
        for &Move { disk, from, to } in self.gather.iter().rev() {
            steps.extend([step(disk, from, to), above(disk, Peg::spare(from, to), to)?]);
        }
        let Move { disk, from, to } = self.largest;
        let third = Peg::spare(from, to);
        if self.moves_twice {
            steps.extend([step(disk, from, third), above(disk, to, from)?, step(disk, third, to)]);
        } else {
            steps.push(step(disk, from, to));
        }
        for &Move { disk, from, to } in &self.scatter {
            steps.extend([above(disk, to, Peg::spare(from, to))?, step(disk, to, from)]);
        }
        Ok(steps)
    }
}
