//! In binary, 2^n - 1 is n ones. `(1 << n) - 1` would overflow at the very last size that fits.

use super::{Description, Way};
use crate::{Count, Error, Number};

pub(super) const DESCRIPTION: Description = Description {
    name: "u128",
    max_disks: u128::BITS,
    way: Way::ItsOwn(|disks| Ok(Count::of(!u128::MAX.unbounded_shl(disks)))),
};

impl Number for u128 {
    fn to_decimal(&self) -> Result<String, Error> {
        Ok(self.to_string())
    }
}
