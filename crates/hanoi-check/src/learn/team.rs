//! The statements that print the moves together, as a base case and a general case do.

use super::statement::{Look, Statement};
use crate::notation::reading::{Layout, Quirk};

/// The leader comes first.
pub(super) struct Team<'s, 'a>(pub(super) Vec<&'s Statement<'a>>);

impl<'s, 'a> Team<'s, 'a> {
    /// The leader with all its likely partners; and then, if they are fewer, with the sure ones.
    pub(super) fn around(leader: &'s Statement<'a>, all: &'s [Statement<'a>]) -> Vec<Self> {
        let (mut likely, mut sure) = (vec![leader], vec![leader]);
        for other in all.iter().take(30).filter(|other| could_partner(leader, other)) {
            if likely.iter().all(|member| member.lines[0] != other.lines[0]) {
                likely
                    .extend((is_sure(leader, other) || take_turns(leader, other)).then_some(other));
                sure.extend(is_sure(leader, other).then_some(other));
            }
        }
        if sure.len() < likely.len() { vec![Self(likely), Self(sure)] } else { vec![Self(sure)] }
    }

    pub(super) fn pairs(&self) -> Vec<[&'a str; 2]> {
        self.0.iter().flat_map(|member| member.pairs.iter().copied()).collect()
    }

    pub(super) fn lines(&self) -> Vec<usize> {
        self.0.iter().flat_map(|member| member.lines.iter().copied()).collect()
    }

    /// Those of the statement that makes the first move.
    pub(super) fn quirks(&self) -> Vec<Quirk> {
        let first = self.0.iter().min_by_key(|member| member.lines[0]);
        first.map_or_else(Vec::new, |first| first.quirks.clone())
    }
}

fn could_partner(leader: &Statement, other: &Statement) -> bool {
    // A program may say each move twice, or solve the puzzle twice, in different words.
    let alike = leader.pairs.iter().zip(&other.pairs).take_while(|(one, same)| one == same).count();
    let is_echo = alike > 1 && alike + 1 >= leader.pairs.len();
    let shares_a_peg = other.pairs[0].iter().any(|name| leader.pairs.as_flattened().contains(name));
    let are_lines = leader.layout == Layout::Lines && other.layout == Layout::Lines;
    let is_lesser = other.lines.len() <= leader.lines.len() + 1;
    are_lines && is_lesser && shares_a_peg && !is_echo && other.look >= leader.look
}

/// It sends a numbered disk from one peg to another, or is the leader without its prompt.
fn is_sure(leader: &Statement, other: &Statement) -> bool {
    let [words, own] = [leader, other].map(|statement| statement.shape.words.concat());
    let lacks_prompt = other.shape.words.len() > 2 && words.ends_with(&own);
    other.look == Look::Plain && (other.names_its_disk || lacks_prompt)
}

/// Whether their lines alternate, but for one flaw.
fn take_turns(leader: &Statement, other: &Statement) -> bool {
    let gap = |line| leader.lines.partition_point(|own| own < line);
    let mut gaps: Vec<_> = other.lines.iter().map(gap).collect();
    gaps.dedup();
    let is_among = gaps.iter().any(|gap| (1..leader.lines.len()).contains(gap));
    is_among && gaps.len() + 2 >= leader.lines.len().max(other.lines.len() + 1)
}
