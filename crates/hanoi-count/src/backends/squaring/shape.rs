//! Choosing the transform's length, as rows times columns.

/// Both sides are multiples of this, so they divide into whole groups of rows or columns.
pub(super) const GROUP: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Shape {
    pub(super) rows: usize,
    pub(super) columns: usize,
}

impl Shape {
    /// The smallest near-square shape with room for `length`, whose sides are quick to transform.
    pub(super) fn holding(length: usize) -> Self {
        let side = length.isqrt();
        let with_rows = |rows| Self { rows, columns: quick_side(length.div_ceil(rows)) };
        let heights = std::iter::successors(Some(quick_side(side / 2)), |&rows| {
            Some(quick_side(rows + 1)).filter(|&next| next <= side)
        });
        heights.map(with_rows).min_by_key(|shape| shape.length()).expect("there is a first height")
    }

    pub(super) fn length(self) -> usize {
        self.rows * self.columns
    }
}

/// The first side from `least` on that has no prime factors but 2, 3 and at most one 5.
fn quick_side(least: usize) -> usize {
    const ALL_FACTORS: u64 = 2_u64.pow(20) * 3_u64.pow(3) * 5;
    let mut sides = (least.max(1).next_multiple_of(GROUP)..).step_by(GROUP);
    sides.find(|&side| ALL_FACTORS.is_multiple_of(side as u64)).expect("a power of two will do")
}
