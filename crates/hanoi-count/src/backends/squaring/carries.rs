//! Rounding the transform's results to whole numbers, and carrying.

use super::limbs::BASE;

/// A carry moves along a row. Going column by column, all rows carry at once.
pub(super) struct Carries {
    pub(super) carry: Vec<f64>,
    /// Each row's worst rounding error so far.
    pub(super) error: Vec<f64>,
}

impl Carries {
    pub(super) fn new(rows: usize) -> Self {
        Self { carry: vec![0.0; rows], error: vec![0.0; rows] }
    }

    /// Turns one column of coefficients, times `factor`, into limbs.
    pub(super) fn pass_through(&mut self, coefficients: &[f64], factor: f64, limbs: &mut [i32]) {
        let base = f64::from(BASE);
        for ((&coefficient, limb), (carry, worst)) in
            coefficients.iter().zip(limbs).zip(self.carry.iter_mut().zip(&mut self.error))
        {
            let whole = nearest(coefficient);
            let error = (coefficient - whole).abs();
            *worst = if error > *worst { error } else { *worst };
            let sum = whole * factor + *carry;
            *carry = nearest(sum * (1.0 / base));
            *limb = low_bits(sum - *carry * base);
        }
    }
}

/// Adding this leaves a double no bits for a fraction, so the addition rounds it. Unlike
/// `f64::round` and `as i32`, that compiles to vector instructions on every processor.
const ROUNDER: f64 = 1.5 * (1_u64 << 52) as f64;

fn nearest(value: f64) -> f64 {
    (value + ROUNDER) - ROUNDER
}

fn low_bits(whole: f64) -> i32 {
    (whole + ROUNDER).to_bits() as i32
}
