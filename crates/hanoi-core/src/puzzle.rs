use crate::{Error, Peg, Position, Tower};

/// The task: take every disk from one peg to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    disks: u16,
    pegs: usize,
    from: Peg,
    to: Peg,
}

impl Puzzle {
    /// The classic puzzle, on three pegs.
    pub fn new(disks: u16, from: Peg, to: Peg) -> Result<Self, Error> {
        Self::with_pegs(disks, 3, from, to)
    }

    /// A puzzle on 3 to 9 pegs.
    pub fn with_pegs(disks: u16, pegs: usize, from: Peg, to: Peg) -> Result<Self, Error> {
        let rightmost = from.max(to);
        if disks > Position::MAX_DISKS {
            Err(Error::TooManyDisks { disks: disks.into(), limit: Position::MAX_DISKS.into() })
        } else if !(3..=Peg::ALL.len()).contains(&pegs) {
            Err(Error::PegCount(pegs))
        } else if rightmost.index() >= pegs {
            Err(Error::NoSuchPeg { peg: rightmost, pegs })
        } else if from == to {
            Err(Error::SamePeg(from))
        } else {
            Ok(Self { disks, pegs, from, to })
        }
    }

    /// How many disks there are.
    pub const fn disks(self) -> u16 {
        self.disks
    }

    /// All its pegs, from left to right.
    pub fn pegs(self) -> &'static [Peg] {
        &Peg::ALL[..self.pegs]
    }

    /// Where the disks begin.
    pub const fn from(self) -> Peg {
        self.from
    }

    /// Where the disks must end.
    pub const fn to(self) -> Peg {
        self.to
    }

    /// The position before the first move.
    pub fn start(self) -> Position {
        Position::stacked(self.disks, self.pegs, self.from)
    }

    /// The position after the last move.
    pub fn goal(self) -> Position {
        Position::stacked(self.disks, self.pegs, self.to)
    }

    /// The whole puzzle as one job for a solver, using a single spare peg.
    pub fn tower(self) -> Result<Tower, Error> {
        Tower::of_disks(1, self.disks, [self.from, Peg::spare(self.from, self.to), self.to])
    }
}
