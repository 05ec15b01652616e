//! Finding the disk and the two pegs among words.

use super::row::Row;
use super::tokens::{Item, Token};
use super::words::Meaning;

/// The move in a record, and any prompt that stands before it.
pub(super) fn after_prompt<'a>(items: &'a [Item], window: &[u8]) -> Option<(&'a [Item], Row)> {
    let (prompt, items) = items.split_at(Sentence { items, window }.prompt_length()?);
    let sentence = Sentence { items, window };
    // "Total: 4 (expected 3)" has two numbers after its colon, and is no move.
    if !prompt.is_empty()
        && sentence.has(Token::is_word)
        && !sentence.has(Token::is_connector)
        && prompt.iter().any(|item| item.token == Token::Word(Meaning::Total))
    {
        return None;
    }
    Some((prompt, sentence.row()?))
}

/// A hash of the record's words, which tells lines of one kind from lines of another.
pub(super) fn wording(items: &[Item], window: &[u8]) -> u32 {
    let words = items[label_length(items)..]
        .iter()
        .filter(|item| item.token.is_word() && !is_name(item.token));
    words
        .flat_map(|word| word.text(window))
        .fold(0, |hash, &byte| hash.wrapping_mul(31).wrapping_add(byte.into()))
}

/// The length of the label in `Moves: 1 3`.
fn label_length(items: &[Item]) -> usize {
    let first_value = items.iter().position(|item| item.token.is_value()).unwrap_or(0);
    items[..first_value]
        .iter()
        .rposition(|item| matches!(item.token, Token::Colon | Token::Open))
        .unwrap_or(0)
}

fn is_letter(token: Token) -> bool {
    matches!(token, Token::Letter(_))
}

fn is_name(token: Token) -> bool {
    matches!(token, Token::Word(Meaning::Peg(_)))
}

struct Sentence<'a> {
    items: &'a [Item],
    window: &'a [u8],
}

impl Sentence<'_> {
    /// Past either end there are only blanks.
    fn token(&self, at: usize) -> Token {
        self.items.get(at).map_or(Token::Blank, |item| item.token)
    }

    fn before(&self, at: usize) -> Token {
        self.token(at.wrapping_sub(1))
    }

    fn has(&self, wanted: impl Fn(Token) -> bool) -> bool {
        self.items.iter().any(|item| wanted(item.token))
    }

    /// The 1 in "move 1 disk" or `원판 1개` says how many, not which.
    fn is_quantity(&self, at: usize) -> bool {
        self.token(at) == Token::Number(1)
            && matches!(
                (self.before(at), self.token(at + 1)),
                (Token::Word(Meaning::Other), Token::Word(Meaning::Disk))
                    | (Token::Word(Meaning::Disk), Token::Word(Meaning::Size))
            )
    }

    /// The length of the prompt in `Enter n: 1 3`. `None` if the record cannot hold a move at all.
    fn prompt_length(&self) -> Option<usize> {
        let is_foreign = |&at: &usize| match self.token(at) {
            Token::Word(meaning) => {
                meaning.rules_out_a_move() && !self.is_quantity(at.wrapping_sub(1))
            }
            token => matches!(token, Token::Junk | Token::Caret),
        };
        let Some(last) = (0..self.items.len()).rfind(is_foreign) else { return Some(0) };
        self.items[..=last].iter().any(|item| item.token.is_word()).then_some(())?;
        let colon = (last..self.items.len()).find(|&at| self.token(at) == Token::Colon)?;
        // In the heading `n = 3: 1 -> 3`, it goes on to the second colon.
        let is_heading = self.token(last) == Token::Word(Meaning::Size)
            && !self.has(|token| token == Token::Word(Meaning::Prompt))
            && self.token(colon + 1).is_number()
            && self.token(colon + 2) == Token::Colon;
        Some(colon + if is_heading { 3 } else { 1 })
    }

    /// The number that is marked as the disk's: `1번 원판`, `disk 1`, or `--1-->`.
    fn disk_place(&self) -> Option<usize> {
        let numbers = || {
            (0..self.items.len())
                .filter(|&at| matches!(self.token(at), Token::Number(_)) && !self.is_quantity(at))
        };
        let is_counted = |at: usize| self.token(at + 1) == Token::Word(Meaning::Counter);
        let follows_disk = |at: usize| {
            let label = self.items[..at]
                .iter()
                .rfind(|item| !matches!(item.token, Token::Colon | Token::Open));
            label.is_some_and(|label| label.token == Token::Word(Meaning::Disk))
        };
        let rides_arrow = |at: usize| {
            self.before(at).is_value()
                && self.window[..self.items[at].start as usize].ends_with(b"--")
                && self.token(at + 1) == Token::Arrow
        };
        let may_be_a_peg = |at: usize| {
            !self.has(is_letter) && (is_counted(at) || self.token(at + 1) == Token::Arrow)
        };
        let korean = numbers()
            .find(|&at| is_counted(at) && self.token(at + 2) == Token::Word(Meaning::Disk));
        korean.or_else(|| {
            numbers().find(|&at| (follows_disk(at) && !may_be_a_peg(at)) || rides_arrow(at))
        })
    }

    fn row(&self) -> Option<Row> {
        let disk = self.disk_place();
        let kinds = [is_letter, Token::is_number, is_name];
        let [from, to] = kinds.into_iter().find_map(|is_kind| {
            self.pegs(|at| is_kind(self.token(at)) && Some(at) != disk && !self.is_quantity(at))
        })?;
        let mut row = Row::between(self.token(from), self.token(to))?;
        for at in
            (0..self.items.len()).filter(|&at| at != from && at != to && !self.is_quantity(at))
        {
            match self.token(at) {
                Token::Number(number) if Some(at) == disk => row.disk = Some(number),
                Token::Number(number) => row.number = Some(number),
                Token::OddNumber => return None,
                Token::Letter(_) if !self.has(Token::is_word) => return None,
                _ => continue,
            }
            row.extras = Some(row.extras + 1).filter(|&extras| extras <= 2)?;
        }
        Some(Row {
            wording: wording(self.items, self.window),
            has_label: label_length(self.items) > 0,
            ..row
        })
    }

    /// Where the from-peg and the to-peg stand, among the places that `is_peg` accepts.
    fn pegs(&self, is_peg: impl Fn(usize) -> bool) -> Option<[usize; 2]> {
        let end = self.items.len();
        let before = |place: usize| (0..place).rfind(|&at| is_peg(at));
        let after = |place: usize| (place + 1..end).find(|&at| is_peg(at));
        let from_word = (0..end).find(|&at| self.token(at) == Token::Word(Meaning::From));
        let connector = (0..end).rfind(|&at| self.token(at).is_connector());

        let found = match (from_word, connector) {
            (Some(from), Some(to)) => [after(from).filter(|&at| to < from || at < to)?, after(to)?],
            (Some(from), None) => [after(from)?, after(after(from)?)?],
            (None, Some(arrow)) if self.token(arrow) == Token::BackArrow => {
                [after(arrow)?, before(arrow)?]
            }
            (None, Some(arrow)) => [before(arrow)?, after(arrow)?],
            // With no sign of a direction, the last two values are the pegs; unless the line says "7 moves".
            (None, None)
                if self.has(|token| token == Token::Word(Meaning::Moves))
                    && !self.has(|token| token == Token::Open) =>
            {
                return None;
            }
            (None, None) => {
                let to = before(end).filter(|&at| self.token(at).is_value())?;
                let from = before(to)?;
                // Between two pegs, the `a` of Spanish and Italian is a word.
                let is_word = self.token(from) == Token::Letter(0) && self.has(Token::is_word);
                [before(from).filter(|&earlier| is_word && earlier + 2 == to).unwrap_or(from), to]
            }
        };
        (found[0] != found[1]).then_some(found)
    }
}
