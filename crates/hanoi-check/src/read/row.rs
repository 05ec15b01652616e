//! Reading a record as a move.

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
            _ => {
                let (prompt, rest) = items.split_at(prompt_length(items)?);
                Some((prompt, Self::of_sentence(rest, window)?))
            }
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
        Self { from, to, disk: None, number: None, extras: 0, wording: 0 }
    }

    fn of_sentence(items: &[Item], window: &[u8]) -> Option<Self> {
        let [from, to] = [is_letter, Token::is_number, is_name]
            .into_iter()
            .find_map(|is_peg| pegs(items, is_peg))?;
        let mut row = Self::between(items[from].token, items[to].token)?;
        for at in (0..items.len()).filter(|&at| at != from && at != to) {
            let label =
                items[..at].iter().rfind(|item| !matches!(item.token, Token::Colon | Token::Open));
            match (items[at].token, label.map(|item| item.token)) {
                (Token::Number(disk), Some(Token::Word(Meaning::Disk))) => row.disk = Some(disk),
                (Token::Number(number), _) => row.number = Some(number),
                (Token::OddNumber, _) => return None,
                (Token::Letter(_), _) if !items.iter().any(|item| item.token.is_word()) => {
                    return None;
                }
                _ => continue,
            }
            row.extras = row.extras.checked_add(1).filter(|&extras| extras <= 2)?;
        }
        Some(Self { wording: wording(items, window), ..row })
    }
}

fn is_letter(token: Token) -> bool {
    matches!(token, Token::Letter(_))
}

fn is_name(token: Token) -> bool {
    matches!(token, Token::Word(Meaning::Peg(_)))
}

/// The length of the prompt in `Enter n: 1 3`. `None` if the record cannot hold a move at all.
fn prompt_length(items: &[Item]) -> Option<usize> {
    let is_foreign = |item: &Item| match item.token {
        Token::Word(meaning) => meaning.rules_out_a_move(),
        token => matches!(token, Token::Junk | Token::Caret),
    };
    let Some(last) = items.iter().rposition(is_foreign) else { return Some(0) };
    items[..=last].iter().any(|item| item.token.is_word()).then_some(())?;
    let colon = last + items[last..].iter().position(|item| item.token == Token::Colon)?;
    // In `n = 3: 1 -> 3`, the prompt goes on to the second colon.
    let sized = matches!(
        items[colon..],
        [_, Item { token: Token::Number(_), .. }, Item { token: Token::Colon, .. }, ..]
    ) && items[last].token == Token::Word(Meaning::Size)
        && !items.iter().any(|item| item.token == Token::Word(Meaning::Prompt));
    Some(colon + if sized { 3 } else { 1 })
}

/// Where the from-peg and the to-peg stand, if pegs are what `is_peg` accepts.
fn pegs(items: &[Item], is_peg: fn(Token) -> bool) -> Option<[usize; 2]> {
    let token = |at: usize| items[at].token;
    let before = |end: usize| (0..end).rfind(|&at| is_peg(token(at)));
    let after = |start: usize| (start..items.len()).find(|&at| is_peg(token(at)));
    let from_word = items.iter().position(|item| item.token == Token::Word(Meaning::From));
    let connector = items.iter().rposition(|item| item.token.is_connector());
    let has = |wanted: fn(Token) -> bool| items.iter().any(|item| wanted(item.token));

    let found = match (from_word, connector) {
        (Some(from), Some(to)) => [after(from).filter(|&at| to < from || at < to)?, after(to)?],
        (_, Some(arrow)) if token(arrow) == Token::BackArrow => [after(arrow)?, before(arrow)?],
        // "Move disk 1 to 3" does not say where the disk is.
        (_, Some(to))
            if token(to) == Token::Word(Meaning::To)
                && before(to)
                    .is_some_and(|at| at > 0 && token(at - 1) == Token::Word(Meaning::Disk)) =>
        {
            return None;
        }
        (_, Some(arrow)) => [before(arrow)?, after(arrow)?],
        // With no sign of a direction, the last two values are the pegs; unless the line says "7 moves".
        (Some(_), None) => return None,
        (None, None)
            if has(|token| token == Token::Word(Meaning::Moves))
                && !has(|token| token == Token::Open) =>
        {
            return None;
        }
        (None, None) => {
            let to = before(items.len()).filter(|&at| token(at).is_value())?;
            let from = before(to)?;
            // Between two capitals, the `a` of Spanish and Italian is a word.
            match before(from) {
                Some(earlier)
                    if token(from) == Token::Letter(0)
                        && earlier + 2 == to
                        && has(Token::is_word) =>
                {
                    [earlier, to]
                }
                _ => [from, to],
            }
        }
    };
    (found[0] != found[1]).then_some(found)
}

/// A label before the first value, as in `Moves: 1 3`, is not part of the wording.
pub(super) fn wording(items: &[Item], window: &[u8]) -> u32 {
    let first_value = items.iter().position(|item| item.token.is_value()).unwrap_or(0);
    let start = items[..first_value]
        .iter()
        .rposition(|item| matches!(item.token, Token::Colon | Token::Open))
        .unwrap_or(0);
    let words = items[start..].iter().filter(|item| item.token.is_word() && !is_name(item.token));
    words
        .flat_map(|word| word.text(window))
        .fold(0, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}
