//! One solver's own moves, played out on the pegs.

use hanoi_core::{Labels, Move, Peg, Position, Puzzle, Solver, Tower};
use hanoi_solvers::Algorithm;

use crate::view::View;
use crate::{Error, check_legible};

/// What one solver does to take a tower from the first peg to the last, right or wrong.
pub struct Recording {
    pub(crate) algorithm: Algorithm,
    pub(crate) tower: Tower,
    pub(crate) labels: Labels,
    pub(crate) start: Position,
    pub(crate) moments: Vec<Moment>,
    /// Why these moves are not the solution, if they are not.
    pub(crate) flaw: Option<String>,
    pub(crate) view: Option<View>,
}

pub(crate) struct Moment {
    pub(crate) made: Move,
    /// An illegal move leaves the position as it was.
    pub(crate) after: Position,
}

impl Recording {
    /// The most disks that can be recorded.
    pub const MAX_DISKS: u16 = 12;

    /// Runs the recursive solver on this many disks.
    pub fn new(disks: u16, labels: Labels) -> Result<Self, Error> {
        Self::of(Algorithm::Recursive, disks, labels)
    }

    /// Runs this solver. The recording ends at an illegal move, or at twice the moves needed.
    pub fn of(algorithm: Algorithm, disks: u16, labels: Labels) -> Result<Self, Error> {
        check_legible("a trace", disks, Self::MAX_DISKS)?;
        Ok(Self::record(algorithm, &algorithm, disks, labels))
    }

    fn record(algorithm: Algorithm, solver: &impl Solver, disks: u16, labels: Labels) -> Self {
        let puzzle = Puzzle::new(disks, Peg::A, Peg::C).expect("twelve disks make a puzzle");
        let tower = puzzle.tower().expect("twelve disks make a tower");
        let needed = tower.move_count() as usize;
        let (mut position, mut moments) = (puzzle.start(), Vec::new());
        let ending = solver.solve(tower, &mut |made| {
            let played = position.apply(made);
            moments.push(Moment { made, after: position.clone() });
            match played {
                Err(rule) => Err(format!("Move {} is illegal: {rule}.", moments.len())),
                Ok(()) if moments.len() > 2 * needed => Err("It was stopped here.".into()),
                Ok(()) => Ok(()),
            }
        });
        let flaw = match ending {
            Err(flaw) => Some(flaw),
            Ok(()) if position != puzzle.goal() => Some("It ends with the puzzle unsolved.".into()),
            Ok(()) if moments.len() > needed => Some(format!("The fewest moves are {needed}.")),
            Ok(()) => None,
        };
        let start = puzzle.start();
        let mut recording = Self { algorithm, tower, labels, start, moments, flaw, view: None };
        recording.view = View::of(&recording);
        recording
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

#[cfg(test)]
mod tests {
    use hanoi_core::Sink;

    use super::*;

    /// Makes these moves of disk 1, whatever it is asked.
    struct Scripted(Vec<(Peg, Peg)>);

    impl Solver for Scripted {
        fn solve<S: Sink>(&self, _: Tower, sink: &mut S) -> Result<(), S::Error> {
            self.0.iter().try_for_each(|&(from, to)| sink.push(Move { disk: 1, from, to }))
        }
    }

    #[test]
    fn a_wrong_solver_is_shown_making_its_own_moves() {
        use Peg::{A, B, C};
        for &algorithm in Algorithm::ALL {
            for (moves, last_move, flaw) in [
                (vec![(A, B)], "disk 1, A -> B", "It ends with the puzzle unsolved."),
                (vec![(A, B), (B, C)], "disk 1, B -> C", "The fewest moves are 1."),
                (
                    vec![(B, C), (A, C)],
                    "disk 1, B -> C",
                    "Move 1 is illegal: there is no disk on peg 2.",
                ),
                ([(A, B), (B, A)].repeat(99), "disk 1, A -> B", "It was stopped here."),
            ] {
                let recording = Recording::record(algorithm, &Scripted(moves), 1, Labels::Letters);
                let trace = recording.trace();
                assert!(trace.ends_with(&format!("{last_move}\n{flaw}\n")), "{trace}");
                let frame = recording.frame(recording.last_step(), 200, 50).unwrap();
                for picture in [frame.concat(), recording.html().replace('→', "->")] {
                    assert!(picture.contains(last_move) && picture.contains(flaw), "{picture}");
                    assert!(!picture.contains("A -> C"), "{picture}");
                }
                assert_eq!(recording.tree_svg(), Err(Error::NoCallTree(algorithm.name())));
            }
        }
    }
}
