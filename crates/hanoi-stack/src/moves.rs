//! The same loop, paused after each move.

use hanoi_core::{Move, Tower};

use crate::{Frame, go_down};

/// The moves of a tower, one at a time.
#[derive(Clone, Debug)]
pub struct Moves {
    tower: Tower,
    waiting: Vec<Frame>,
}

impl Moves {
    /// Stands before the first move.
    #[inline]
    pub fn new(tower: Tower) -> Self {
        let (n, [from, spare, to]) = (tower.height(), tower.pegs());
        let mut waiting = Vec::with_capacity(n.into());
        go_down(&mut waiting, n, from, spare, to);
        Self { tower, waiting }
    }

    /// The stack, from the bottom up. The top frame makes the next move.
    pub fn waiting(&self) -> &[Frame] {
        &self.waiting
    }
}

impl Iterator for Moves {
    type Item = Move;

    #[inline]
    fn next(&mut self) -> Option<Move> {
        let Frame { n, from, spare, to } = self.waiting.pop()?;
        go_down(&mut self.waiting, n - 1, spare, from, to);
        Some(self.tower.renumbered(Move { disk: n, from, to }))
    }
}
