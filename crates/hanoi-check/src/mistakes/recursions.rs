//! The recursion, with one thing wrong.

use hanoi_core::{Peg, Puzzle};

use crate::Cause;

/// Which of the caller's `[from, spare, to]` a call is given, in that order.
type Arguments = [usize; 3];

const UNCHANGED: Arguments = [0, 1, 2];
const FIRST: Arguments = [0, 2, 1];
const SECOND: Arguments = [1, 0, 2];
const ORDERS: [Arguments; 6] = [UNCHANGED, FIRST, SECOND, [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Recursion {
    WrongTarget,
    Backwards,
    Calls(Arguments, Arguments),
    MoveFirst,
    MoveLast,
    SilentBase,
}

impl Recursion {
    /// In the order of their causes. Those with one wrong call come before those with two.
    pub(super) fn mistaken() -> impl Iterator<Item = Self> {
        let mut calls: Vec<_> =
            ORDERS.into_iter().flat_map(|first| ORDERS.map(|second| (first, second))).collect();
        calls.retain(|&pair| pair != (FIRST, SECOND));
        calls.sort_by_key(|&pair| {
            (pair != (UNCHANGED, UNCHANGED), pair.0 != FIRST && pair.1 != SECOND)
        });
        [Self::WrongTarget, Self::Backwards]
            .into_iter()
            .chain(calls.into_iter().map(|(first, second)| Self::Calls(first, second)))
            .chain([Self::MoveFirst, Self::MoveLast, Self::SilentBase])
    }

    pub(super) fn cause(self) -> Cause {
        match self {
            Self::WrongTarget => Cause::WrongTarget,
            Self::Backwards => Cause::FromToSwapped,
            Self::Calls(UNCHANGED, UNCHANGED) => Cause::PegsNotPermuted,
            Self::Calls(..) => Cause::WrongCallArguments,
            Self::MoveFirst | Self::MoveLast => Cause::MoveOutOfOrder,
            Self::SilentBase => Cause::MissingBaseMove,
        }
    }

    pub(super) fn detail(self) -> Option<&'static str> {
        match self {
            Self::Calls(UNCHANGED, UNCHANGED) => None,
            Self::Calls(FIRST, _) => Some("The second recursive call is wrong."),
            Self::Calls(_, SECOND) => Some("The first recursive call is wrong."),
            Self::Calls(..) => Some("Both recursive calls are wrong."),
            Self::MoveFirst => Some("It comes before both."),
            Self::MoveLast => Some("It comes after both."),
            _ => None,
        }
    }

    pub(super) fn run(self, puzzle: Puzzle) -> Running {
        let (from, to) = (puzzle.from(), puzzle.to());
        let spare = Peg::spare(from, to);
        let pegs = if self == Self::WrongTarget { [from, to, spare] } else { [from, spare, to] };
        Running { program: self, to_do: vec![Task::Call(puzzle.disks(), pegs)] }
    }
}

/// A mistaken program under way. It yields the pegs that it prints.
pub(super) struct Running {
    pub(super) program: Recursion,
    to_do: Vec<Task>,
}

#[derive(Clone, Copy)]
enum Task {
    Call(u16, [Peg; 3]),
    Print(Peg, Peg),
}

impl Running {
    fn body(&self, n: u16, pegs: [Peg; 3]) -> [Task; 3] {
        let call = |arguments: Arguments| Task::Call(n - 1, arguments.map(|role| pegs[role]));
        let print = Task::Print(pegs[0], pegs[2]);
        match self.program {
            Recursion::Backwards => [call(FIRST), Task::Print(pegs[2], pegs[0]), call(SECOND)],
            Recursion::Calls(first, second) => [call(first), print, call(second)],
            Recursion::MoveFirst => [print, call(FIRST), call(SECOND)],
            Recursion::MoveLast => [call(FIRST), call(SECOND), print],
            Recursion::WrongTarget | Recursion::SilentBase => [call(FIRST), print, call(SECOND)],
        }
    }
}

impl Iterator for Running {
    type Item = (Peg, Peg);

    fn next(&mut self) -> Option<(Peg, Peg)> {
        let base = u16::from(self.program == Recursion::SilentBase);
        loop {
            match self.to_do.pop()? {
                Task::Print(from, to) => return Some((from, to)),
                Task::Call(n, pegs) if n > base => {
                    self.to_do.extend(self.body(n, pegs).into_iter().rev())
                }
                Task::Call(..) => {}
            }
        }
    }
}
