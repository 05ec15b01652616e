//! Finding the three names among the phrases that change from move to move.
//!
//! | first column | second column |
//! | --- | --- |
//! | `Move Seoul` | `New York` |
//! | `Move Seoul` | `Paris` |
//! | `Move New York` | `Paris` |
//!
//! Together the columns contain four phrases, which is one too many. But the whole first column begins
//! with `Move`. Without that word, three are left.

use std::collections::BTreeSet;

use crate::text::tokens::{Line, line_from, spanned};

/// The phrases of one move.
pub(super) type Row<'a> = Vec<&'a str>;
pub(super) type Phrases<'a> = BTreeSet<&'a str>;

/// Three disks make this many different moves, and then one column alone names every peg.
const ROWS_THAT_NAME_ALL: usize = 5;

pub(super) fn three_names<'a>(rows: &BTreeSet<Row<'a>>) -> Option<Phrases<'a>> {
    let moves = Vec::from_iter(rows.iter().filter(|row| may_be_a_move(row, rows)));
    let width = moves.first()?.len();
    let columns = (0..width).map(|at| Phrases::from_iter(moves.iter().map(|row| row[at])));
    let columns = Vec::from_iter(columns.filter(|column| column.len() > 1));
    let trimmed = Vec::from_iter(columns.iter().map(without_shared_words));

    let mut candidates = Vec::new();
    if let [pairs] = &trimmed[..] {
        candidates.push(names_in_pairs(pairs));
    } else {
        candidates.push(columns.iter().flatten().copied().collect());
        candidates.push(trimmed.iter().flatten().copied().collect());
        if moves.len() >= ROWS_THAT_NAME_ALL {
            candidates.extend(trimmed);
        }
    }
    candidates.into_iter().find(|names| names.len() == 3)
}

/// Each move has a peg in common with another move. A title has nothing in common with any.
fn may_be_a_move(row: &Row, rows: &BTreeSet<Row>) -> bool {
    let shares_a_phrase = |other: &Row| row.iter().any(|phrase| other.contains(phrase));
    row.len() == 1 || rows.iter().filter(|&other| other != row).any(shares_a_phrase)
}

/// Nothing separates the two names of `Seoul New York`. But a name begins one move and ends another.
fn names_in_pairs<'a>(pairs: &Phrases<'a>) -> Phrases<'a> {
    let (mut beginnings, mut endings) = (Phrases::new(), Phrases::new());
    for pair in pairs {
        let words = line_from(pair, 0);
        for cut in 1..words.len() {
            beginnings.insert(spanned(&words[..cut], pair));
            endings.insert(spanned(&words[cut..], pair));
        }
    }
    &beginnings & &endings
}

/// What a whole column begins or ends with is no part of a name.
fn without_shared_words<'a>(column: &Phrases<'a>) -> Phrases<'a> {
    let mut phrases: Vec<Line> = column.iter().map(|phrase| line_from(phrase, 0)).collect();
    let have_a_word_to_spare = |phrases: &[Line]| phrases.iter().all(|words| words.len() > 1);

    while have_a_word_to_spare(&phrases) && are_alike(phrases.iter().map(|words| words[0].text)) {
        for words in &mut phrases {
            words.remove(0);
        }
    }
    while have_a_word_to_spare(&phrases)
        && are_alike(phrases.iter().map(|words| words[words.len() - 1].text))
    {
        for words in &mut phrases {
            words.pop();
        }
    }
    column.iter().zip(&phrases).map(|(phrase, words)| spanned(words, phrase)).collect()
}

fn are_alike<'a>(words: impl Iterator<Item = &'a str>) -> bool {
    BTreeSet::from_iter(words).len() == 1
}
