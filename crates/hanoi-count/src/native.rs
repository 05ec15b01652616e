//! In binary, 2^n - 1 is n ones. `(1 << n) - 1` would overflow at the very last size that fits.

pub(crate) fn count(disks: u32) -> u128 {
    !u128::MAX.unbounded_shl(disks)
}
