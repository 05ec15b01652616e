//! More pegs, by the method of Frame and Stewart.
//!
//! Park some of the small disks on a free peg, using every peg. Move the rest with one peg fewer.
//! Bring the parked disks back on top. Taking the best number to park is minimal for four pegs
//! (Bousch, 2014), and presumed minimal for more.

use std::iter;
use std::sync::LazyLock;

use hanoi_core::{Move, Peg, Puzzle, Step, Tower};
use num_bigint::BigUint;

use crate::count::all_ones;
use crate::{Error, MoveCount};

/// The most disks that a [`Plan`](crate::Plan) takes on more than three pegs.
pub const MAX_LISTED_DISKS: u16 = 1000;

/// The most disks that [`fewest_moves`] takes.
pub const MAX_COUNTED_DISKS: u32 = 1_000_000;

/// The length of the Frame-Stewart solution on 3 to 9 pegs: minimal for three and four pegs,
/// and presumed minimal for more.
pub fn fewest_moves(disks: u32, pegs: usize) -> Result<MoveCount, Error> {
    Puzzle::with_pegs(0, pegs, Peg::A, Peg::B)?;
    if disks > MAX_COUNTED_DISKS {
        return Err(hanoi_core::Error::TooManyDisks { disks, limit: MAX_COUNTED_DISKS }.into());
    }
    Ok(MoveCount(if pegs == 3 {
        all_ones(disks as usize)
    } else {
        sum_of_costs(disks.into(), pegs as u64)
    }))
}

/// Each further disk costs a power of two, and 2^t is the cost of C(t + pegs - 3, t) disks.
///
/// A disk is either parked, at twice its cost on these pegs, or left, at its cost on one peg fewer.
/// Neither list of costs ever falls, so the best split takes the cheapest of both.
fn sum_of_costs(mut disks: u64, pegs: u64) -> BigUint {
    let (mut total, mut t, mut at_this_cost) = (BigUint::ZERO, 0, 1);
    while disks > 0 {
        let counted = disks.min(at_this_cost);
        total += BigUint::from(counted) << t;
        disks -= counted;
        t += 1;
        at_this_cost = at_this_cost * (t + pegs - 3) / t;
    }
    total
}

/// The fewest moves, and how many disks to park for that.
type Split = (u64, u16);

/// For each number of pegs from three, the best split of each number of disks.
static SPLITS: LazyLock<Vec<Vec<Split>>> = LazyLock::new(|| {
    // Lengths past 64 bits saturate; they are never the best.
    let three = (0..=MAX_LISTED_DISKS).map(|n| (!u64::MAX.unbounded_shl(n.into()), 0)).collect();
    let rows = iter::successors(Some(three), |fewer: &Vec<_>| Some(with_one_more_peg(fewer)));
    rows.take(Peg::ALL.len() - 2).collect()
});

fn with_one_more_peg(fewer: &[Split]) -> Vec<Split> {
    let mut row: Vec<Split> = vec![(0, 0)];
    for n in 1..fewer.len() {
        let cost = |parked: usize| fewer[n - parked].0.saturating_add(2 * row[parked].0);
        // One more disk is either left or parked, so only two splits can be the best.
        let choices = (row[n - 1].1.into()..n).take(2);
        row.extend(choices.map(|parked| (cost(parked), parked as u16)).min());
    }
    row
}

/// A run of disks to move, with one or more free pegs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Job {
    smallest: u16,
    height: u16,
    from: Peg,
    to: Peg,
    /// A bit for each free peg.
    free: u16,
}

fn bit(peg: Peg) -> u16 {
    1 << peg.index()
}

impl Job {
    pub(crate) fn whole(puzzle: Puzzle) -> Self {
        let (from, to) = (puzzle.from(), puzzle.to());
        let all: u16 = puzzle.pegs().iter().copied().map(bit).sum();
        Self { smallest: 1, height: puzzle.disks(), from, to, free: all - bit(from) - bit(to) }
    }

    fn best_split(self) -> Split {
        SPLITS[self.free.count_ones() as usize - 1][usize::from(self.height)]
    }

    pub(crate) fn move_count(self) -> u64 {
        self.best_split().0
    }

    fn first_free(self) -> Peg {
        Peg::ALL[self.free.trailing_zeros() as usize]
    }

    /// The job as one step, if it has no use for a fourth peg.
    pub(crate) fn as_step(self) -> Option<Step> {
        let Self { smallest, height, from, to, free } = self;
        if height == 1 {
            return Some(Step::Move(Move { disk: smallest, from, to }));
        }
        (height == 0 || free.count_ones() == 1).then(|| {
            let tower = Tower::of_disks(smallest, height, [from, self.first_free(), to]);
            Step::Tower(tower.expect("a best split leaves no tower of over 64 disks"))
        })
    }

    pub(crate) fn split(self) -> [Self; 3] {
        let Self { smallest, height, from, to, free } = self;
        let (parked, park) = (self.best_split().1, self.first_free());
        let others = free - bit(park);
        [
            Self { height: parked, to: park, free: others + bit(to), ..self },
            Self { smallest: smallest + parked, height: height - parked, free: others, ..self },
            Self { height: parked, from: park, free: others + bit(from), ..self },
        ]
    }
}
