//! Print statements that share the moves between them, as a base case and a general case do.
//!
//! ```text
//! Move disk 1 from rod A to rod B
//! Move disk 2 from A to C
//! Move disk 1 from rod B to rod C
//! ```
//!
//! The statement with `rod` prints the most, so it is the main one. The other is its partner.

use super::{resemblance::Resemblance, statement::Statement};
use crate::notation::{assumption::Assumption, reading::Layout};

/// Partners are looked for among this many of the best statements.
const MAX_CANDIDATES: usize = 30;

/// A main statement, and then its partners.
pub(super) struct Statements<'s, 'a>(Vec<&'s Statement<'a>>);

impl<'s, 'a> Statements<'s, 'a> {
    /// The main statement with all its likely partners; and then, if they are fewer, with the sure ones.
    pub(super) fn around(main: &'s Statement<'a>, all: &'s [Statement<'a>]) -> Vec<Self> {
        let (mut likely, mut sure) = (vec![main], vec![main]);
        for other in all.iter().take(MAX_CANDIDATES) {
            let reads_the_same_lines = likely.iter().any(|it| it.lines[0] == other.lines[0]);
            if reads_the_same_lines || !could_be_partner(main, other) {
                continue;
            }
            if is_sure_partner(main, other) {
                sure.push(other);
                likely.push(other);
            } else if take_turns(main, other) {
                likely.push(other);
            }
        }
        if sure.len() < likely.len() { vec![Self(likely), Self(sure)] } else { vec![Self(sure)] }
    }

    pub(super) fn alone(main: &'s Statement<'a>) -> Self {
        Self(vec![main])
    }

    pub(super) fn main(&self) -> &Statement<'a> {
        self.0[0]
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &Statement<'a>> {
        self.0.iter().copied()
    }

    pub(super) fn pairs(&self) -> Vec<[&'a str; 2]> {
        self.iter().flat_map(|statement| statement.pairs.iter().copied()).collect()
    }

    pub(super) fn lines(&self) -> Vec<usize> {
        self.iter().flat_map(|statement| statement.lines.iter().copied()).collect()
    }

    /// Those of the statement that makes the first move.
    pub(super) fn assumptions(&self) -> Vec<Assumption> {
        let first = self.iter().min_by_key(|statement| statement.lines[0]);
        first.unwrap_or(self.main()).assumptions.clone()
    }
}

fn could_be_partner(main: &Statement, other: &Statement) -> bool {
    let are_lines = main.layout == Layout::Lines && other.layout == Layout::Lines;
    let prints_no_more = other.lines.len() <= main.lines.len() + 1;
    let shares_a_peg = other.pairs[0].iter().any(|name| main.pairs.as_flattened().contains(name));
    let looks_as_good = other.resemblance >= main.resemblance;
    are_lines && prints_no_more && shares_a_peg && looks_as_good && !says_the_same(main, other)
}

/// A program may say each move twice, or solve the puzzle twice, in different words.
fn says_the_same(main: &Statement, other: &Statement) -> bool {
    let alike = main.pairs.iter().zip(&other.pairs).take_while(|(one, same)| one == same).count();
    alike > 1 && alike + 1 >= main.pairs.len()
}

/// It sends a numbered disk from one peg to another, or is the main statement without a prompt.
fn is_sure_partner(main: &Statement, other: &Statement) -> bool {
    let ends_the_main_one = main.shape.words.concat().ends_with(&other.shape.words.concat());
    let only_lacks_a_prompt = ends_the_main_one && other.shape.words.len() > 2;
    other.resemblance == Resemblance::Strong && (other.names_its_disk || only_lacks_a_prompt)
}

/// Whether their lines alternate, but for one flaw. Disk 1 makes every other move.
fn take_turns(main: &Statement, other: &Statement) -> bool {
    let main_lines_above = |line: &usize| main.lines.partition_point(|own| own < line);
    let mut turns = Vec::from_iter(other.lines.iter().map(main_lines_above));
    turns.dedup();
    let is_among_them = turns.iter().any(|above| (1..main.lines.len()).contains(above));
    let misses_one_at_most = turns.len() + 2 >= main.lines.len().max(other.lines.len() + 1);
    is_among_them && misses_one_at_most
}
