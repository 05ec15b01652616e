//! Limbs as text. Each limb is five digits, so this is all the conversion there is.

use super::limbs::{BASE, DIGITS, Limbs};
use super::threads;
use crate::{Error, memory};

/// The three digits of each number below 1,000.
const TRIPLES: [[u8; 3]; 1000] = {
    let (mut triples, mut number) = ([[b'0'; 3]; 1000], 0);
    while number < 1000 {
        triples[number] = [
            b'0' + (number / 100) as u8,
            b'0' + (number / 10 % 10) as u8,
            b'0' + (number % 10) as u8,
        ];
        number += 1;
    }
    triples
};

pub(super) fn of(Limbs(limbs): &Limbs) -> Result<String, Error> {
    // A negative limb borrows from the one above it. So does a zero that has been borrowed from.
    let is_borrowed_from = |place: usize| {
        limbs[..place].iter().rfind(|&&limb| limb != 0).is_some_and(|&limb| limb < 0)
    };
    let unbalanced =
        |place: usize| (limbs[place] - i32::from(is_borrowed_from(place))).rem_euclid(BASE);
    let Some(top) = (0..limbs.len()).rfind(|&place| unbalanced(place) != 0) else {
        return Ok("0".into());
    };

    let leading = unbalanced(top).to_string();
    let share = top.div_ceil(threads::parts_for(top)).max(1);
    memory::require(DIGITS * top)?;
    let mut text = vec![0; leading.len() + DIGITS * top];
    let (head, rest) = text.split_at_mut(leading.len());
    head.copy_from_slice(leading.as_bytes());
    let parts = limbs[..top].chunks(share).zip(rest.rchunks_mut(DIGITS * share)).enumerate();
    threads::map(parts, |(part, (limbs, text))| write(limbs, is_borrowed_from(part * share), text));
    Ok(String::from_utf8(text).expect("digits are text"))
}

fn write(limbs: &[i32], mut borrows: bool, text: &mut [u8]) {
    for (&limb, digits) in limbs.iter().zip(text.as_chunks_mut::<DIGITS>().0.iter_mut().rev()) {
        let owed = limb - i32::from(borrows);
        borrows = owed < 0;
        let value = (owed + BASE * i32::from(borrows)) as u32;
        digits[..2].copy_from_slice(&TRIPLES[(value / 1000) as usize][1..]);
        digits[2..].copy_from_slice(&TRIPLES[(value % 1000) as usize]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_borrow_runs_through_zeros_and_may_use_up_the_top_limb() {
        assert_eq!(of(&Limbs(vec![-1, 0, 0, 1])).unwrap(), "999999999999999");
        assert_eq!(of(&Limbs(vec![7, 0, 12])).unwrap(), "120000000007");
        let mut long = vec![0; 100_000];
        (long[0], long[99_999]) = (-1, 1);
        assert!(of(&Limbs(long)).unwrap() == "9".repeat(DIGITS * 99_999));
    }
}
