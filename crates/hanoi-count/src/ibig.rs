//! `ibig` also works in binary, with its own multiplication and division.

use ibig::UBig;

pub(crate) fn count(disks: u32) -> UBig {
    (UBig::from(1_u8) << disks as usize) - 1_u8
}
