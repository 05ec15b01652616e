//! Pegs whose names differ in their number of words, as `Seoul` and `New York` do.

use std::collections::{HashMap, HashSet};

use crate::text::tokens::{Kind, Token};
use crate::text::words::Meaning::{Disk, From, FromAfter, Moves, Size, To, ToAfter};

/// Makes each such name one token. Otherwise the moves would have several shapes.
pub(super) fn join<'a>(lines: &mut [Vec<Token<'a>>], text: &'a str) {
    let whole = |words: &[Token]| &text[words[0].start..words[words.len() - 1].end];
    let mut mentions: HashMap<_, usize> = HashMap::new();
    for line in &*lines {
        let phrases = Vec::from_iter(phrases(line));
        for (at, phrase) in phrases.iter().enumerate().filter(|(_, it)| is_in_name(&it[0])) {
            let follows_direction = at > 0 && matches!(phrases[at - 1][0].meaning, From | To);
            let next = phrases.get(at + 1).map(|next| next[0].meaning);
            if follows_direction || matches!(next, Some(To | FromAfter | ToAfter)) {
                *mentions.entry((whole(phrase), phrase.len())).or_default() += 1;
            }
        }
    }
    // A title comes only once. More than three phrases hold some word that is no part of a name.
    mentions.retain(|_, times| *times > 1);
    let (names, lengths): (Vec<_>, HashSet<_>) = mentions.into_keys().unzip();
    if names.len() != 3 || lengths.len() == 1 {
        return;
    }
    let joined = |phrase: &[Token<'a>]| match whole(phrase) {
        text if names.contains(&text) => {
            vec![Token { kind: Kind::Name, text, end: phrase[0].start + text.len(), ..phrase[0] }]
        }
        _ => phrase.to_vec(),
    };
    for line in lines {
        *line = phrases(line).flat_map(joined).collect();
    }
}

/// Each run of words, and each other token alone.
fn phrases<'l, 'a>(line: &'l [Token<'a>]) -> impl Iterator<Item = &'l [Token<'a>]> {
    line.chunk_by(|one, next| is_in_name(one) && is_in_name(next))
}

fn is_in_name(token: &Token) -> bool {
    let is_word = matches!(token.kind, Kind::Word | Kind::Name) || token.text == "_";
    is_word && !token.is_direction() && !matches!(token.meaning, Disk | Size | Moves)
}
