//! Reading a record as a move.

use super::sentence;
use super::tokens::{Item, Token};
use super::words::Meaning;

/// A peg as it was written. Which peg a digit means depends on where the labels begin.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Label {
    Digit(u8),
    /// Counted from 0.
    Letter(u8),
}

/// A move as it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Row {
    pub(crate) from: Label,
    pub(crate) to: Label,
    /// A number that is said to be the disk.
    pub(crate) disk: Option<u32>,
    /// A number that may be the disk or the step; only a column of them can tell.
    pub(crate) number: Option<u32>,
    /// How many numbers it has besides its pegs.
    pub(crate) extras: u8,
    /// A hash of its words; 0 if it has none.
    pub(crate) wording: u32,
    /// Words stand before its wording, as in `Moves: 1 3` or `Goal: A -> C`.
    pub(crate) has_label: bool,
}

impl Row {
    /// The move in a record, and any prompt that stands before it on the same line.
    #[inline]
    pub(super) fn after_prompt<'a>(items: &'a [Item], window: &[u8]) -> Option<(&'a [Item], Self)> {
        match items {
            [from, to]
            | [Item { token: Token::Open, .. }, from, to, Item { token: Token::Close, .. }]
                if from.token.is_value() =>
            {
                Some((&[], Self::between(from.token, to.token)?))
            }
            _ => sentence::after_prompt(items, window),
        }
    }

    #[inline]
    pub(super) fn between(from: Token, to: Token) -> Option<Self> {
        let (from, to) = match (from, to) {
            (Token::Number(from @ ..10), Token::Number(to @ ..10)) => {
                (Label::Digit(from as u8), Label::Digit(to as u8))
            }
            (Token::Letter(from), Token::Letter(to))
            | (Token::Word(Meaning::Peg(from)), Token::Word(Meaning::Peg(to))) => {
                (Label::Letter(from), Label::Letter(to))
            }
            _ => return None,
        };
        Some(Self::of_labels(from, to))
    }

    #[inline]
    pub(super) fn of_labels(from: Label, to: Label) -> Self {
        Self { from, to, disk: None, number: None, extras: 0, wording: 0, has_label: false }
    }
}
