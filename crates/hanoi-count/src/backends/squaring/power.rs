//! 2^n, by squaring: 2^13 = 2 (2^6)^2, 2^6 = (2^3)^2, 2^3 = 2 (2^1)^2.

use super::limbs::Limbs;
use super::multiply::Squarer;
use crate::Error;

/// Reads the exponent's bits from the top. Squaring appends a 0 to it, and doubling makes that a 1.
pub(super) fn two_to_the(exponent: u32) -> Result<Limbs, Error> {
    let mut squarer = Squarer::default();
    let mut power = Limbs(vec![1]);
    for bit in (0..u32::BITS - exponent.leading_zeros()).rev() {
        let factor = if exponent >> bit & 1 == 1 { 2 } else { 1 };
        power = squarer.square_times(&power, factor)?;
    }
    Ok(power)
}
