//! The recursion, with one thing wrong; and a stack of jobs that does the same.

use hanoi_core::{Peg, Puzzle};

use super::Printed;
use crate::cause::Cause::{self, *};

/// A statement of the function's body. Its numbers pick from the caller's `[from, spare, to]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Action {
    Call([usize; 3]),
    Print([usize; 2]),
    Omitted,
}
use Action::{Call, Omitted, Print};

const FIRST: Action = Call([0, 2, 1]);
const MOVE: Action = Print([0, 2]);
const SECOND: Action = Call([1, 0, 2]);
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Recursion {
    pub(super) cause: Cause,
    pub(super) detail: Option<&'static str>,
    body: [Action; 3],
    /// What it does for one disk.
    base: Option<Action>,
    /// Whether it heads for the spare peg, when n is even and when it is odd.
    misses: [bool; 2],
}

impl Recursion {
    /// In the order of their causes. Those with one wrong call come before those with two.
    pub(super) fn mistaken() -> Vec<Self> {
        let (body, base, misses) = ([FIRST, MOVE, SECOND], Some(MOVE), [false; 2]);
        let right = |cause| Self { cause, detail: None, body, base, misses };
        let with = |cause, detail, body| Self { detail: Some(detail), body, ..right(cause) };
        let printing =
            |cause, print| Self { body: [FIRST, print, SECOND], base: Some(print), ..right(cause) };
        let calls = ORDERS.map(Call);
        let [firsts, seconds] =
            [FIRST, SECOND].map(|right| calls.iter().filter(move |&&call| call != right));

        // A loop that knows only one way round the pegs misses at every other n.
        let parities = [[true, true], [true, false], [false, true]];
        let mut all = Vec::from(parities.map(|misses| Self { misses, ..right(WrongTarget) }));
        all.push(printing(FromToSwapped, Print([2, 0])));
        all.push(Self { body: [calls[0], MOVE, calls[0]], ..right(PegsNotPermuted) });
        let call = |detail, first, second| with(WrongCallArguments, detail, [first, MOVE, second]);
        all.extend(
            firsts.clone().map(|&one| call("The first recursive call is wrong.", one, SECOND)),
        );
        all.extend(
            seconds.clone().map(|&one| call("The second recursive call is wrong.", FIRST, one)),
        );
        let both = firsts.flat_map(|first| seconds.clone().map(move |second| (*first, *second)));
        all.extend(
            both.skip(1).map(|(one, two)| call("Both recursive calls are wrong.", one, two)),
        );
        all.push(with(MoveOutOfOrder, "It comes before both.", [MOVE, FIRST, SECOND]));
        all.push(with(MoveOutOfOrder, "It comes after both.", [FIRST, SECOND, MOVE]));
        all.push(with(
            MoveOutOfOrder,
            "Only the base case prints a move.",
            [FIRST, Omitted, SECOND],
        ));
        all.push(Self { base: None, ..right(MissingBaseMove) });
        for wrong in [[0, 1], [1, 2]].map(|pegs| printing(WrongPegsPrinted, Print(pegs))) {
            // The base case may have a print statement of its own.
            all.extend([wrong, Self { base, ..wrong }, Self { body, ..wrong }]);
        }
        // A stack does its jobs last first, so those pushed in the order of the calls run backwards.
        all.push(Self { body: [SECOND, MOVE, FIRST], ..right(PushedInCallOrder) });
        all
    }

    pub(super) fn run(self, puzzle: Puzzle) -> Printed {
        let (n, from, to) = (puzzle.disks(), puzzle.from(), puzzle.to());
        let first = if self.misses[usize::from(n % 2)] { FIRST } else { Call(ORDERS[0]) };
        let to_do = vec![(first, n, [from, Peg::spare(from, to), to])];
        Box::new(Running { program: self, to_do })
    }
}

/// A mistaken program under way. It yields the pegs that it prints.
struct Running {
    program: Recursion,
    /// Each statement, with the n that a call is given, and the pegs of its caller.
    to_do: Vec<(Action, u16, [Peg; 3])>,
}

impl Iterator for Running {
    type Item = (Peg, Peg);

    fn next(&mut self) -> Option<(Peg, Peg)> {
        loop {
            let (statement, n, pegs) = self.to_do.pop()?;
            let (body, pegs) = match statement {
                Print([from, to]) => return Some((pegs[from], pegs[to])),
                Omitted => continue,
                Call(_) if n == 0 => continue,
                Call(order) if n == 1 => (self.program.base.as_slice(), order.map(|at| pegs[at])),
                Call(order) => (&self.program.body[..], order.map(|at| pegs[at])),
            };
            self.to_do.extend(body.iter().rev().map(|&statement| (statement, n - 1, pegs)));
        }
    }
}
