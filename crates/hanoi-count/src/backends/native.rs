//! In binary, 2^n - 1 is n ones. `(1 << n) - 1` would overflow at the very last size that fits.

use super::{Description, Way};
use crate::Count;

pub(super) const DESCRIPTION: Description = Description {
    name: "u128",
    max_disks: u128::BITS,
    way: Way::ItsOwn(|disks| {
        let count = !u128::MAX.unbounded_shl(disks);
        Ok(Count::of(move || Ok(count.to_string())))
    }),
};
