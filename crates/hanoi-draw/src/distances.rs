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

/// The fewest moves to the last peg from each position, in the order of [`index`].
fn table(disks: u16) -> Vec<u64> {
    let puzzle = Puzzle::new(disks, Peg::A, Peg::C).expect("seven disks make a puzzle");
    let goal = puzzle.goal();
    let mut distances = vec![None; 3_usize.pow(disks.into())];
    // Legal moves lead from the start to every position, so following them all fills the table.
    let mut waiting = vec![puzzle.start()];
    while let Some(position) = waiting.pop() {
        let entry = &mut distances[index(&position)];
        if entry.is_none() {
            let distance = hanoi_plan::distance(&position, &goal).expect("both hold these disks");
            *entry = distance.to_u64();
            waiting.extend(neighbours(&position));
        }
    }
    distances.into_iter().map(|entry| entry.expect("every position can be reached")).collect()
}

/// A number in base 3, with one digit for each disk's peg. Disk 1 has the lowest digit.
fn index(position: &Position) -> usize {
    position.places().iter().rev().fold(0, |higher, peg| 3 * higher + peg.index())
}

/// The positions that are one legal move away.
fn neighbours(position: &Position) -> Vec<Position> {
    let mut found = Vec::new();
    for from in Peg::THREE {
        for to in Peg::THREE {
            let mut next = position.clone();
            if next.play(from, to).is_ok() {
                found.push(next);
            }
        }
    }
    found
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
