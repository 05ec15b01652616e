//! What one print statement writes, such as `Move disk {disk} from {from} to {to}`.

use std::fmt;
use std::str::FromStr;

use unicode_normalization::UnicodeNormalization;

use super::BadNotation;
use super::names::{Label, Names};
use crate::text::tokens::{Kind, Token, tokens_from, whole};
use crate::text::words::{Meaning, meaning};

const FIELDS: [(&str, Part); 4] =
    [("{from}", Part::From), ("{to}", Part::To), ("{disk}", Part::Disk), ("{any}", Part::Any)];

/// How a move is written. It parses from a text such as `Put disk {disk} on {to} (was on {from})`.
///
/// `{disk}` is optional, and `{any}` stands for a number or a letter that does not matter, such as the step.
/// All other text is literal, though the spacing may differ.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern(pub(crate) Vec<Part>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Part {
    /// One token.
    Text(String),
    /// Any number of spaces, or none.
    Space,
    From,
    To,
    Disk,
    Any,
}

/// A move as it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) from: Label,
    pub(crate) to: Label,
    pub(crate) disk: Option<u32>,
}

impl Pattern {
    /// The move that begins at `at`, and where it ends.
    pub(crate) fn read(&self, text: &str, mut at: usize, names: &Names) -> Option<(Row, usize)> {
        let mut row = Row { from: Err(0), to: Err(0), disk: None };
        for (place, part) in self.0.iter().enumerate() {
            // Most parts stand just as they were written, and need no lexer.
            let length = match part {
                Part::Space => Some(usize::from(text[at..].starts_with(' '))),
                Part::Text(word) if begins_with_word(&text[at..], word) => Some(word.len()),
                _ => None,
            };
            if let Some(length) = length {
                at += length;
                continue;
            }
            let mut token = names.token_after(text, at)?;
            // With `{from}{to}`, the last digit of `12` is left for the second peg.
            let pegs =
                self.0[place + 1..].iter().take_while(|it| matches!(it, Part::From | Part::To));
            if let (Kind::Number, true, pegs @ 1..) = (token.kind, names.are_digits(), pegs.count())
            {
                let (own, rest) = token.text.split_at(token.text.len().checked_sub(pegs)?);
                names.peg(&rest[pegs - 1..])?;
                (token.text, token.end) = (own, token.end - pegs);
            }
            at = token.end;
            match part {
                Part::From => row.from = names.label(token.text)?,
                Part::To => row.to = names.label(token.text)?,
                Part::Disk => row.disk = Some(whole(token.text).parse().ok()?),
                Part::Any if token.is_value() => {}
                Part::Text(word) if token.text.eq_ignore_ascii_case(word) => {}
                // A prompt without a space is joined to the move's first word.
                Part::Text(word) if place == 0 && token.is_word() && token.text.ends_with(word) => {
                }
                _ => return None,
            }
        }
        Some((row, at))
    }

    /// Its words and arrows.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        let texts = self.0.iter().filter_map(|part| match part {
            Part::Text(text) => Token::after(text, 0),
            _ => None,
        });
        texts.filter(|token| !token.is_punctuation()).map(|token| token.text)
    }

    /// A copy in which each part in the left column is replaced by the one beside it.
    pub(crate) fn replacing(&self, table: &[(Part, Part)]) -> Self {
        let replaced =
            |part| table.iter().find(|(old, _)| old == part).map_or(part, |(_, new)| new);
        Self(self.0.iter().map(replaced).cloned().collect())
    }

    /// Whether a line that does not match looks like a move with a flaw, or one that stops half way.
    /// If the pattern `is_certain`, a line with more words of its own is another print statement's.
    pub(crate) fn is_damaged_in(&self, line: &[Token], names: &Names, is_certain: bool) -> bool {
        let words = Vec::from_iter(self.words());
        let is_peg = |token: &&Token| names.is_peg(token.text) || token.meaning == Meaning::Nothing;
        let is_shared = |token: &&Token| words.contains(&token.text);
        let is_long = |token: &&Token| token.is_word() || token.text.len() > 3;
        let pegs = line.iter().filter(is_peg).count();
        let others = line.iter().filter(is_long).filter(|word| !is_peg(word) && !is_shared(word));
        let others = others.count();
        if words.is_empty() {
            // `A: 3 2` and `[3, 2, 1]` show a peg's disks.
            let is_pile = line.iter().any(|token| matches!(token.text, ":" | "=" | "[" | "|"));
            return pegs > 0 && line.len() > 1 && !is_pile && others == 0;
        }
        let shared = line.iter().filter(is_shared).count();
        let named = line.iter().filter(|token| token.kind == Kind::Name || is_peg(token)).count();
        // One unknown word may stand in the place of a peg.
        let is_close =
            others <= usize::from(named < 2) || (!is_certain && shared >= words.len().max(4));
        2 * shared > words.len() && line.iter().any(Token::is_value) && is_close
    }

    /// Whether it has a word that is not known, and so might give a direction.
    pub(crate) fn has_unknown_words(&self) -> bool {
        let is_unknown = |word: &str| match meaning(word) {
            Meaning::Direction(direction) => direction.is_ambiguous,
            other => other == Meaning::Other,
        };
        let is_foreign_sign = |part: &Part| matches!(part, Part::Text(text) if !text.is_ascii());
        self.words().any(is_unknown) || self.0.iter().any(is_foreign_sign)
    }
}

/// `Moved` does not begin with the word `Move`.
fn begins_with_word(text: &str, word: &str) -> bool {
    let Some(rest) = text.strip_prefix(word) else { return false };
    let is_inside = |letter: char| letter.is_ascii_lowercase() || letter.is_ascii_digit();
    !(word.ends_with(is_inside) && rest.starts_with(is_inside))
}

impl FromStr for Pattern {
    type Err = BadNotation;

    fn from_str(text: &str) -> Result<Self, BadNotation> {
        if text.trim().contains(['\n', '\r']) {
            return Err(BadNotation("a pattern describes one line"));
        }
        let text = String::from_iter(text.trim().nfc());
        let (mut parts, mut at) = (Vec::new(), 0);
        while let Some(token) = tokens_from(&text, at).next() {
            parts.extend((at < token.start).then_some(Part::Space));
            let field = FIELDS.into_iter().find(|(name, _)| text[token.start..].starts_with(name));
            let (written, part) = field.unwrap_or((token.text, Part::Text(token.text.into())));
            parts.push(part);
            at = token.start + written.len();
        }
        let count = |field| parts.iter().filter(|&part| *part == field).count();
        if count(Part::From) != 1 || count(Part::To) != 1 || count(Part::Disk) > 1 {
            return Err(BadNotation("expected {from} and {to} once each, and {disk} once at most"));
        }
        Ok(Self(parts))
    }
}

impl fmt::Display for Pattern {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.iter().try_for_each(|part| {
            let field = FIELDS.into_iter().find(|(_, field)| field == part);
            formatter.write_str(match part {
                Part::Text(text) => text,
                _ => field.map_or(" ", |(name, _)| name),
            })
        })
    }
}
