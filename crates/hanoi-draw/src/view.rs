//! A solver's inner state at each move.
//!
//! A view is watched in a run of its own. It is kept only if that run makes the very moves that
//! were recorded, so it can never explain a move that the solver did not make.

use hanoi_core::{Move, Peg};
use hanoi_greedy::Rating;
use hanoi_solvers::Algorithm;
use hanoi_stack::Frame;

use crate::Recording;
use crate::calls::Calls;

/// The stack just before each move. Its top frame makes the move.
pub(crate) type Stacks = Vec<Vec<Frame>>;
/// The pegs that the remainders 0, 1 and 2 stand for.
pub(crate) type Remainders = [Peg; 3];
/// What greedy weighed before a move; empty when it opened a new disk instead.
pub(crate) type Candidates = Vec<(Move, Rating)>;

pub(crate) enum View {
    Calls(Calls),
    Stacks(Stacks),
    Counter(Remainders),
    Candidates(Vec<Candidates>),
}

impl View {
    pub(crate) fn of(recording: &Recording) -> Option<Self> {
        match recording.algorithm {
            Algorithm::Recursive => recording.calls().map(Self::Calls),
            Algorithm::Stack => recording.stacks().map(Self::Stacks),
            Algorithm::Bits => recording.remainders().map(Self::Counter),
            Algorithm::Greedy => recording.candidates().map(Self::Candidates),
            // Any other solver gets the towers and its moves.
            _ => None,
        }
    }
}

impl Recording {
    pub(crate) fn calls(&self) -> Option<Calls> {
        let calls = self.flaw.is_none().then(|| Calls::of(self.tower))?;
        self.watch(calls.moves.iter().map(|&(made, _)| made), |_| ())?;
        Some(calls)
    }

    pub(crate) fn stacks(&self) -> Option<Stacks> {
        self.watch(hanoi_stack::Moves::new(self.tower), |stack| stack.waiting().to_vec())
    }

    pub(crate) fn remainders(&self) -> Option<Remainders> {
        let counter = hanoi_bits::Moves::new(self.tower);
        self.watch(counter.clone(), |_| ()).map(|_| counter.pegs())
    }

    pub(crate) fn candidates(&self) -> Option<Vec<Candidates>> {
        self.watch(hanoi_greedy::Moves::new(self.tower), |greedy| {
            if greedy.is_gathered() { Vec::new() } else { greedy.candidates().collect() }
        })
    }

    /// The state of `moves` before each move, if they are the recorded moves and those are right.
    fn watch<Moves: Iterator<Item = Move>, State>(
        &self,
        mut moves: Moves,
        state: impl Fn(&Moves) -> State,
    ) -> Option<Vec<State>> {
        if self.flaw.is_some() {
            return None;
        }
        let states = self.moments.iter().map(|moment| {
            let before = state(&moves);
            (moves.next() == Some(moment.made)).then_some(before)
        });
        states.collect()
    }
}
