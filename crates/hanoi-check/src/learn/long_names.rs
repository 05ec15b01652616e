//! Pegs whose names are several tokens long, such as `New York` and `aux_peg`.
//!
//! ```text
//! Move Seoul -> New York
//! Move Seoul -> Paris
//! Move New York -> Paris
//! ```
//!
//! These lines differ in length, so they would not stack into one table. This module cuts each into
//! phrases, such as `Move Seoul` and `New York`, and has [`three_names`] pick the names out of
//! them. Then it makes each name one token.

use std::collections::{BTreeMap, BTreeSet};

use super::name_columns::{Phrases, Row, three_names};
use crate::notation::names::Names;
use crate::text::tokens::{Kind, Line, Token, line_from, spanned};
use crate::text::words::Meaning;

/// A move ends with its line, or, in a list, at one of these signs.
const MOVE_ENDS: [&[&str]; 3] = [&[], &[")", "]", "}"], &[",", ";"]];

/// In `source aux_peg`, a space separates two names. In `New York`, it does not.
#[derive(Clone, Copy, PartialEq)]
enum Blank {
    InsideAName,
    BetweenNames,
}

pub(super) fn join<'a>(lines: &mut [Line<'a>], text: &'a str) {
    let Some(names) = find_names(lines, text) else { return };
    if differ_in_one_value(&names) {
        return;
    }
    let names = Names::Own(names.into_iter().map(String::from).collect());
    for line in lines {
        *line = joined(line, &names, text);
    }
}

fn find_names<'a>(lines: &[Line<'a>], text: &'a str) -> Option<Phrases<'a>> {
    for ends in MOVE_ENDS {
        let moves = lines.iter().flat_map(|line| line.split(|token| ends.contains(&token.text)));
        let moves = Vec::from_iter(moves);
        for blank in [Blank::InsideAName, Blank::BetweenNames] {
            if let Some(names) = three_names(&rows_of_phrases(&moves, blank, text)) {
                return Some(names);
            }
        }
    }
    None
}

/// The different rows of phrases, from the print statement that has the most.
fn rows_of_phrases<'a>(moves: &[&[Token]], blank: Blank, text: &'a str) -> BTreeSet<Row<'a>> {
    let are_one_phrase = |one: &Token, next: &Token| {
        let are_joined = one.end == next.start || blank == Blank::InsideAName;
        may_be_in_a_name(one) && may_be_in_a_name(next) && are_joined
    };
    // A statement is known by its number of phrases, and its number of other words and values.
    let mut statements: BTreeMap<(usize, usize), BTreeSet<Row>> = BTreeMap::new();
    for tokens in moves {
        let mut row = Row::new();
        let mut others = 0;
        for chunk in tokens.chunk_by(are_one_phrase) {
            if may_be_in_a_name(&chunk[0]) {
                row.push(spanned(chunk, text));
            } else if !chunk[0].is_punctuation() {
                others += 1;
            }
        }
        statements.entry((row.len(), others)).or_default().insert(row);
    }
    statements.into_values().max_by_key(BTreeSet::len).unwrap_or_default()
}

fn may_be_in_a_name(token: &Token) -> bool {
    let is_word = matches!(token.kind, Kind::Word | Kind::Name) || token.text == "_";
    let has_another_use = token.is_direction()
        || token.speaks_of_a_number()
        || matches!(token.meaning, Meaning::Disk | Meaning::Size);
    is_word && !has_another_use
}

/// `rod A` and `rod B` need no joining. They stack as they are, and the letter gives their order.
fn differ_in_one_value(names: &Phrases) -> bool {
    let names = Vec::from_iter(names.iter().map(|name| line_from(name, 0)));
    names.iter().all(|name| name.len() == names[0].len() && name.iter().any(Token::is_value))
}

/// The line, with one token in the place of each name's tokens.
fn joined<'a>(line: &[Token<'a>], names: &Names, text: &'a str) -> Line<'a> {
    let mut joined = Line::new();
    for &token in line {
        let is_inside_a_name = joined.last().is_some_and(|last| token.start < last.end);
        if is_inside_a_name {
            continue;
        }
        let end = token.start + names.length_at(&text[token.start..]);
        if end >= token.end {
            joined.push(Token { kind: Kind::Name, text: &text[token.start..end], end, ..token });
        } else {
            joined.push(token);
        }
    }
    joined
}
