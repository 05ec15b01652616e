//! What the first few rows of a run show about all of them.

use hanoi_core::{Peg, Puzzle};

use crate::read::{Label, Row};

/// Enough rows to tell a title from a move, and steps from disks.
pub(super) const OPENING_ROWS: usize = 8;

/// What the number beside the pegs is.
#[derive(Clone, Copy, PartialEq)]
enum Number {
    Step,
    Disk,
    /// The row is really from, to, disk.
    FromPeg,
}

#[derive(Clone, Copy)]
pub(super) struct Layout {
    number: Number,
    pub(super) disks_count_from_zero: bool,
    extras: u8,
    /// The base case may be worded differently from the other moves.
    pub(super) wordings: [u32; 2],
}

impl Layout {
    pub(super) fn of(opening: &[Row]) -> Option<Self> {
        let &Row { extras, wording, .. } = opening.first()?;
        let numbers_are = |values: [u32; 3]| {
            opening.iter().zip(values).all(|(row, value)| row.number == Some(value))
        };
        let ends_in_disks =
            opening.iter().map(|row| row.to).take(3).eq([1, 2, 1].map(Label::Digit));
        let number = match extras {
            1 if numbers_are([1, 2, 3]) || numbers_are([0, 1, 2]) => Number::Step,
            1 if wording == 0
                && ends_in_disks
                && !numbers_are([1, 2, 1])
                && !numbers_are([0, 1, 0]) =>
            {
                Number::FromPeg
            }
            _ => Number::Disk,
        };
        let wordings = [wording, opening.get(1).map_or(wording, |second| second.wording)];
        let layout = Self { number, disks_count_from_zero: false, extras, wordings };
        Some(Self { disks_count_from_zero: layout.read(&opening[0]).2 == Some(0), ..layout })
    }

    /// The row's pegs, and its disk if it names one.
    #[inline]
    pub(super) fn read(self, row: &Row) -> (Label, Label, Option<u32>) {
        match (self.number, row.number, row.to) {
            (Number::FromPeg, Some(from @ ..10), Label::Digit(disk)) => {
                (Label::Digit(from as u8), row.from, Some(disk.into()))
            }
            _ => {
                let disk = row.disk.or(row.number.filter(|_| self.number == Number::Disk));
                (
                    row.from,
                    row.to,
                    disk.map(|disk| disk.saturating_add(self.disks_count_from_zero.into())),
                )
            }
        }
    }

    /// Among bare numbers, a row with one too many or too few has no sure meaning.
    #[inline]
    pub(super) fn admits(self, row: &Row) -> bool {
        row.extras == self.extras || (row.wording != 0 && self.wordings[0] != 0)
    }

    /// Whether the row looks just like the first moves.
    #[inline]
    pub(super) fn is_usual(self, row: &Row) -> bool {
        row.extras == self.extras && self.wordings.contains(&row.wording)
    }
}

/// Whether the row goes from the start to the goal with no single disk, as a title would.
pub(super) fn names_the_whole_job(row: &Row, puzzle: Puzzle) -> bool {
    let names = |label, peg: Peg| {
        label == Label::Letter(peg.index() as u8) || label == Label::Digit(peg.number())
    };
    row.disk.is_none() && names(row.from, puzzle.from()) && names(row.to, puzzle.to())
}

/// Whether the first row only looks like a move.
pub(super) fn begins_with_title(opening: &[Row], puzzle: Puzzle) -> bool {
    match opening {
        // The first move of a run is worded like its third, since both are the base case.
        [title, first, _, third, ..]
            if first.wording == third.wording
                && opening[1..].iter().all(|row| row.wording != title.wording) =>
        {
            true
        }
        // After `Goal: A -> C` comes the first move; after `Moves: A -> C` comes the second.
        [title, first, ..]
            if title.has_label && !first.has_label && names_the_whole_job(title, puzzle) =>
        {
            first.from == title.from && (first.to == title.to) == (puzzle.disks() % 2 == 1)
        }
        _ => false,
    }
}
