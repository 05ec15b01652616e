use crate::{Move, Peg};

/// Where every disk lies. Only legal moves can change it.
///
/// As text, each peg's disks are listed from the bottom up, with `/` between pegs: `3/2,1/`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) piles: Vec<Vec<u16>>,
}

/// The rule that a move breaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum IllegalMove {
    /// One of its pegs is not in the puzzle.
    #[error("there is no peg {0}")]
    NoSuchPeg(Peg),
    /// It begins and ends on this peg.
    #[error("a disk must move to another peg")]
    SamePeg(Peg),
    /// It takes from this peg, which is empty.
    #[error("there is no disk on peg {0}")]
    EmptyPeg(Peg),
    /// It puts a disk on a smaller one.
    #[error("disk {disk} cannot lie on the smaller disk {onto}")]
    OntoSmaller {
        /// The disk that moves.
        disk: u16,
        /// The disk it would cover.
        onto: u16,
    },
    /// It names a disk that is not on top of its peg.
    #[error("the move names disk {named}, but the top disk there is {top}")]
    WrongDisk {
        /// The disk that the move names.
        named: u16,
        /// The disk that is really there.
        top: u16,
    },
}

impl Position {
    /// The most disks that a position holds.
    pub const MAX_DISKS: u16 = 10_000;

    pub(crate) fn stacked(disks: u16, pegs: usize, on: Peg) -> Self {
        let mut piles = vec![Vec::new(); pegs];
        piles[on.index()].extend((1..=disks).rev());
        Self { piles }
    }

    /// How many disks there are in all.
    pub fn disks(&self) -> u16 {
        self.piles.iter().map(|pile| pile.len() as u16).sum()
    }

    /// All its pegs, from left to right.
    pub fn pegs(&self) -> &'static [Peg] {
        &Peg::ALL[..self.piles.len()]
    }

    /// The disks on a peg, from the bottom up.
    #[inline]
    pub fn pile(&self, peg: Peg) -> &[u16] {
        self.piles.get(peg.index()).map_or(&[], Vec::as_slice)
    }

    /// The peg of each disk, from disk 1 up.
    pub fn places(&self) -> Vec<Peg> {
        let mut places = vec![Peg::A; self.disks().into()];
        for &peg in self.pegs() {
            self.pile(peg).iter().for_each(|&disk| places[usize::from(disk) - 1] = peg);
        }
        places
    }

    /// Moves the top disk of `from` to `to`, if the rules allow it.
    #[inline]
    pub fn play(&mut self, from: Peg, to: Peg) -> Result<Move, IllegalMove> {
        if from.max(to).index() >= self.piles.len() {
            return Err(IllegalMove::NoSuchPeg(from.max(to)));
        }
        if from == to {
            return Err(IllegalMove::SamePeg(from));
        }
        let &disk = self.pile(from).last().ok_or(IllegalMove::EmptyPeg(from))?;
        if let Some(&onto) = self.pile(to).last()
            && onto < disk
        {
            return Err(IllegalMove::OntoSmaller { disk, onto });
        }
        self.piles[from.index()].pop();
        self.piles[to.index()].push(disk);
        Ok(Move { disk, from, to })
    }

    /// Like [`play`](Self::play), for a move that must also name the right disk.
    #[inline]
    pub fn apply(&mut self, Move { disk, from, to }: Move) -> Result<(), IllegalMove> {
        match self.pile(from).last() {
            Some(&top) if top != disk => Err(IllegalMove::WrongDisk { named: disk, top }),
            _ => self.play(from, to).map(drop),
        }
    }
}
