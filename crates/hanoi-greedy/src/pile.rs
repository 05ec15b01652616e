/// The disks on one peg. They are always in order, so a set says it all: bit 0 is disk 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Pile(u64);

impl Pile {
    pub(crate) const EMPTY: Self = Self(0);

    #[inline]
    pub(crate) fn of_smallest(disks: u16) -> Self {
        Self(!u64::MAX.unbounded_shl(disks.into()))
    }

    #[inline]
    pub(crate) fn top(self) -> Option<u16> {
        (self != Self::EMPTY).then(|| self.0.trailing_zeros() as u16 + 1)
    }

    #[inline]
    pub(crate) fn pop(&mut self) -> Option<u16> {
        let disk = self.top()?;
        self.0 &= self.0 - 1;
        Some(disk)
    }

    #[inline]
    pub(crate) fn push(&mut self, disk: u16) {
        self.0 |= 1 << (disk - 1);
    }
}
