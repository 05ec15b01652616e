//! What a reading takes for granted, where the text leaves it open.

use hanoi_core::Puzzle;

use super::names::Names;
use crate::report::Verdict;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Assumption {
    /// The names allow several orders, and this one suits the moves best.
    MovesGiveThePegOrder,
    /// The names have a well-known order, as `L`, `M` and `R` do.
    NamesGiveThePegOrder,
    /// No known word says which way the disk goes.
    WordOrderGivesDirection,
    DestinationComesFirst,
    /// No word says that the number is a disk.
    NumberIsTheDisk,
    DisksCountFromZero,
    DisksCountFromLargest,
    /// The lines speak of several disks, but nothing looks more like the moves.
    CallsAreMoves,
    /// The `A -> C` in `Goal: A -> C` is no move.
    TitlesAreNoMoves,
    /// The `3 2` in a recurring `Left: 3 2` is no move.
    StatesAreNoMoves,
    /// The values right after `from` and `to` are the pegs, though two others make a solution.
    WordsMarkThePegs,
    /// The pegs' names are as they seem, though they may be what is left of bytes that did not decode.
    NamesAreWhole,
    /// The commonest names are the pegs, though other names stand in their places too.
    OtherNamesAreNoPegs,
}

impl Assumption {
    /// What the user should be told. A safe assumption is only mentioned where blame rests on it.
    pub(crate) fn note(self, names: &Names, puzzle: Puzzle, verdict: Verdict) -> Option<String> {
        let is_illegal = verdict == Verdict::Illegal;
        let note = match self {
            Self::MovesGiveThePegOrder => &format!("{} {}", names.ends(puzzle), names.doubt()),
            Self::NamesGiveThePegOrder if is_illegal || verdict == Verdict::Unsolved => {
                &format!("{} That is the usual order of these names.", names.ends(puzzle))
            }
            Self::DestinationComesFirst => "The moves were read as naming their destination first.",
            Self::DisksCountFromZero => "The disks were read as counted from 0, not from 1.",
            Self::DisksCountFromLargest => "The disks were read as counted from the largest.",
            Self::WordOrderGivesDirection if is_illegal => {
                "Only the order of the words shows each direction."
            }
            Self::NumberIsTheDisk if is_illegal => {
                "A number was read as the disk; no word says so."
            }
            Self::CallsAreMoves if is_illegal => {
                "What was read as moves may be a trace of the calls."
            }
            _ => return None,
        };
        Some(note.to_owned())
    }
}
