//! What the text calls the pegs.

use std::collections::{BTreeSet, HashSet};
use std::str::FromStr;

use hanoi_core::{Labels, Peg, excerpt};
use unicode_normalization::UnicodeNormalization;

use super::BadNotation;
use crate::text::tokens::{Kind, Token, is_joined, tokens_from, whole};
use crate::text::words::{Meaning, meaning};

/// A longer line is taken in parts.
const MAX_TOKENS: usize = 400;

/// The pegs' names from left to right. It parses from a list such as `oak,elm,ash`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PegNames(pub(crate) Vec<String>);

impl FromStr for PegNames {
    type Err = BadNotation;

    fn from_str(list: &str) -> Result<Self, BadNotation> {
        let names = Vec::from_iter(list.split(',').map(|name| name.trim().nfc().collect()));
        if names.iter().any(|name: &String| name.is_empty() || name.contains(char::is_control)) {
            return Err(BadNotation("expected names with commas between them, as in oak,elm,ash"));
        }
        let different = HashSet::<_>::from_iter(names.iter().map(|it| it.to_ascii_lowercase()));
        if different.len() < names.len() {
            return Err(BadNotation("two pegs have the same name"));
        }
        Ok(Self(names))
    }
}

/// A peg, or a digit or letter that would name one if the puzzle had more.
pub(crate) type Label = Result<Peg, u8>;

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Names {
    Usual(Labels, &'static [Peg]),
    /// A peg may have several, as a Russian one has a form for each case.
    Own(Vec<(String, Peg)>),
}

impl Names {
    pub(crate) fn in_order(names: impl IntoIterator<Item = impl Into<String>>) -> Self {
        Self::Own(names.into_iter().map(Into::into).zip(Peg::ALL).collect())
    }

    #[inline]
    pub(crate) fn label(&self, token: &str) -> Option<Label> {
        let (labels, pegs) = match self {
            Self::Usual(labels, pegs) => (labels, pegs),
            Self::Own(names) => {
                let named = names.iter().find(|(name, _)| name.eq_ignore_ascii_case(token));
                return named.map(|&(_, peg)| Ok(peg));
            }
        };
        let &[symbol] = whole(token).as_bytes() else { return None };
        let index = match (labels, symbol) {
            (Labels::Letters, b'A'..=b'I' | b'a'..=b'i') => symbol.to_ascii_uppercase() - b'A',
            (Labels::FromZero, b'0'..=b'9') => symbol - b'0',
            (Labels::FromOne, b'0'..=b'9') => symbol.wrapping_sub(b'1'),
            _ => return None,
        };
        Some(pegs.get(usize::from(index)).copied().ok_or(symbol))
    }

    pub(crate) fn peg(&self, token: &str) -> Option<Peg> {
        self.label(token)?.ok()
    }

    pub(crate) fn is_peg(&self, token: &str) -> bool {
        self.peg(token).is_some()
    }

    pub(crate) fn are_digits(&self) -> bool {
        matches!(self, Self::Usual(Labels::FromOne | Labels::FromZero, _))
    }

    pub(crate) fn of(&self, peg: Peg) -> String {
        let Self::Own(names) = self else { return self.labels().of(peg).into() };
        let name = names.iter().find(|&&(_, named)| named == peg);
        name.map_or(Labels::FromOne.of(peg).into(), |(name, _)| excerpt(name))
    }

    /// Any other order would suggest which peg is the target.
    pub(crate) fn in_alphabetical_order(&self) -> Vec<String> {
        let Self::Own(names) = self else { return Vec::new() };
        Vec::from_iter(BTreeSet::from_iter(names.iter().map(|&(_, peg)| self.of(peg))))
    }

    pub(crate) fn labels(&self) -> Labels {
        if let Self::Usual(labels, _) = self { *labels } else { Labels::FromOne }
    }

    /// The next token at or after `at`. A name such as `New York` is one token.
    #[inline]
    pub(crate) fn token_after<'a>(&self, text: &'a str, at: usize) -> Option<Token<'a>> {
        let token = Token::after(text, at)?;
        let Self::Own(names) = self else { return Some(token) };
        let ends = names.iter().filter_map(|(name, _)| end_of_name(name, text, token.start));
        let Some(end) = ends.max() else { return Some(token) };
        let kind = if token.kind == Kind::Number { Kind::Number } else { Kind::Name };
        Some(Token { kind, text: &text[token.start..end], end, ..token })
    }

    /// The tokens from `at` to the end of the line, with their meanings.
    pub(crate) fn line_from<'a>(&self, text: &'a str, at: usize) -> Vec<Token<'a>> {
        let first = self.token_after(text, at);
        let tokens = std::iter::successors(first, |last| self.token_after(text, last.end));
        let line = tokens.take_while(|token| token.kind != Kind::Newline).take(MAX_TOKENS);
        let mut line = Vec::from_iter(line.map(|it| Token { meaning: meaning(it.text), ..it }));
        for at in 0..line.len() {
            let (token, previous) = (line[at], line[at.saturating_sub(1)]);
            let is_size = token.meaning == Meaning::Disks && !self.is_peg(token.text);
            // `Final Destination` names one peg.
            let is_synonym = token.meaning == previous.meaning
                && token.meaning != Meaning::Other
                && token.text != previous.text
                && line.get(at + 1).is_none_or(|next| next.kind != Kind::Colon);
            if token.kind == Kind::Name && (is_size || (is_synonym && !token.is_symbol())) {
                line[at].kind = Kind::Word;
            }
        }
        line
    }
}

/// Where the name ends, if it stands at `start`. `oak` does not stand in `oaks`, but `甲` does in `甲柱`.
fn end_of_name(name: &str, text: &str, start: usize) -> Option<usize> {
    let end = start + name.len();
    if !text.get(start..end)?.eq_ignore_ascii_case(name) {
        return None;
    }
    let last_token = tokens_from(text, start).find(|token| token.end >= end)?;
    (last_token.end == end || name.ends_with(is_joined)).then_some(end)
}
