//! The recursive solver's calls, as heard through its hooks.

use std::convert::Infallible;

use hanoi_core::{Move, Peg, Sink, Solver, Tower};
use hanoi_recursive::Recursive;

/// Every call makes exactly one move, so a call is known by the number of its move.
pub(crate) struct Call {
    pub(crate) n: u16,
    pub(crate) pegs: [Peg; 3],
    pub(crate) depth: usize,
    /// The caller's place in [`Calls::all`].
    pub(crate) parent: Option<usize>,
    pub(crate) step: usize,
}

pub(crate) enum Event {
    Call(usize),
    Move(usize),
}

#[derive(Default)]
pub(crate) struct Calls {
    /// In the order in which they began.
    pub(crate) all: Vec<Call>,
    pub(crate) events: Vec<Event>,
    /// Each move, and the call that made it.
    pub(crate) moves: Vec<(Move, usize)>,
    under_way: Vec<usize>,
}

impl Calls {
    pub(crate) fn of(tower: Tower) -> Self {
        let mut calls = Self::default();
        let Ok(()) = Recursive.solve(tower, &mut calls);
        calls
    }

    /// The first call, and so on down to this one.
    pub(crate) fn path_to(&self, call: usize) -> Vec<&Call> {
        let upwards = std::iter::successors(Some(call), |&at| self.all[at].parent);
        let mut path: Vec<_> = upwards.map(|at| &self.all[at]).collect();
        path.reverse();
        path
    }
}

impl Sink for Calls {
    type Error = Infallible;

    fn push(&mut self, next: Move) -> Result<(), Infallible> {
        let &call = self.under_way.last().expect("a move is made inside a call");
        self.moves.push((next, call));
        self.all[call].step = self.moves.len();
        self.events.push(Event::Move(call));
        Ok(())
    }

    fn on_call(&mut self, n: u16, pegs: [Peg; 3]) {
        let (depth, parent) = (self.under_way.len(), self.under_way.last().copied());
        self.under_way.push(self.all.len());
        self.events.push(Event::Call(self.all.len()));
        self.all.push(Call { n, pegs, depth, parent, step: 0 });
    }

    fn on_return(&mut self) {
        self.under_way.pop();
    }
}
