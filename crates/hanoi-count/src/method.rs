//! Three ways to the same number. Each leans on another part of a big-number library.

use std::ops::{Add, Shl, Sub};

pub(crate) struct Description {
    name: &'static str,
    max_disks: u32,
}

hanoi_core::catalogue! {
    /// How a big-number library gets to 2^n - 1.
    pub enum Method, called "method", described by Description {
        /// `(1 << n) - 1`.
        Shift => Description { name: "shift", max_disks: 50_000_000 },
        /// The puzzle's own rule, `c = 2c + 1`, once for each disk.
        Recurrence => Description { name: "recurrence", max_disks: 1_000_000 },
        /// Twice the disks take `c² + 2c` moves.
        Doubling => Description { name: "doubling", max_disks: 50_000_000 },
    }
}

impl Method {
    /// The most disks it takes. Each stops before a count, with its digits, would take a minute.
    pub const fn max_disks(self) -> u32 {
        self.description().max_disks
    }

    /// 2^`disks` - 1, in any library's integer. `square` is that library's best way to square.
    #[inline]
    pub fn count<N>(self, disks: u32, square: impl Fn(&N) -> N + Copy) -> N
    where
        N: Arithmetic + Sub<Output = N>,
    {
        match self {
            Self::Shift => by_shift(disks),
            Self::Recurrence => by_recurrence(disks),
            Self::Doubling => by_doubling(disks, square),
        }
    }
}

/// What all the methods need of a library's unsigned integer. Any type with these operators has it.
///
/// An operand is handed over, not borrowed, so that the library can reuse its memory.
pub trait Arithmetic: From<u8> + Shl<usize, Output = Self> + Add<Output = Self> {}

impl<N: From<u8> + Shl<usize, Output = N> + Add<Output = N>> Arithmetic for N {}

fn by_shift<N: Arithmetic + Sub<Output = N>>(disks: u32) -> N {
    (N::from(1) << disks as usize) - N::from(1)
}

fn by_recurrence<N: Arithmetic>(disks: u32) -> N {
    let mut count = N::from(0);
    for _ in 0..disks {
        count = (count << 1) + N::from(1);
    }
    count
}

fn by_doubling<N: Arithmetic>(disks: u32, square: impl Fn(&N) -> N + Copy) -> N {
    if disks == 0 {
        return N::from(0);
    }
    let half = by_doubling(disks / 2, square);
    let count = square(&half) + (half << 1);
    if disks % 2 == 1 { (count << 1) + N::from(1) } else { count }
}
