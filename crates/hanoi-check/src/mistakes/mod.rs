//! Mistaken programs. A mistake is named when its program would print exactly what was read.

mod counts;
mod recursions;
mod repeats;

use hanoi_core::{Move, Peg, Puzzle, Tower};

use crate::{Cause, Report};
use counts::Miscount;
use recursions::{Recursion, Running};
use repeats::Repeats;

/// One particular mistaken program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake(Program);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Program {
    Count(Miscount),
    Moves(Recursion),
    Repeats,
}

impl Mistake {
    /// The kind of mistake that it makes.
    pub fn cause(&self) -> Cause {
        match self.0 {
            Program::Count(miscount) => miscount.cause(),
            Program::Moves(recursion) => recursion.cause(),
            Program::Repeats => Cause::RepeatedOutput,
        }
    }

    /// Where in the program it lies, if the cause leaves that open.
    pub fn detail(&self) -> Option<&'static str> {
        match self.0 {
            Program::Moves(recursion) => recursion.detail(),
            _ => None,
        }
    }

    /// Whether the same program could have printed another run, be that right or wrong.
    pub fn agrees_with(&self, other: &Report) -> bool {
        match (self.0, &other.count) {
            (Program::Count(miscount), Some(count)) => {
                miscount.prints(&count.text, other.puzzle.disks())
            }
            (Program::Count(_), None) => true,
            _ if other.is_count_only() => true,
            (Program::Moves(recursion), _) if other.has_right_moves() => {
                recursion.run(other.puzzle).eq(shortest(other.puzzle).map(|m| (m.from, m.to)))
            }
            _ => other.has_right_moves() || other.mistakes.contains(self),
        }
    }

    pub(crate) fn in_count(text: &str, disks: u16) -> impl Iterator<Item = Self> {
        Miscount::all()
            .filter(move |miscount| miscount.prints(text, disks) && miscount.shows_at(disks))
            .map(|m| Self(Program::Count(m)))
    }
}

/// The shortest solution, as far as any input can reach. A taller tower opens like one of
/// 63 or 64 disks, whichever has its parity.
pub(crate) fn shortest(puzzle: Puzzle) -> hanoi_bits::Moves {
    solution_of(puzzle.disks().min(Tower::MAX_HEIGHT - puzzle.disks() % 2), puzzle)
}

/// The moves of a tower of any height, between the puzzle's pegs.
fn solution_of(height: u16, puzzle: Puzzle) -> hanoi_bits::Moves {
    hanoi_bits::Moves::new(
        Tower::new(height, puzzle.from(), puzzle.to()).expect("the puzzle has three pegs"),
    )
}

/// The mistaken programs that have printed the same moves as the input so far.
pub(crate) struct Suspects {
    recursions: Vec<Running>,
    repeats: Repeats,
}

impl Suspects {
    /// Begins after this many moves of the shortest solution.
    pub(crate) fn after(right_moves: u64, puzzle: Puzzle) -> Self {
        let recursions = Recursion::mistaken().map(|recursion| recursion.run(puzzle)).collect();
        let mut suspects = Self { recursions, repeats: Repeats::new(puzzle) };
        for (_, Move { from, to, .. }) in (0..right_moves).zip(shortest(puzzle)) {
            suspects.see(Some((from, to)));
        }
        suspects
    }

    /// Takes the next move; `None` is one between pegs that do not exist.
    pub(crate) fn see(&mut self, pegs: Option<(Peg, Peg)>) {
        self.recursions.retain_mut(|running| pegs.is_some() && running.next() == pegs);
        self.repeats.see(pegs);
    }

    /// Those that also end here.
    pub(crate) fn finish(self) -> impl Iterator<Item = Mistake> {
        let ended = self.recursions.into_iter().filter_map(|mut running| {
            running.next().is_none().then_some(Program::Moves(running.program))
        });
        ended.chain(self.repeats.fits().then_some(Program::Repeats)).map(Mistake)
    }
}
