//! What a check finds.

use hanoi_core::{Labels, Position, Puzzle};
use hanoi_plan::{MoveCount, fewest_moves};

use crate::cause::Cause;
use crate::line::Line;
use crate::mistakes::loops::MOVES_TO_SHOW_A_PATTERN;
use crate::mistakes::mistake::{Mistake, Program};

/// The first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Verdict {
    /// A move breaks a rule.
    Illegal,
    /// The moves are legal, but do not reach the goal.
    Unsolved,
    /// The stated number of moves is wrong.
    WrongCount,
    /// The goal is reached, with moves to spare.
    Suboptimal,
    /// Nothing is wrong.
    Optimal,
}

impl Verdict {
    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        match self {
            Self::Illegal => "illegal",
            Self::Unsolved => "unsolved",
            Self::WrongCount => "wrong-count",
            Self::Suboptimal => "suboptimal",
            Self::Optimal => "optimal",
        }
    }
}

/// A move that should not have been made.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct BadMove {
    /// Its place among the moves, counted from 1.
    pub number: u64,
    /// Where it stands in the input.
    pub line: Line,
    /// What is wrong with it.
    pub reason: String,
}

/// The number of moves, as the input states it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Count {
    /// The number as written, without any grouping.
    pub text: String,
    /// The line that it stands on.
    pub line: u64,
    /// Whether moves come before it.
    pub follows_moves: bool,
    /// Whether it is the fewest moves, or the true length of a longer solution.
    pub is_right: bool,
}

/// The result of a check.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Report {
    /// The puzzle that was checked.
    pub puzzle: Puzzle,
    /// The verdict.
    pub verdict: Verdict,
    /// How many moves are listed.
    pub moves: u64,
    /// The length of the shortest solution; above three pegs, of Frame and Stewart's.
    pub fewest: MoveCount,
    /// How the pegs were read.
    pub labels: Labels,
    /// The position after the last legal move.
    pub position: Position,
    /// The first illegal move.
    pub illegal: Option<BadMove>,
    /// The first legal move that leaves the shortest solution, on three pegs.
    pub detour: Option<BadMove>,
    /// The stated count: the first wrong one, if there are several. A wrong number is only taken
    /// for the count where words call it that, or where it stands alone or above bare pairs.
    pub count: Option<Count>,
    /// The mistaken programs that print just this.
    pub mistakes: Vec<Mistake>,
    /// How many titles, prompts and other lines stand around the moves.
    pub other_lines: u64,
    /// How the text was read, and what was skipped, for the reader to confirm.
    pub notes: Vec<String>,
}

impl Report {
    /// Before the first move.
    pub(crate) fn new(puzzle: Puzzle, labels: Labels) -> Self {
        let fewest = fewest_moves(puzzle.disks().into(), puzzle.pegs().len());
        Self {
            puzzle,
            verdict: Verdict::Unsolved,
            moves: 0,
            fewest: fewest.expect("the puzzle is within the limits"),
            labels,
            position: puzzle.start(),
            illegal: None,
            detour: None,
            count: None,
            mistakes: Vec::new(),
            other_lines: 0,
            notes: Vec::new(),
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        let arrived = self.position.pile(self.puzzle.to()).len();
        self.illegal.is_none() && arrived == usize::from(self.puzzle.disks())
    }

    /// The causes behind its [`mistakes`](Self::mistakes), each once.
    pub fn causes(&self) -> Vec<Cause> {
        let mut causes: Vec<_> = self.mistakes.iter().map(Mistake::cause).collect();
        causes.dedup();
        causes
    }

    /// Whether there is a count and no moves, so that only the count was judged.
    pub fn is_count_only(&self) -> bool {
        self.moves == 0 && self.count.is_some()
    }

    /// Whether the moves are a shortest solution, whatever the count says.
    pub fn has_right_moves(&self) -> bool {
        self.is_solved() && MoveCount::from(self.moves) <= self.fewest
    }
}

impl Mistake {
    /// Whether the same program could have printed another run, be that right or wrong.
    pub fn agrees_with(&self, other: &Report) -> bool {
        match (self.0, &other.count) {
            (Program::Count(miscount), Some(count)) => {
                miscount.prints(&count.text, other.puzzle.disks())
            }
            (Program::Count(_), None) => true,
            _ if other.is_count_only() => true,
            _ if other.has_right_moves() => self.solves(other.puzzle),
            (Program::FixedCycle | Program::Undoes, _) if other.moves < MOVES_TO_SHOW_A_PATTERN => {
                true
            }
            (Program::OtherSize(_), _) => other.causes().contains(&Cause::OtherSize),
            _ => other.mistakes.contains(self),
        }
    }
}
