//! Which number is the disk, and how the disks are numbered.
//!
//! In the rows `1 1 A C`, `2 2 A B` and `3 1 C B`, no word helps. But the first column only rises, so
//! it counts the steps. The second stays within the number of disks.

use hanoi_core::Puzzle;

use super::candidate::Candidate;
use super::statement::Statement;
use crate::notation::pattern::Row;
use crate::notation::reading::Numbering;
use crate::text::tokens::whole;

/// Among more numbers, one would look like the disks by chance.
const MAX_COLUMNS: usize = 2;

/// Takes a column of numbers for the disk, in the statements that have no word for it.
pub(super) fn label_the_disk_column(statements: &mut [Statement], disks: u16) {
    let columns = statements[0].first().unlabelled_numbers().len();
    let is_like_main = |candidate: &Candidate| {
        candidate.disk.is_none() && candidate.unlabelled_numbers().len() == columns
    };
    let mut candidates = Vec::from_iter(statements.iter().flat_map(|it| &it.candidates));
    candidates.retain(|(_, candidate)| is_like_main(candidate));
    candidates.sort_by_key(|(line, _)| line);
    let candidates = Vec::from_iter(candidates.into_iter().map(|(_, candidate)| candidate));

    // Two likely columns say something about each peg, as in `A(3) -> C(1)`.
    let likely = (0..columns).filter(|&column| could_be_disks(&candidates, column, disks));
    let ([column], ..=MAX_COLUMNS) = (&Vec::from_iter(likely)[..], columns) else { return };
    for statement in statements.iter_mut().filter(|it| is_like_main(it.first())) {
        let (_, first) = &mut statement.candidates[0];
        first.disk = Some(first.unlabelled_numbers()[*column]);
        statement.has_unlabelled_disk = true;
    }
}

fn could_be_disks(candidates: &[&Candidate], column: usize, disks: u16) -> bool {
    let number =
        |it: &&Candidate| whole(it.tokens[it.unlabelled_numbers()[column]].text).parse().ok();
    let numbers: Vec<u16> = candidates.iter().filter_map(number).collect();
    // A program that prints n + 1 for the disk is one past the largest.
    let small = numbers.iter().filter(|&&number| number <= disks + 1).count();
    2 * small > candidates.len() && !is_a_counter(&numbers)
}

/// Whether over two thirds of the numbers go the same way, up or down.
fn is_a_counter(numbers: &[u16]) -> bool {
    let rises = numbers.array_windows().filter(|[one, next]| one < next).count();
    let falls = numbers.array_windows().filter(|[one, next]| one > next).count();
    let one_way = rises.max(falls);
    one_way > 0 && 3 * (one_way + 1) > 2 * numbers.len()
}

/// Any solution first moves the smallest disk, then the next, and on three pegs the smallest again.
pub(super) fn numbering(rows: &[Row], puzzle: Puzzle) -> Numbering {
    let disks = u32::from(puzzle.disks());
    match Vec::from_iter(rows.iter().take(3).map_while(|row| row.disk))[..] {
        [0, ..] => Numbering { is_from_zero: true, is_from_largest: false },
        [first, second, third]
            if second == first - 1 && (third == first || puzzle.pegs().len() > 3) =>
        {
            let is_from_zero = first == disks.saturating_sub(1);
            Numbering { is_from_zero, is_from_largest: is_from_zero || first == disks }
        }
        _ => Numbering::default(),
    }
}
