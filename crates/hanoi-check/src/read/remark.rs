//! Reading a record that is not a move: a title, a heading, a count, or something garbled.

use super::row::wording;
use super::tokens::{Item, Token};
use super::words::Meaning;

/// The number of disks that a run is said to be for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Heading {
    pub(crate) disks: u32,
    /// After a prompt, the number may be what was typed, or the count that was printed next.
    pub(crate) follows_prompt: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Remark {
    pub(crate) heading: Option<Heading>,
    pub(crate) count: Option<String>,
    /// It is a number and nothing else.
    pub(crate) is_bare: bool,
    /// It begins like a move, and is none.
    pub(crate) is_garbled: bool,
    pub(crate) wording: u32,
}

impl Remark {
    /// `None` for mere punctuation.
    #[inline]
    pub(super) fn of(items: &[Item], window: &[u8]) -> Option<Self> {
        let matters = |item: &Item| {
            item.token.is_value() || item.token.is_word() || item.token == Token::Junk
        };
        items.iter().any(matters).then(|| Self::read(items, window))
    }

    fn read(items: &[Item], window: &[u8]) -> Self {
        let says = |meaning| items.iter().any(|item| item.token == Token::Word(meaning));
        let digits =
            |item: Item| String::from_utf8_lossy(item.text(window)).replace([',', '_', 'n'], "");
        if let [only] = *items
            && only.token.is_number()
        {
            return Self { count: Some(digits(only)), is_bare: true, ..Self::default() };
        }

        let size = size_place(items);
        let heading = size.and_then(|at| match items[at].token {
            Token::Number(disks) => Some(Heading { disks, follows_prompt: says(Meaning::Prompt) }),
            _ => None,
        });
        let count = match size {
            Some(at) if heading.is_none() => Some(at),
            _ if says(Meaning::Total) || says(Meaning::Moves) => count_place(items, size, window),
            _ => None,
        };
        let begins_with_peg = matches!(items[0].token, Token::Number(..10) | Token::Letter(_));
        let is_garbled = begins_with_peg && !items.iter().any(|item| item.token.is_word());
        Self {
            heading,
            count: count.map(|at| digits(items[at])),
            is_bare: false,
            is_garbled,
            wording: wording(items, window),
        }
    }
}

/// The number in `n = 3`, `3 disks`, `hanoi(3)` or `Enter the number (1-9): 3`.
fn size_place(items: &[Item]) -> Option<usize> {
    let tokens: Vec<_> = items.iter().map(|item| item.token).collect();
    let sized = (0..tokens.len()).find_map(|at| match tokens[at..] {
        [Token::Number(_), Token::Word(Meaning::Size), ..] => Some(at),
        [Token::Word(Meaning::Size), Token::Number(_), ..] => Some(at + 1),
        [Token::Word(Meaning::Title), Token::Open, Token::Number(_), ..] => Some(at + 2),
        [Token::Word(Meaning::Size), Token::Colon, Token::Number(_), ..] => Some(at + 2),
        _ => None,
    });
    match tokens[..] {
        [.., Token::Colon, last]
            if last.is_number()
                && tokens.contains(&Token::Word(Meaning::Prompt))
                && !tokens.contains(&Token::Word(Meaning::Total)) =>
        {
            Some(tokens.len() - 1)
        }
        _ => sized,
    }
}

/// The number in `Total: 7`, `7 moves` or `moves = 2^3 - 1 = 7`.
fn count_place(items: &[Item], size: Option<usize>, window: &[u8]) -> Option<usize> {
    let token = |at: usize| items.get(at).map(|item| item.token);
    let in_formula = |at: usize| {
        let caret = items.iter().position(|item| item.token == Token::Caret);
        caret.is_some_and(|caret| {
            at + 1 == caret
                || at == caret + 1
                || (at == caret + 2 && items[at].text(window).ends_with(b"1"))
        })
    };
    let is_time = |at: usize| {
        let unit = items.get(at + 1).map_or(&[][..], |item| item.text(window));
        matches!(unit, b"s" | b"ms" | b"us" | b"ns" | b"sec" | b"secs" | b"seconds")
            || unit == "초".as_bytes()
    };
    let is_peg = |at: usize| {
        matches!(token(at + 1), Some(Token::Word(Meaning::To) | Token::Arrow))
            || (at > 0 && items[at - 1].token.is_connector())
    };
    let mut numbers = (0..items.len()).filter(|&at| {
        items[at].token.is_number()
            && Some(at) != size
            && !in_formula(at)
            && !is_time(at)
            && !is_peg(at)
    });
    numbers
        .clone()
        .find(|&at| token(at + 1) == Some(Token::Word(Meaning::Moves)))
        .or_else(|| numbers.next())
}
