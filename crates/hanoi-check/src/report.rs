//! What a check finds.

use hanoi_core::{Labels, Position, Puzzle};
use hanoi_plan::MoveCount;

use crate::{Cause, Mistake};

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

/// A place in the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Counted from 1.
    pub number: u64,
    /// An excerpt, with control characters escaped.
    pub text: String,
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
    /// The stated count: the first wrong one, if there are several.
    pub count: Option<Count>,
    /// The mistaken programs that print just this.
    pub mistakes: Vec<Mistake>,
    /// How many titles, prompts and remarks stand around the moves.
    pub remarks: u64,
    /// What was assumed or passed over in reading, for the reader to confirm.
    pub notes: Vec<String>,
}

impl Report {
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
        self.illegal.is_none()
            && self.position == self.puzzle.goal()
            && MoveCount::from(self.moves) <= self.fewest
    }
}
