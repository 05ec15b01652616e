//! The list of problems.

use std::io::Read;

use hanoi_output::Destination;

use crate::input::Input;
use crate::{Error, answers};

/// A problem on an online judge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Problem {
    /// Baekjoon 1914.
    Boj1914,
    /// Baekjoon 11729.
    Boj11729,
    /// CSES 2165.
    Cses2165,
    /// Programmers 12946.
    Programmers12946,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] =
        &[Self::Boj1914, Self::Boj11729, Self::Cses2165, Self::Programmers12946];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Boj1914 => "boj-1914",
            Self::Boj11729 => "boj-11729",
            Self::Cses2165 => "cses-2165",
            Self::Programmers12946 => "programmers-12946",
        }
    }

    /// What it gives and asks for, in a line.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Boj1914 => "N up to 100: the count, then the moves if N is at most 20",
            Self::Boj11729 => "N up to 20: the count, then the moves",
            Self::Cses2165 => "N up to 16: the count, then the moves",
            Self::Programmers12946 => "N up to 15: the moves as a JSON array of pairs",
        }
    }

    /// For the problems that want the classic solution of one N: the largest N.
    pub(crate) const fn max_disks(self) -> Option<u16> {
        match self {
            Self::Boj1914 => Some(100),
            Self::Boj11729 => Some(20),
            Self::Cses2165 => Some(16),
            Self::Programmers12946 => Some(15),
        }
    }

    /// Whether someone who has typed these lines is done, and expects the answer now.
    pub fn is_complete(self, typed: &str) -> bool {
        !typed.trim().is_empty()
    }

    /// Writes the output that the judge expects. Bad input is refused before anything is written.
    pub fn answer(self, input: impl Read, destination: &mut Destination) -> Result<(), Error> {
        let input = Input::read(input)?;
        match self {
            Self::Boj1914 => answers::count_and_moves(input.only_number(1..=100)?, destination),
            Self::Boj11729 => answers::count_and_moves(input.only_number(1..=20)?, destination),
            Self::Cses2165 => answers::count_and_moves(input.only_number(1..=16)?, destination),
            Self::Programmers12946 => answers::move_array(input.only_number(1..=15)?, destination),
        }
    }
}
