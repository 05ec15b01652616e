use std::fmt;
use std::str::FromStr;

use hanoi_core::{NumberError, digits_of};
use num_bigint::BigUint;

/// A number of moves, of any size.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MoveCount(pub(crate) BigUint);

impl MoveCount {
    /// The number, if it fits.
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }
}

impl From<u64> for MoveCount {
    fn from(moves: u64) -> Self {
        Self(moves.into())
    }
}

impl fmt::Display for MoveCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads decimal digits, which may be grouped.
impl FromStr for MoveCount {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        Ok(Self(digits_of(text)?.parse().expect("digits make a number")))
    }
}

/// 2^disks - 1
pub(crate) fn all_ones(disks: usize) -> BigUint {
    (BigUint::from(1_u8) << disks) - 1_u8
}

/// The last move's number, in a form that suits a message.
pub(crate) fn last_move(disks: u16) -> String {
    if disks <= 128 { all_ones(disks.into()).to_string() } else { format!("2^{disks} - 1") }
}
