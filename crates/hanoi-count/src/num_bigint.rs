//! `num-bigint` works in binary: the shift is instant, and the decimal digits are the work.

use num_bigint::BigUint;

pub(crate) fn count(disks: u32) -> BigUint {
    (BigUint::from(1_u8) << disks) - 1_u8
}
