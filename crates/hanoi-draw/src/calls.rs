//! The recursive solver's calls.

use hanoi_core::{Move, Peg, Tower};

/// Every call makes exactly one move, so a call is known by the number of its move.
pub(crate) struct Call {
    pub(crate) n: u16,
    pub(crate) pegs: [Peg; 3],
    pub(crate) depth: usize,
    /// The caller's place in [`Calls::all`].
    pub(crate) parent: Option<usize>,
    pub(crate) step: usize,
}

#[derive(Default)]
pub(crate) struct Calls {
    /// In the order in which they began.
    pub(crate) all: Vec<Call>,
    /// Each move, and the call that made it.
    pub(crate) moves: Vec<(Move, usize)>,
}

impl Calls {
    pub(crate) fn of(tower: Tower) -> Self {
        let mut calls = Self::default();
        calls.record(tower, None);
        calls
    }

    fn record(&mut self, tower: Tower, parent: Option<usize>) {
        let Some((first_half, largest, second_half)) = tower.split() else { return };
        let (call, depth) = (self.all.len(), parent.map_or(0, |at| self.all[at].depth + 1));
        let step = self.moves.len() + first_half.move_count() as usize + 1;
        self.all.push(Call { n: tower.height(), pegs: tower.pegs(), depth, parent, step });

        self.record(first_half, Some(call));
        self.moves.push((largest, call));
        self.record(second_half, Some(call));
    }

    /// The first call, and so on down to this one.
    pub(crate) fn path_to(&self, call: usize) -> Vec<&Call> {
        let upwards = std::iter::successors(Some(call), |&at| self.all[at].parent);
        let mut path: Vec<_> = upwards.map(|at| &self.all[at]).collect();
        path.reverse();
        path
    }
}
