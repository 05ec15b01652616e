//! A number in base 100,000.

pub(super) const DIGITS: usize = 5;
pub(super) const BASE: i32 = 100_000;

/// The limbs of a number that is not negative, the lowest first.
///
/// They are *balanced*: each lies between -50,000 and 50,000, so 99,999 is written as 1, -1.
/// In a long sum of products the signs then mostly cancel, which keeps rounding errors small.
pub(super) struct Limbs(pub(super) Vec<i32>);

impl Limbs {
    /// Adds `amount` times BASE^`place`, and carries as far as needed.
    pub(super) fn add_at(&mut self, mut place: usize, mut amount: i64) {
        let base = i64::from(BASE);
        while amount != 0 {
            if place >= self.0.len() {
                self.0.resize(place + 1, 0);
            }
            let sum = i64::from(self.0[place]) + amount;
            amount = (sum + base / 2).div_euclid(base);
            self.0[place] = (sum - amount * base) as i32;
            place += 1;
        }
    }

    pub(super) fn trim(&mut self) {
        self.0.truncate(self.0.iter().rposition(|&limb| limb != 0).map_or(0, |top| top + 1));
    }
}
