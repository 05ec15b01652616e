//! The known words, which `words.txt` lists by language. No other word affects a reading.

use std::collections::HashMap;
use std::sync::LazyLock;

const TABLE: &str = include_str!("words.txt");
/// No known word of Korean, Chinese or Japanese has more letters.
const LONGEST_JOINED_WORD: usize = 4;

/// In the table, each is labelled by its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Meaning {
    #[strum(disabled)]
    Direction(Direction),
    /// The peg after it is the spare.
    Via,
    Disk,
    /// The number beside it is how many disks there are.
    Disks,
    /// The number beside it is how many moves there are.
    Moves,
    /// With a word that counts, it says the same as `Moves`.
    Move,
    /// It follows a count ("7 times") and a disk ("number 1") alike.
    Counter,
    /// The number after it says which one is meant, and not how many.
    Ordinal,
    Left,
    Middle,
    Right,
    Source,
    Spare,
    Target,
    Prompt,
    /// The line speaks of the whole job, even if it names two pegs.
    Title,
    Case,
    Total,
    Count,
    /// The line gives a result, and does not say of what.
    Result,
    /// The number beside it measures something other than moves.
    Measure,
    /// What a program prints where it has no value to print.
    Nothing,
    Other,
}

/// A word for "from" or "to".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Direction {
    pub(crate) end: End,
    pub(crate) follows_its_peg: bool,
    pub(crate) is_ambiguous: bool,
}

/// One end of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum End {
    From,
    To,
}

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| entries(TABLE).collect());

fn entries(table: &str) -> impl Iterator<Item = (&str, Meaning)> {
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.filter_map(|row| row.split_once(": ")).flat_map(|(label, words)| {
        words.split(' ').map(move |word| (word.trim_matches(['-', '?']), labelled(label, word)))
    })
}

fn labelled(label: &str, word: &str) -> Meaning {
    let (follows_its_peg, is_ambiguous) = (word.starts_with('-'), word.ends_with('?'));
    let direction = |end| Meaning::Direction(Direction { end, follows_its_peg, is_ambiguous });
    match label {
        "from" => direction(End::From),
        "to" => direction(End::To),
        _ => label.parse().expect("each label in words.txt names a meaning"),
    }
}

pub(crate) fn meaning(word: &str) -> Meaning {
    let goes_on = |prefix| {
        let rest = word.strip_prefix(prefix).unwrap_or_default();
        rest.starts_with(|next: char| next == '_' || next.is_ascii_uppercase())
    };
    match word {
        // The capital A is a peg, and not the Spanish "to".
        "A" | "E" => Meaning::Other,
        // `from_rod` and `toPeg` say what `source` and `target` do.
        _ if goes_on("from") => Meaning::Source,
        _ if goes_on("to") => Meaning::Target,
        _ => MEANINGS.get(word.to_lowercase().as_str()).copied().unwrap_or(Meaning::Other),
    }
}

/// Korean, Chinese and Japanese join words. This is the length of a known one at the start.
pub(crate) fn joined_word(text: &str) -> Option<usize> {
    let letters = text.char_indices().take(LONGEST_JOINED_WORD);
    let ends = letters.map(|(at, letter)| at + letter.len_utf8());
    ends.filter(|&end| MEANINGS.contains_key(&text[..end])).last()
}

#[cfg(test)]
mod tests {
    use super::{TABLE, entries, meaning};

    #[test]
    fn every_language_is_complete_and_no_word_has_two_meanings() {
        let languages = Vec::from_iter(TABLE.split("\n[").skip(1));
        assert_eq!(languages.len(), 12);
        for label in "from to disk moves left middle right source spare target".split(' ') {
            assert!(languages.iter().all(|rows| rows.contains(&format!("\n{label}: "))), "{label}");
        }
        for (word, listed) in entries(TABLE) {
            assert_eq!(meaning(word), listed, "{word}");
        }
    }
}
