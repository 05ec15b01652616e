//! Pencil-and-paper arithmetic: what to write on a judge that has no big integers.
//!
//! One more disk turns a count `c` into `2c + 1`. There are n such steps, each over up to 0.3n
//! digits, so the time grows with n^2.

use super::{Description, Way};
use crate::Count;

pub(super) const DESCRIPTION: Description = Description {
    name: "digits",
    max_disks: 1_000_000,
    way: Way::ItsOwn(|disks| Ok(count(disks))),
};

fn count(disks: u32) -> Count {
    // Decimal digits, the ones first.
    let mut digits = vec![0_u8];
    for _ in 0..disks {
        // The `+ 1` enters as the first carry.
        let mut carry = 1;
        for digit in &mut digits {
            let carry_out = u8::from(*digit >= 5);
            *digit = 2 * *digit + carry - 10 * carry_out;
            carry = carry_out;
        }
        if carry > 0 {
            digits.push(carry);
        }
    }
    Count::of(move || Ok(digits.iter().rev().map(|digit| char::from(b'0' + digit)).collect()))
}
