//! How far every position is from the goal, for the player's play mode.
//!
//! The page looks up the moves still needed in these tables. Its hint is a legal move to a
//! position with a smaller entry, so it needs no solver of its own.

use hanoi_core::{Peg, Position, Puzzle};

/// Seven disks take 127 moves, which is as many as anyone will make by hand.
const MAX_PLAYED_DISKS: u16 = 7;

/// A table for one disk, a table for two, and so on.
pub(crate) fn tables() -> Vec<Vec<u64>> {
    (1..=MAX_PLAYED_DISKS).map(table).collect()
}

/// The fewest moves to the last peg from each position, in the order of [`position`].
fn table(disks: u16) -> Vec<u64> {
    let goal = Puzzle::new(disks, Peg::A, Peg::C).expect("seven disks make a puzzle").goal();
    let distance = |index| {
        let moves = hanoi_plan::distance(&position(disks, index), &goal);
        moves.expect("both hold these disks").to_u64().expect("seven disks take few moves")
    };
    (0..3_usize.pow(disks.into())).map(distance).collect()
}

/// Reads `index` in base 3, with one digit for each disk's peg. Disk 1 has the lowest digit.
fn position(disks: u16, index: usize) -> Position {
    let mut piles = vec![Vec::new(); 3];
    for disk in (1..=disks).rev() {
        piles[index / 3_usize.pow(u32::from(disk) - 1) % 3].push(disk);
    }
    Position::from_piles(piles).expect("each disk was placed once, largest first")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_disks_are_as_far_from_the_goal_as_on_paper() {
        // Disk 2 is on A in the first three, on B in the next three, and on C in the last.
        assert_eq!(table(2), [3, 2, 3, 2, 3, 3, 1, 1, 0]);
    }

    #[test]
    fn each_table_runs_from_the_start_to_the_goal() {
        for (disks, table) in (1..).zip(tables()) {
            assert_eq!(table.first(), Some(&((1 << disks) - 1)), "{disks} disks");
            assert_eq!(table.last(), Some(&0), "{disks} disks");
        }
    }
}
