//! Mistaken ways to compute 2^n - 1.

use num_bigint::BigUint;

use crate::cause::Cause;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Miscount {
    /// A float that keeps this many bits.
    Float(u16),
    /// An integer with this many bits, which gives this value once the count no longer fits.
    Stuck(u16, i128),
    /// `1 << n`, where the processor takes n modulo this many bits.
    ShiftWraps(u16),
    MissingMinusOne,
    /// 2^(n + the first) - the second
    Exponent(i16, u8),
    /// (2 xor (n - the first)) - the second
    Xor(i32, i32),
    /// n^2 - 1
    SwappedPower,
    /// Parts of this many digits.
    DroppedZeros(usize),
    ReversedDigits,
}

fn power_less(exponent: u16, less: u8) -> String {
    ((BigUint::from(1_u8) << exponent) - less).to_string()
}

impl Miscount {
    /// In the order of their causes.
    pub(super) fn all() -> impl Iterator<Item = Self> {
        let overflows = [32, 64].into_iter().flat_map(|bits: u16| {
            let (signed, unsigned) = ((1 << (bits - 1)) - 1, (1 << bits) - 1);
            [
                Self::Stuck(bits - 1, -1),
                Self::Stuck(bits - 1, signed),
                Self::Stuck(bits - 1, -signed - 1),
                Self::Stuck(bits, unsigned),
                // The power saturated before the one was taken away.
                Self::Stuck(bits - 2, signed - 1),
                Self::Stuck(bits - 1, unsigned - 1),
                Self::ShiftWraps(bits),
            ]
        });
        let exponents =
            [(-1, 0), (-1, 1), (1, 0), (1, 1)].map(|(off, less)| Self::Exponent(off, less));
        let powers = [Self::Xor(1, 0), Self::Xor(0, 1), Self::SwappedPower];
        let digits = (2..=19).map(Self::DroppedZeros).chain([Self::ReversedDigits]);
        let too_narrow = [24, 53, 64].map(Self::Float).into_iter().chain(overflows);
        too_narrow.chain([Self::MissingMinusOne]).chain(exponents).chain(powers).chain(digits)
    }

    pub(super) fn cause(self) -> Cause {
        match self {
            Self::Float(_) => Cause::FloatCount,
            Self::Stuck(..) | Self::ShiftWraps(_) => Cause::Overflow,
            Self::MissingMinusOne => Cause::MissingMinusOne,
            Self::Exponent(..) => Cause::WrongExponent,
            Self::Xor(..) => Cause::XorForPower,
            Self::SwappedPower => Cause::SwappedPower,
            Self::DroppedZeros(_) => Cause::DroppedZeros,
            Self::ReversedDigits => Cause::ReversedDigits,
        }
    }

    /// Whether this program prints `text` for `n` disks.
    pub(crate) fn prints(self, text: &str, n: u16) -> bool {
        let whole = text
            .split_once('.')
            .filter(|(_, decimals)| decimals.bytes().all(|b| b == b'0'))
            .map(|(whole, _)| whole);
        match (self, whole) {
            // Only a float is printed as `8.0`, whatever else is wrong with it.
            (Self::Float(_), Some(_)) => true,
            (Self::Float(bits), None) => is_rounded(text, &self.value(n), n > bits),
            _ => whole.unwrap_or(text) == self.value(n),
        }
    }

    /// Whether it can go wrong for `n` disks at all. A float can, by the way it is printed.
    pub(super) fn shows_at(self, n: u16) -> bool {
        matches!(self, Self::Float(_)) || self.value(n) != power_less(n, 1)
    }

    fn value(self, n: u16) -> String {
        match self {
            Self::Float(bits) => power_less(n, u8::from(n <= bits)),
            Self::Stuck(bits, value) if n > bits => value.to_string(),
            Self::Stuck(..) => power_less(n, 1),
            Self::ShiftWraps(bits) => power_less(n % bits, 1),
            Self::MissingMinusOne => power_less(n, 0),
            Self::Exponent(off, less) => power_less(n.saturating_add_signed(off), less),
            Self::Xor(inside, outside) => ((2 ^ (i32::from(n) - inside)) - outside).to_string(),
            Self::SwappedPower => (i32::from(n).pow(2) - 1).to_string(),
            Self::DroppedZeros(width) => {
                let digits = power_less(n, 1).into_bytes();
                let unpadded = |part: &[u8]| {
                    part.iter().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'))
                };
                digits.rchunks(width).rev().map(|part| unpadded(part).to_string()).collect()
            }
            Self::ReversedDigits => power_less(n, 1).chars().rev().collect(),
        }
    }
}

/// Whether `text` is a float's way of showing `value`: in full, in scientific notation, or, once
/// the float is inexact, as its leading digits and then zeros.
fn is_rounded(text: &str, value: &str, is_inexact: bool) -> bool {
    let (mantissa, is_scientific) =
        text.split_once(['e', 'E']).map_or((text, false), |(m, _)| (m, true));
    let figures = mantissa.trim_end_matches('0').bytes().filter(u8::is_ascii_digit).count();
    let may_be_rounded = is_scientific || (is_inexact && figures >= 7 && text.ends_with('0'));
    let (Ok(shown), Ok(exact)) = (text.parse::<f64>(), value.parse::<f64>()) else { return false };
    let last_figure = 10_f64.powi(value.len() as i32 - figures.min(15) as i32);
    text == value || (may_be_rounded && (shown - exact).abs() <= last_figure * 0.51)
}
