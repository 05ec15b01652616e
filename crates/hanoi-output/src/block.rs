//! Cutting a tower into blocks.

use hanoi_core::{Move, Tower};

/// A piece of a solution. Equal blocks have equal text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block {
    /// The moves of a small tower.
    pub tower: Tower,
    /// The move that follows them, unless they are the last.
    pub then: Option<Move>,
}

impl Block {
    /// A whole solution as one block.
    pub const fn whole(tower: Tower) -> Self {
        Self { tower, then: None }
    }

    /// Passes this block to `visit` in pieces of at most `height` disks.
    pub fn cut<E>(
        self,
        height: u16,
        visit: &mut impl FnMut(Self) -> Result<(), E>,
    ) -> Result<(), E> {
        match self.tower.split() {
            Some((before, largest, after)) if self.tower.height() > height => {
                Self { tower: before, then: Some(largest) }.cut(height, visit)?;
                Self { tower: after, ..self }.cut(height, visit)
            }
            _ => visit(self),
        }
    }
}
