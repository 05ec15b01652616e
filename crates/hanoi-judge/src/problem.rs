//! The list of problems.

use std::io::Read;

use hanoi_output::Destination;

use crate::input::Input;
use crate::{Error, answers};

/// A problem on an online judge. [`summary`](Self::summary) says what each asks.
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
    /// Baekjoon 23250.
    Boj23250,
    /// UVa 254.
    Uva254,
    /// Baekjoon 15075, which is also Kattis `thathanoi`.
    Boj15075,
    /// Baekjoon 9942.
    Boj9942,
    /// UVa 10254.
    Uva10254,
}

impl Problem {
    /// Every problem.
    pub const ALL: &[Self] = &[
        Self::Boj1914,
        Self::Boj11729,
        Self::Cses2165,
        Self::Programmers12946,
        Self::Boj23250,
        Self::Uva254,
        Self::Boj15075,
        Self::Boj9942,
        Self::Uva10254,
    ];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Boj1914 => "boj-1914",
            Self::Boj11729 => "boj-11729",
            Self::Cses2165 => "cses-2165",
            Self::Programmers12946 => "programmers-12946",
            Self::Boj23250 => "boj-23250",
            Self::Uva254 => "uva-254",
            Self::Boj15075 => "boj-15075",
            Self::Boj9942 => "boj-9942",
            Self::Uva10254 => "uva-10254",
        }
    }

    /// What it gives and asks for, in a line.
    pub const fn summary(self) -> &'static str {
        match self {
            Self::Boj1914 => "N up to 100: the count, then the moves if N is at most 20",
            Self::Boj11729 => "N up to 20: the count, then the moves",
            Self::Cses2165 => "N up to 16: the count, then the moves",
            Self::Programmers12946 => "N up to 15: the moves as a JSON array of pairs",
            Self::Boj23250 => "`N K`, N up to 60: the pegs of move K",
            Self::Uva254 => "lines `n m`, until `0 0`: the disks on each peg after m moves",
            Self::Boj15075 => "three lines, one a peg: the moves that remain, or No",
            Self::Boj9942 => "lines of n up to 1,000: the fewest moves on four pegs, as cases",
            Self::Uva10254 => "lines of N up to 10,000: the fewest moves on four pegs",
        }
    }

    /// For the problems that want the classic solution of one N: the largest N.
    pub(crate) const fn max_disks(self) -> Option<u16> {
        match self {
            Self::Boj1914 => Some(100),
            Self::Boj11729 => Some(20),
            Self::Cses2165 => Some(16),
            Self::Programmers12946 => Some(15),
            _ => None,
        }
    }

    /// Whether someone who has typed these lines is done, and expects the answer now.
    pub fn is_complete(self, typed: &str) -> bool {
        let mut lines = typed.lines().filter(|line| !line.trim().is_empty());
        match self {
            Self::Uva254 => lines.any(|line| line.split_whitespace().eq(["0", "0"])),
            Self::Boj15075 => lines.count() >= 3,
            Self::Boj9942 | Self::Uva10254 => {
                typed.lines().last().is_some_and(|last| last.trim().is_empty())
            }
            _ => lines.next().is_some(),
        }
    }

    /// Writes the output that the judge expects. Bad input is refused before anything is written.
    pub fn answer(self, input: impl Read, destination: &mut Destination) -> Result<(), Error> {
        let input = Input::read(input)?;
        let disks = || input.only_number(1..=self.max_disks().unwrap_or_default());
        let text = match self {
            Self::Boj1914 | Self::Boj11729 | Self::Cses2165 => {
                return answers::count_and_moves(disks()?, destination);
            }
            Self::Programmers12946 => return answers::move_array(disks()?, destination),
            Self::Boj23250 => answers::one_move(&input)?,
            Self::Uva254 => answers::pile_sizes(&input)?,
            Self::Boj15075 => answers::moves_remaining(&input)?,
            Self::Boj9942 => answers::four_pegs(&input, 1..=1000, |case| format!("Case {case}: "))?,
            Self::Uva10254 => answers::four_pegs(&input, 0..=10_000, |_| String::new())?,
        };
        Ok(std::io::Write::write_all(destination, text.as_bytes())?)
    }
}
