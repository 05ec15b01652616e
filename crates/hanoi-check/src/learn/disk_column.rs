//! Finding the column that says which disk moves.
//!
//! In the rows `1 1 A C`, `2 2 A B` and `3 1 C B`, no word helps. But the first column only rises, so
//! it counts the steps. The second goes up and down within the number of disks.

use super::{roles::Role, table::Table};
use crate::text::tokens::{Kind, says, whole};
use crate::text::words::Meaning::{Disk, Measure, Size};

/// Among more numbers, one would look like the disks by chance.
const MAX_NUMBERS_TO_GUESS_FROM: usize = 2;

#[derive(Clone, Copy)]
pub(super) struct DiskColumn {
    pub(super) at: usize,
    /// No word or header says that it is the disk.
    pub(super) is_guessed: bool,
}

pub(super) fn find(table: &Table, pegs: [usize; 2], disks: u16) -> Option<DiskColumn> {
    let row = table.first_row();
    // The 1 of "move 1 disk" says how many, and not which.
    let says_how_many = |at: usize| {
        let next = row.get(at + 1..at + 2).unwrap_or_default();
        !table.varies(at) && says(next, &[Disk, Size])
    };
    let is_free =
        |&at: &usize| row[at].kind == Kind::Number && !pegs.contains(&at) && !says_how_many(at);
    let numbers = Vec::from_iter((0..row.len()).filter(is_free));

    if let Some(&at) = numbers.iter().find(|&&at| table.roles[at] == Role::Disk) {
        return Some(DiskColumn { at, is_guessed: false });
    }
    if table.has_header || numbers.len() > MAX_NUMBERS_TO_GUESS_FROM {
        return None;
    }
    // Two likely columns say something about each peg, as in `A(3) -> C(1)`.
    let likely = numbers.into_iter().filter(|&at| could_be_disks(table, at, disks));
    let [at] = Vec::from_iter(likely)[..] else { return None };
    Some(DiskColumn { at, is_guessed: true })
}

fn could_be_disks(table: &Table, at: usize, disks: u16) -> bool {
    // The 2 of `depth 2` and of `depth=2` measures something else.
    let label = table.first_row()[..at].iter().rfind(|token| !token.is_punctuation());
    if label.is_some_and(|word| word.meaning == Measure) {
        return false;
    }
    let numbers: Vec<u16> = table.column(at).filter_map(|text| whole(text).parse().ok()).collect();
    let small = numbers.iter().filter(|&&number| number <= disks).count();
    let are_mostly_small = 2 * small > numbers.len();
    are_mostly_small && !is_a_counter(&numbers) && table.varies(at)
}

/// Whether over two thirds of the numbers go the same way, up or down.
fn is_a_counter(numbers: &[u16]) -> bool {
    let rises = numbers.array_windows().filter(|[one, next]| one < next).count();
    let falls = numbers.array_windows().filter(|[one, next]| one > next).count();
    let one_way = rises.max(falls);
    one_way > 0 && 3 * (one_way + 1) > 2 * numbers.len()
}
