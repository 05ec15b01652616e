//! Repeated squaring, in a decimal base.
//!
//! A binary library finds 2^n at once, and then spends all its time turning it into decimal. Here
//! the number is decimal from the start, so there is nothing to convert. It is an array of
//! *limbs*, which are groups of five digits, and `power` squares it once for each bit of n.
//! This works only for powers of two, so the benchmarks do not rank it with the libraries.
//!
//! # Why the digits can be trusted
//!
//! Large squares come from a fast Fourier transform, which works in floating point and so makes
//! rounding errors. We have no proved bound on those errors. Three things guard the digits instead:
//!
//! 1. Every coefficient of a square is a whole number, so rounding repairs any error below 0.5.
//!    To keep the errors far below that, limbs run from -50,000 to 50,000. Positive and negative
//!    products then mostly cancel, and small sums have small errors. A test in `multiply` checks
//!    that the worst error is below 0.03 at the largest size.
//! 2. Every squaring measures how far its results lie from whole numbers, and fails if any
//!    distance reaches 0.25.
//! 3. `verify` divides the finished text by a 64-bit prime, and compares the remainder with that
//!    of 2^n - 1, which it finds without the long number. This check shares no arithmetic with
//!    the transform, so it also catches a result that was rounded to the wrong whole number.
//!
//! If either check fails, the caller gets an error and no digits.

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
use crate::{Count, Error, MAX_DISKS};
use limbs::Limbs;

pub(super) const DESCRIPTION: Description = Description {
    name: "squaring",
    max_disks: MAX_DISKS,
    way: Way::ItsOwn(|disks| count(disks).map(|count| Count::of(move || count.to_decimal()))),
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

impl Squared {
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
