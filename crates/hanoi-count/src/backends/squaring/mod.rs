//! Repeated squaring, in a decimal base.
//!
//! A binary library finds 2^n at once, and then spends all its time turning it into decimal. Here
//! the number is decimal from the start, so there is nothing to convert.
//!
//! # Why the digits can be trusted
//!
//! Large squares come from a floating-point transform, whose results must be whole numbers.
//! Each is checked to lie within 0.25 of one; at the largest size, the worst is off by about 0.01.
//! Then the finished text is checked against 2^n - 1 modulo a 64-bit prime. If either check
//! fails, the result is an error, never digits.

mod carries;
mod digits;
mod limbs;
mod multiply;
mod power;
mod shape;
mod threads;
mod transform;
mod verify;

use super::{Description, Way};
use crate::{Count, Error, MAX_DISKS, Number};
use limbs::Limbs;

pub(super) const DESCRIPTION: Description = Description {
    name: "squaring",
    max_disks: MAX_DISKS,
    way: Way::ItsOwn(|disks| count(disks).map(Count::of)),
};

struct Squared {
    disks: u32,
    limbs: Limbs,
}

fn count(disks: u32) -> Result<Squared, Error> {
    let mut limbs = power::two_to_the(disks)?;
    limbs.add_at(0, -1);
    Ok(Squared { disks, limbs })
}

impl Number for Squared {
    fn to_decimal(&self) -> Result<String, Error> {
        let text = digits::of(&self.limbs)?;
        if verify::is_count(self.disks, text.as_bytes()) {
            Ok(text)
        } else {
            Err(Error::CheckFailed)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_corrupted_limb_is_an_error_and_never_digits() {
        for disks in [100, 50_000, 3_000_000] {
            let last = count(disks).unwrap().limbs.0.len() - 1;
            for (place, change) in [(0, 1), (last / 2, -1), (last / 3, 10_000), (last, 1)] {
                let mut squared = count(disks).unwrap();
                assert!(squared.to_decimal().is_ok());
                squared.limbs.0[place] += change;
                assert_eq!(squared.to_decimal(), Err(Error::CheckFailed));
            }
        }
    }

    /// Finds, for each change of method or of shape, the n on both sides of it.
    #[test]
    fn both_sides_of_every_change_of_length_match_num_bigint() {
        let method = |disks: u32| {
            let length = power::two_to_the(disks / 2).unwrap().0.len();
            (length > multiply::MAX_PLAIN_LIMBS).then(|| shape::Shape::holding(length))
        };
        let (mut low, mut changes) = (0, 0);
        while low < 400_000 {
            let (before, mut high) = (method(low), 2 * low + 20_000);
            while high - low > 1 {
                let middle = low.midpoint(high);
                if method(middle) == before { low = middle } else { high = middle }
            }
            for disks in [low, high] {
                let expected = ((num_bigint::BigUint::ONE << disks) - 1_u8).to_string();
                assert!(count(disks).unwrap().to_decimal() == Ok(expected), "{disks} disks");
            }
            (low, changes) = (high, changes + 1);
        }
        assert!(changes > 10);
    }
}
