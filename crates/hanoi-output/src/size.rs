//! How long the text will be, without writing it.

use hanoi_core::{Move, Peg, Step};

use crate::Style;

impl Style {
    /// The exact number of bytes that these steps take in this style.
    pub fn byte_count(self, steps: impl IntoIterator<Item = Step>) -> u128 {
        let (mut moves, mut bytes) = (0_u128, 0_u128);
        for step in steps {
            moves += u128::from(step.move_count());
            bytes += self.step_bytes(step);
        }
        self.with_framing(moves, bytes)
    }

    /// The fewest bytes that so many moves can take: exact unless the format names a disk above 9.
    /// It serves where the steps are too many to go through.
    pub fn least_bytes(self, moves: u64) -> u128 {
        self.with_framing(moves.into(), u128::from(moves) * self.line_bytes(1) as u128)
    }

    /// Adds the step numbers, and what opens and closes the listing.
    fn with_framing(self, moves: u128, mut bytes: u128) -> u128 {
        if self.format.is_numbered() {
            let skipped = u128::from(self.skipped);
            bytes += digits_up_to(skipped + moves) - digits_up_to(skipped);
        }
        let dropped = if moves > 0 { self.separator().len() } else { 0 };
        bytes + (self.opening().len() + self.closing().len()) as u128 - dropped as u128
    }

    /// A line's length depends only on its disk, as every label is one character.
    pub(crate) fn line_bytes(self, disk: u16) -> usize {
        self.line(Move { disk, from: Peg::A, to: Peg::B }).len()
    }

    fn step_bytes(self, step: Step) -> u128 {
        match step {
            Step::Move(single) => self.line_bytes(single.disk) as u128,
            // Each disk moves twice as often as the one below it.
            Step::Tower(tower) => (1..=tower.height())
                .map(|n| (self.line_bytes(tower.disk(n)) as u128) << (tower.height() - n))
                .sum(),
        }
    }
}

/// How many digits it takes to write all of 1 to `last`.
fn digits_up_to(last: u128) -> u128 {
    std::iter::successors(Some(1_u128), |power| power.checked_mul(10))
        .take_while(|&power| power <= last)
        .map(|power| last - power + 1)
        .sum()
}
