use std::{fmt, str::FromStr};

use crate::Error;

/// A peg. The classic puzzle uses the first three.
///
/// Being an enum, a peg can index a table of nine with no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[expect(missing_docs, reason = "the letters say it all")]
pub enum Peg {
    A,
    B,
    C,
    D,
    E,
    F,
    G,
    H,
    I,
}

impl Peg {
    /// Every peg, from left to right.
    pub const ALL: [Self; 9] =
        [Self::A, Self::B, Self::C, Self::D, Self::E, Self::F, Self::G, Self::H, Self::I];

    /// The pegs of the classic puzzle.
    pub const THREE: [Self; 3] = [Self::A, Self::B, Self::C];

    /// Its place, counted from 0.
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// Its place, counted from 1.
    pub const fn number(self) -> u8 {
        self as u8 + 1
    }

    /// Its name as a capital letter.
    pub const fn letter(self) -> char {
        (b'A' + self as u8) as char
    }

    /// The leftmost peg that is neither of these: among three pegs, the third.
    pub const fn spare(from: Self, to: Self) -> Self {
        match (from, to) {
            (Self::A, Self::B) | (Self::B, Self::A) => Self::C,
            (Self::A, _) | (_, Self::A) => Self::B,
            _ => Self::A,
        }
    }
}

impl fmt::Display for Peg {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}

/// Reads `1` to `9`, or `A` to `I` in either case.
impl FromStr for Peg {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let index = match text.trim().to_ascii_uppercase().as_bytes() {
            [digit @ b'1'..=b'9'] => digit - b'1',
            [letter @ b'A'..=b'I'] => letter - b'A',
            _ => return Err(Error::NotAPeg(text.to_owned())),
        };
        Ok(Self::ALL[usize::from(index)])
    }
}
