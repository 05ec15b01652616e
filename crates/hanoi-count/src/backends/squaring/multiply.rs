//! Squaring a number: as on paper while it is short, and by a transform once it is long.

use super::limbs::Limbs;
use super::transform::Transformer;
use crate::Error;

/// Where the two take the same time, the transform's set-up included.
pub(super) const MAX_PLAIN_LIMBS: usize = 120;

/// Rounding picks the wrong whole number only past 0.5. Errors spread smoothly, so if none among
/// millions passes this, none is anywhere near that.
const MAX_ROUNDING_ERROR: f64 = 0.25;

#[derive(Default)]
pub(super) struct Squarer {
    transformer: Option<Transformer>,
}

impl Squarer {
    /// `factor` times the square of `number`.
    pub(super) fn square_times(&mut self, number: &Limbs, factor: u8) -> Result<Limbs, Error> {
        let (mut square, rounding_error) = match number.0.len() {
            ..=MAX_PLAIN_LIMBS => (plain(&number.0, factor), 0.0),
            _ => self
                .transformer
                .get_or_insert_with(Transformer::new)
                .square_times(&number.0, factor)?,
        };
        square.trim();
        if rounding_error < MAX_ROUNDING_ERROR { Ok(square) } else { Err(Error::CheckFailed) }
    }
}

/// Each product of two different limbs turns up twice in a square, so it is computed once.
fn plain(limbs: &[i32], factor: u8) -> Limbs {
    let mut sums = vec![0_i64; 2 * limbs.len()];
    for (place, &limb) in limbs.iter().enumerate() {
        let limb = i64::from(limb);
        sums[2 * place] += limb * limb;
        for (sum, &other) in sums[2 * place + 1..].iter_mut().zip(&limbs[place + 1..]) {
            *sum += 2 * limb * i64::from(other);
        }
    }
    let mut square = Limbs(vec![0; sums.len()]);
    for (place, sum) in sums.into_iter().enumerate() {
        square.add_at(place, sum * i64::from(factor));
    }
    square
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn too_much_rounding_error_is_an_error() {
        // Limbs thirty times too large make sums that a double can barely hold.
        let mut rng = fastrand::Rng::with_seed(1883);
        let oversized = Limbs((0..100_000).map(|_| rng.i32(-1_500_000..1_500_000)).collect());
        assert!(matches!(Squarer::default().square_times(&oversized, 1), Err(Error::CheckFailed)));
    }

    #[test]
    #[ignore = "slow"]
    fn the_margin_is_wide_at_the_largest_size() {
        let half = super::super::power::two_to_the(crate::MAX_DISKS / 2).unwrap();
        let (_, rounding_error) = Transformer::new().square_times(&half.0, 1).unwrap();
        println!("rounding error: {rounding_error}");
        assert!(rounding_error < 0.03);
    }
}
