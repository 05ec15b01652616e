//! Checking the text against 2^n - 1 modulo a prime, which takes no long arithmetic at all.
//! One wrong limb always changes the remainder; any other fault escapes once in 2^64.

use super::limbs::DIGITS;
use super::threads;

/// 2^64 is this much more than the prime, which makes remainders cheap.
const EXCESS: u64 = 59;
const PRIME: u64 = EXCESS.wrapping_neg();

pub(super) fn is_count(disks: u32, text: &[u8]) -> bool {
    let share = text.len().div_ceil(threads::parts_for(text.len() / DIGITS));
    let parts = threads::map(text.chunks(share), |part| (remainder(part), part.len()));
    let whole = parts
        .into_iter()
        .fold(0, |sum, (part, length)| multiply_add(sum, power(10, length as u64), part));
    multiply_add(whole, 1, 1) == power(2, disks.into())
}

fn remainder(text: &[u8]) -> u64 {
    let (head, words) = text.as_rchunks::<16>();
    let start = head.iter().fold(0, |sum, digit| sum * 10 + u64::from(digit - b'0'));
    words.iter().fold(start, |sum, word| {
        let [high, low] = [0, 1].map(|half| eight_digits(word.as_chunks().0[half]));
        multiply_add(sum, 10_u64.pow(16), high * 10_u64.pow(8) + low)
    })
}

/// Joins neighbours into pairs, then fours, then all eight, inside one machine word.
fn eight_digits(text: [u8; 8]) -> u64 {
    let ones = u64::from_le_bytes(text) & 0x0f0f_0f0f_0f0f_0f0f;
    let pairs = (ones * 10 + (ones >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours & 0xffff) * 10_000 + (fours >> 32)
}

fn multiply_add(a: u64, b: u64, c: u64) -> u64 {
    let fold = |wide: u128| (wide >> 64) * u128::from(EXCESS) + u128::from(wide as u64);
    let folded = fold(fold(u128::from(a) * u128::from(b) + u128::from(c)));
    folded.checked_sub(PRIME.into()).unwrap_or(folded) as u64
}

fn power(base: u64, exponent: u64) -> u64 {
    (0..u64::BITS - exponent.leading_zeros()).rev().fold(1, |power, bit| {
        multiply_add(
            multiply_add(power, power, 0),
            if exponent >> bit & 1 == 1 { base } else { 1 },
            0,
        )
    })
}
