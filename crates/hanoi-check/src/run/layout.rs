//! What the first few rows of a run show about all of them.

use crate::read::Row;

/// Enough rows to tell a title from a move, and steps from disks.
pub(super) const OPENING_ROWS: usize = 8;

#[derive(Clone, Copy)]
pub(super) struct Layout {
    number_is_disk: bool,
    pub(super) disks_count_from_zero: bool,
    extras: u8,
    pub(super) wording: u32,
}

impl Layout {
    pub(super) fn of(opening: &[Row]) -> Option<Self> {
        let &Row { extras, wording, .. } = opening.first()?;
        let counts_from =
            |first| opening.iter().take(3).zip(first..).all(|(row, step)| row.number == Some(step));
        // Steps go 1, 2, 3, and disks go 1, 2, 1. With two numbers, the second is the disk.
        let number_is_disk = extras == 2 || !(counts_from(1) || counts_from(0));
        let layout = Self { number_is_disk, disks_count_from_zero: false, extras, wording };
        Some(Self { disks_count_from_zero: layout.disk(&opening[0]) == Some(0), ..layout })
    }

    #[inline]
    pub(super) fn disk(self, row: &Row) -> Option<u32> {
        let disk = row.disk.or(row.number.filter(|_| self.number_is_disk))?;
        Some(disk.saturating_add(self.disks_count_from_zero.into()))
    }

    /// Among bare numbers, a row with one too many or too few has no sure meaning.
    #[inline]
    pub(super) fn admits(self, row: &Row) -> bool {
        row.extras == self.extras || (row.wording != 0 && self.wording != 0)
    }
}

/// Whether the first row only looks like a move, as does "Hanoi, from A to C". The first move of
/// a run is worded like its third, since both are the base case.
pub(super) fn begins_with_title(opening: &[Row]) -> bool {
    match opening {
        [title, first, _, third, ..] => {
            title.wording != 0
                && first.wording == third.wording
                && opening[1..].iter().all(|row| row.wording != title.wording)
        }
        _ => false,
    }
}
