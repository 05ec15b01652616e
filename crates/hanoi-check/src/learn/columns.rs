//! Finding the three names among the words that change from move to move.

use std::collections::BTreeSet;

use crate::text::tokens::{Token, line_from, spanned};

/// The runs of words in one move.
pub(super) type Row<'a> = Vec<&'a str>;
pub(super) type Column<'a> = BTreeSet<&'a str>;

pub(super) fn three_names<'a>(rows: &BTreeSet<Row<'a>>) -> Option<Column<'a>> {
    // Each move has a peg in common with another, where a title stands alone.
    let is_like = |one: &Row, other: &Row| one != other && one.iter().any(|it| other.contains(it));
    let is_move = |row: &&Row| row.len() == 1 || rows.iter().any(|other| is_like(row, other));
    let moves = Vec::from_iter(rows.iter().filter(is_move));
    let column = |at| Column::from_iter(moves.iter().map(|row| row[at]));
    let columns = Vec::from_iter((0..moves.first()?.len()).map(column).filter(|it| it.len() > 1));
    let trimmed = Vec::from_iter(columns.iter().map(without_shared_words));
    if let [pairs] = &trimmed[..] {
        return Some(names_in_pairs(pairs)).filter(|names| names.len() == 3);
    }

    let together = [&columns, &trimmed].map(|all| all.iter().flatten().copied().collect());
    // Three disks make five kinds of move, and then one column names every peg.
    let alone = trimmed.into_iter().filter(|_| moves.len() >= 5);
    together.into_iter().chain(alone).find(|names: &Column| names.len() == 3)
}

/// Nothing parts the names of `Seoul New York`. But a name begins one move and ends another.
fn names_in_pairs<'a>(pairs: &Column<'a>) -> Column<'a> {
    let cuts = |pair: &'a str| {
        let words = line_from(pair, 0);
        (1..words.len()).map(move |at| (spanned(&words[..at], pair), spanned(&words[at..], pair)))
    };
    let (beginnings, endings): (Column, Column) = pairs.iter().copied().flat_map(cuts).unzip();
    &beginnings & &endings
}

/// What a whole column begins or ends with, like the verb of `Move Seoul`, is no part of a name.
fn without_shared_words<'a>(column: &Column<'a>) -> Column<'a> {
    let phrases = Vec::from_iter(column.iter().map(|phrase| line_from(phrase, 0)));
    let spare = phrases.iter().map(|words| words.len() - 1).min().unwrap_or(0);
    let begin_alike = |&at: &usize| are_alike(phrases.iter().map(|words| words[at]));
    let end_alike = |&back: &usize| are_alike(phrases.iter().map(|it| it[it.len() - back]));
    let before = (0..spare).take_while(begin_alike).count();
    let after = (1..=spare - before).take_while(end_alike).count();
    let trim = |(phrase, words): (&&'a str, &Vec<Token>)| {
        spanned(&words[before..words.len() - after], phrase)
    };
    column.iter().zip(&phrases).map(trim).collect()
}

fn are_alike<'a>(words: impl Iterator<Item = Token<'a>>) -> bool {
    BTreeSet::from_iter(words.map(|word| word.text)).len() == 1
}
