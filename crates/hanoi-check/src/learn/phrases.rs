//! Pegs whose names may be several words long, such as `Seoul`, `New York` and `aux_peg`.

use std::collections::{BTreeMap, BTreeSet};

use super::columns::{Column, Row, three_names};
use crate::notation::names::Names;
use crate::text::tokens::{Kind, Token, line_from, spanned};
use crate::text::words::Meaning::{Disk, Moves, Size};

/// A move ends with its line, or, in a list, at one of these.
const MOVE_ENDS: [&[&str]; 3] = [&[], &[")", "]", "}"], &[",", ";"]];

/// Makes each name one token. Otherwise the moves would have several shapes.
pub(super) fn join<'a>(lines: &mut [Vec<Token<'a>>], text: &'a str) {
    let Some(names) = find_names(lines, text).filter(|it| !are_known_already(it)) else { return };
    let names = Names::Own(names.into_iter().map(String::from).collect());
    for line in lines {
        join_in_line(line, &names, text);
    }
}

fn find_names<'a>(lines: &[Vec<Token<'a>>], text: &'a str) -> Option<Column<'a>> {
    // In `source aux_peg`, a blank parts two names. In `New York`, it does not.
    let mut ways = MOVE_ENDS.iter().flat_map(|ends| [(ends, true), (ends, false)]);
    ways.find_map(|(ends, across_blanks)| {
        let moves = lines.iter().flat_map(|line| line.split(|token| ends.contains(&token.text)));
        three_names(&commonest_rows(moves, text, across_blanks))
    })
}

/// A name's first token grows to cover it, and its other tokens go.
fn join_in_line<'a>(line: &mut Vec<Token<'a>>, names: &Names, text: &'a str) {
    let mut end = 0;
    line.retain_mut(|token| {
        if token.start < end {
            return false;
        }
        end = token.start + names.length_at(&text[token.start..]);
        if end >= token.end {
            *token = Token { kind: Kind::Name, text: &text[token.start..end], end, ..*token };
        }
        true
    });
}

/// `rod A` and `rod B` are told apart by one letter, which also says which peg is which.
fn are_known_already(names: &Column) -> bool {
    let names = Vec::from_iter(names.iter().map(|name| line_from(name, 0)));
    let has_known_word = |words: &[Token]| words.iter().any(Token::is_value);
    names.iter().all(|words| words.len() == names[0].len() && has_known_word(words))
}

/// The different rows of the print statement that has the most.
fn commonest_rows<'l, 'a: 'l>(
    moves: impl Iterator<Item = &'l [Token<'a>]>,
    text: &'a str,
    across_blanks: bool,
) -> BTreeSet<Row<'a>> {
    let mut tables: BTreeMap<_, BTreeSet<Row>> = BTreeMap::new();
    for tokens in moves {
        let runs = tokens.chunk_by(|one, next| {
            is_in_name(one) && is_in_name(next) && (across_blanks || one.end == next.start)
        });
        let (names, rest): (Vec<_>, Vec<_>) = runs.partition(|run| is_in_name(&run[0]));
        let statement = (names.len(), rest.iter().filter(|run| !run[0].is_punctuation()).count());
        let row = names.iter().map(|name| spanned(name, text)).collect();
        tables.entry(statement).or_default().insert(row);
    }
    tables.into_values().max_by_key(BTreeSet::len).unwrap_or_default()
}

fn is_in_name(token: &Token) -> bool {
    let is_word = matches!(token.kind, Kind::Word | Kind::Name) || token.text == "_";
    is_word && !token.is_direction() && !matches!(token.meaning, Disk | Size | Moves)
}
