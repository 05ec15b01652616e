//! The four solvers, run side by side.

use hanoi_core::{Move, Peg, Position, Puzzle, Tower};
use hanoi_greedy::Rating;
use hanoi_output::Labels;
use hanoi_stack::Frame;

use crate::calls::Calls;
use crate::{Error, check_legible};

/// One solution, from the first peg to the last, with each solver's state at every move.
pub struct Recording {
    pub(crate) tower: Tower,
    pub(crate) labels: Labels,
    pub(crate) start: Position,
    pub(crate) calls: Calls,
    pub(crate) moments: Vec<Moment>,
}

/// A move, and how each solver came to it.
pub(crate) struct Moment {
    pub(crate) made: Move,
    pub(crate) after: Position,
    /// Its place in [`Calls::all`].
    pub(crate) call: usize,
    /// The stack just before the move; its top frame makes it.
    pub(crate) frames: Vec<Frame>,
    pub(crate) counter: Counter,
    /// What greedy weighed; empty when it opened a new disk instead.
    pub(crate) candidates: Vec<(Move, Rating)>,
}

pub(crate) struct Counter {
    pub(crate) k: u64,
    /// The pegs that the remainders 0, 1 and 2 stand for.
    pub(crate) pegs: [Peg; 3],
}

impl Counter {
    /// The two numbers whose remainders are the pegs.
    pub(crate) fn terms(&self) -> [u64; 2] {
        [self.k & (self.k - 1), (self.k | (self.k - 1)) + 1]
    }
}

impl Recording {
    /// The most disks that can be recorded.
    pub const MAX_DISKS: u16 = 12;

    /// Runs the solvers on this many disks.
    pub fn new(disks: u16, labels: Labels) -> Result<Self, Error> {
        check_legible("a trace", disks, Self::MAX_DISKS)?;
        let puzzle = Puzzle::new(disks, Peg::A, Peg::C).expect("twelve disks make a puzzle");
        let tower = puzzle.tower().expect("twelve disks make a tower");
        let calls = Calls::of(tower);
        let mut stack = hanoi_stack::Moves::new(tower);
        let mut bits = hanoi_bits::Moves::new(tower);
        let mut greedy = hanoi_greedy::Moves::new(tower);
        let mut position = puzzle.start();

        let moments = calls.moves.iter().map(|&(made, call)| {
            let frames = stack.waiting().to_vec();
            let candidates =
                if greedy.is_gathered() { Vec::new() } else { greedy.candidates().collect() };
            assert_eq!(
                [stack.next(), bits.next(), greedy.next()],
                [Some(made); 3],
                "the solvers agree"
            );
            position.apply(made).expect("the solvers obey the rules");
            let counter = Counter { k: bits.k(), pegs: bits.pegs() };
            Moment { made, after: position.clone(), call, frames, counter, candidates }
        });
        Ok(Self { moments: moments.collect(), tower, labels, start: puzzle.start(), calls })
    }

    /// The number of the last move. Step `k` is the moment after move `k`; step 0 is the start.
    pub fn last_step(&self) -> usize {
        self.moments.len()
    }

    pub(crate) fn disks(&self) -> u16 {
        self.tower.height()
    }

    /// The move that leads to `step`, unless that is the start.
    pub(crate) fn moment(&self, step: usize) -> Option<&Moment> {
        self.moments.get(step.checked_sub(1)?)
    }

    pub(crate) fn position(&self, step: usize) -> &Position {
        self.moment(step).map_or(&self.start, |moment| &moment.after)
    }

    pub(crate) fn check_step(&self, step: usize) -> Result<(), Error> {
        let last = self.last_step();
        if step > last { Err(Error::NoSuchStep { step, last }) } else { Ok(()) }
    }
}
