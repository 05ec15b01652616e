//! The list of problems. Each is one record.

use std::collections::HashSet;
use std::io::Read;

use fastrand::Rng;
use hanoi_output::{Destination, Format};

use crate::input::Input;
use crate::{Error, answers, cases};

pub(crate) struct Description {
    name: &'static str,
    summary: &'static str,
    pub(crate) seconds: u64,
    pub(crate) megabytes: u64,
    pub(crate) task: Task,
}

pub(crate) enum Task {
    /// The classic solution, for one N.
    Classic {
        max_disks: u16,
        format: Format,
    },
    Other {
        answer: fn(&Input) -> Result<String, Error>,
        cases: fn(&mut Rng) -> Vec<String>,
    },
}

hanoi_core::catalogue! {
    /// A problem on an online judge. [`summary`](Self::summary) says what each asks.
    pub enum Problem, called "problem", described by Description {
        /// Baekjoon 1914.
        Boj1914 => Description {
            name: "boj-1914",
            summary: "N up to 100: the count, then the moves if N is at most 20",
            seconds: 6,
            megabytes: 128,
            task: Task::Classic { max_disks: 100, format: Format::Pairs },
        },
        /// Baekjoon 11729.
        Boj11729 => Description {
            name: "boj-11729",
            summary: "N up to 20: the count, then the moves",
            seconds: 1,
            megabytes: 256,
            task: Task::Classic { max_disks: 20, format: Format::Pairs },
        },
        /// CSES 2165.
        Cses2165 => Description {
            name: "cses-2165",
            summary: "N up to 16: the count, then the moves",
            seconds: 1,
            megabytes: 512,
            task: Task::Classic { max_disks: 16, format: Format::Pairs },
        },
        /// Programmers 12946.
        Programmers12946 => Description {
            name: "programmers-12946",
            summary: "N up to 15: the moves as a JSON array of pairs",
            seconds: 10,
            megabytes: 256,
            task: Task::Classic { max_disks: 15, format: Format::Json },
        },
        /// Baekjoon 23250.
        Boj23250 => Description {
            name: "boj-23250",
            summary: "`N K`, N up to 60: the pegs of move K",
            seconds: 1,
            megabytes: 256,
            task: Task::Other { answer: answers::one_move, cases: cases::one_move },
        },
        /// UVa 254.
        Uva254 => Description {
            name: "uva-254",
            summary: "lines `n m`, until `0 0`: the disks on each peg after m moves",
            seconds: 1,
            megabytes: 256,
            task: Task::Other { answer: answers::pile_sizes, cases: cases::pile_sizes },
        },
        /// Baekjoon 15075, which is also Kattis `thathanoi`.
        Boj15075 => Description {
            name: "boj-15075",
            summary: "three lines, one a peg: the moves that remain, or No",
            seconds: 2,
            megabytes: 512,
            task: Task::Other { answer: answers::moves_remaining, cases: cases::positions },
        },
        /// Baekjoon 9942.
        Boj9942 => Description {
            name: "boj-9942",
            summary: "lines of n up to 1,000: the fewest moves on four pegs, as cases",
            seconds: 3,
            megabytes: 256,
            task: Task::Other {
                answer: |input| answers::four_pegs(input, 1..=1000, |case| format!("Case {case}: ")),
                cases: |rng| cases::four_pegs(rng, 1, 1000),
            },
        },
        /// UVa 10254.
        Uva10254 => Description {
            name: "uva-10254",
            summary: "lines of N up to 10,000: the fewest moves on four pegs",
            seconds: 1,
            megabytes: 256,
            task: Task::Other {
                answer: |input| answers::four_pegs(input, 0..=10_000, |_| String::new()),
                cases: |rng| cases::four_pegs(rng, 0, 10_000),
            },
        },
    }
}

impl Problem {
    /// What it gives and asks for, in a line.
    pub const fn summary(self) -> &'static str {
        self.description().summary
    }

    /// How it wants the classic solution, if that is what it wants.
    pub(crate) const fn format(self) -> Option<Format> {
        match self.description().task {
            Task::Classic { format, .. } => Some(format),
            Task::Other { .. } => None,
        }
    }

    pub(crate) fn is_on_baekjoon(self) -> bool {
        self.name().starts_with("boj-")
    }

    pub(crate) fn wants_json(self) -> bool {
        self.format() == Some(Format::Json)
    }

    /// Its test inputs, smallest first. They are the same on every run.
    pub fn cases(self) -> Vec<String> {
        let mut all = match self.description().task {
            Task::Classic { max_disks, .. } => cases::every_size(max_disks),
            Task::Other { cases, .. } => cases(&mut Rng::with_seed(1883)),
        };
        let mut seen = HashSet::new();
        all.retain(|case| seen.insert(case.clone()));
        all
    }

    /// Whether someone who has typed these lines is done, and expects the answer now.
    pub fn is_complete(self, typed: &str) -> bool {
        match self.description().task {
            Task::Classic { .. } => !typed.trim().is_empty(),
            Task::Other { .. } => typed.lines().last().is_some_and(|line| line.trim().is_empty()),
        }
    }

    /// Writes the output that the judge expects. Bad input is refused before anything is written.
    pub fn answer(self, input: impl Read, destination: &mut Destination) -> Result<(), Error> {
        let input = Input::read(input)?;
        match self.description().task {
            Task::Classic { max_disks, format } => {
                answers::classic(input.only_number(1..=max_disks)?, format, destination)
            }
            Task::Other { answer, .. } => answers::write_whole(&answer(&input)?, destination),
        }
    }
}
