//! Reading a record that is not a move: a title, a heading, a count, or something garbled.

use super::sentence::wording;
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
        let digits = |item: Item| match String::from_utf8_lossy(item.text(window)) {
            text if item.token.is_number() => text.replace([',', '_', 'n'], ""),
            text => text.into_owned(),
        };
        if let [only] | [only, Item { token: Token::Open, .. }] = *items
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
            _ if says(Meaning::Counter) && says(Meaning::Moving) && !says(Meaning::Title) => {
                count_place(items, size, window)
            }
            _ => size.and_then(|size| result_place(items, size)),
        };
        let is_garbled = looks_like_a_move(items);
        Self {
            heading,
            count: count.map(|at| digits(items[at])),
            is_bare: false,
            is_garbled,
            wording: wording(items, window),
        }
    }
}

/// Bare values that begin with a peg, or a sentence that sends a numbered disk somewhere.
/// A peg's pile, such as `A: [3, 2, 1]`, is neither.
fn looks_like_a_move(items: &[Item]) -> bool {
    let tokens: Vec<_> = items.iter().map(|item| item.token).collect();
    match tokens[..] {
        [Token::Letter(_), Token::Colon, ..] => false,
        [Token::Number(..10) | Token::Letter(_), ..]
            if !tokens.iter().any(|token| token.is_word()) =>
        {
            true
        }
        _ => {
            tokens
                .array_windows()
                .any(|pair| matches!(pair, [Token::Word(Meaning::Disk), Token::Number(_)]))
                && tokens.iter().any(|token| token.is_connector())
                && !tokens.iter().any(
                    |token| matches!(token, Token::Word(meaning) if meaning.rules_out_a_move()),
                )
        }
    }
}

/// The last number in `hanoi(3) = 7` or `3 disks: 7`.
fn result_place(items: &[Item], size: usize) -> Option<usize> {
    let colon = (size + 1..items.len()).take(2).find(|&at| items[at].token == Token::Colon)?;
    items.get(colon + 1).filter(|item| item.token.is_number()).map(|_| colon + 1)
}

/// The number in `n = 3`, `3 disks`, `hanoi(3)` or `Enter the number (1-9): 3`.
fn size_place(items: &[Item]) -> Option<usize> {
    let tokens: Vec<_> = items.iter().map(|item| item.token).collect();
    let sized = (0..tokens.len()).find_map(|at| match tokens[at..] {
        // The `n` of a newline that was printed as `\n`.
        _ if at > 0 && tokens[at - 1] == Token::Junk => None,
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
        .or_else(|| numbers.next()).or_else(|| {
        let ends_in_no_number = matches!(items, [.., colon, last] if colon.token == Token::Colon && last.token == Token::Word(Meaning::NotANumber));
        ends_in_no_number.then(|| items.len() - 1)
    })
}
