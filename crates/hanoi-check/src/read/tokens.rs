//! The smallest pieces of the text.

use super::words::{self, Meaning};

/// How far past its end a token's scan may have to look.
pub(super) const LOOKAHEAD: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Token {
    Number(u32),
    /// Huge, negative or with a decimal point: it can only be a count.
    OddNumber,
    /// A letter that could name a peg, counted from 0.
    Letter(u8),
    Word(Meaning),
    Arrow,
    BackArrow,
    /// What ends a prompt or a label: `:`, `=` or a word's `?`.
    Colon,
    Caret,
    Open,
    Close,
    Newline,
    /// A sign that no move contains.
    Junk,
    Binary,
    Blank,
}

impl Token {
    pub(super) fn is_value(self) -> bool {
        matches!(self, Self::Number(_) | Self::OddNumber | Self::Letter(_))
    }

    pub(super) fn is_number(self) -> bool {
        matches!(self, Self::Number(_) | Self::OddNumber)
    }

    pub(super) fn is_word(self) -> bool {
        matches!(self, Self::Word(_))
    }

    /// Whether it stands between the two pegs of a move.
    pub(super) fn is_connector(self) -> bool {
        matches!(self, Self::Arrow | Self::BackArrow | Self::Word(Meaning::To | Meaning::FromAfter))
    }
}

/// A token, and where it lies in the window.
#[derive(Clone, Copy, Debug)]
pub(super) struct Item {
    pub(super) token: Token,
    pub(super) start: u32,
    pub(super) end: u32,
}

impl Item {
    pub(super) fn text(self, window: &[u8]) -> &[u8] {
        &window[self.start as usize..self.end as usize]
    }
}

/// The token that begins at `at` in UTF-8 `text`, and its end.
#[inline]
pub(super) fn scan(text: &[u8], at: usize, allows_grouping: bool) -> (Token, usize) {
    // Nearly all of a long list is single digits and these signs.
    match text[at..] {
        [digit @ b'0'..=b'9', b' ' | b'\n' | b'\r' | b']', ..] => {
            (Token::Number((digit - b'0').into()), at + 1)
        }
        [b' ' | b',', ..] => (Token::Blank, at + 1),
        [b'\n', ..] => (Token::Newline, at + 1),
        [b'[' | b'(' | b'{', ..] => (Token::Open, at + 1),
        [b']' | b')' | b'}', ..] => (Token::Close, at + 1),
        [b'0'..=b'9', ..] => number(text, at, allows_grouping),
        _ => rare(text, at, allows_grouping),
    }
}

fn rare(text: &[u8], at: usize, allows_grouping: bool) -> (Token, usize) {
    let follows_word = at > 0 && (text[at - 1].is_ascii_alphanumeric() || !text[at - 1].is_ascii());
    let (token, length) = match text[at..] {
        [b'\r', b'\n', ..] | [b'\r', b'\r', b'\n', ..] => (Token::Blank, 1),
        [b'\r', ..] => (Token::Newline, 1),
        [0, ..] => (Token::Binary, 1),
        [b'-', b'0'..=b'9', ..] if !follows_word && (at == 0 || text[at - 1] != b'-') => {
            return (Token::OddNumber, number(text, at + 1, allows_grouping).1);
        }
        [b'-' | b'=', b'>', ..] => (Token::Arrow, 2),
        [b'>', ..] => (Token::Arrow, 1),
        [b'<', b'b', b'r', b'>', ..] => (Token::Blank, 4),
        [b'<', b'-', ..] => (Token::BackArrow, 2),
        [b'=', b'=', ..] => (Token::Blank, 2),
        [b':' | b'=', ..] => (Token::Colon, 1),
        [b'?', ..] if follows_word && !text[at - 1].is_ascii_digit() => (Token::Colon, 1),
        [b'^', ..] => (Token::Caret, 1),
        [b'.', b'.', b'.', ..] if !follows_word => (Token::Junk, 3),
        // A terminal's colour code.
        [0x1b, b'[', ..] => {
            match end_of(text, at + 2, |byte| byte.is_ascii_digit() || byte == b';') {
                end if text.get(end) == Some(&b'm') => (Token::Blank, end + 1 - at),
                end => (Token::Junk, end - at),
            }
        }
        [b'\t' | 0x0c | 0x1a, ..] => (Token::Blank, 1),
        [b'?' | b'\\' | b'$' | b'@' | b'%' | b'&' | ..b' ' | 0x7f, ..] => (Token::Junk, 1),
        _ => return letters_or_sign(text, at),
    };
    (token, at + length)
}

fn end_of(text: &[u8], at: usize, belongs: impl Fn(u8) -> bool) -> usize {
    at + text[at..].iter().take_while(|&&byte| belongs(byte)).count()
}

fn number(text: &[u8], at: usize, allows_grouping: bool) -> (Token, usize) {
    let digits_from = |at| end_of(text, at, |byte| byte.is_ascii_digit());
    let mut end = digits_from(at);
    while allows_grouping
        && matches!(text.get(end), Some(b',' | b'_'))
        && digits_from(end + 1) == end + 4
    {
        end += 4;
    }
    let whole_end = end;
    if let [b'.', b'0'..=b'9', ..] = text[end..] {
        end = digits_from(end + 1);
    }
    if let [b'e' | b'E', b'0'..=b'9', ..] | [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] =
        text[end..]
    {
        end = digits_from(end + 2);
    }
    let mut digits = text[at..end].iter().filter(|byte| byte.is_ascii_digit());
    let value = digits
        .try_fold(0_u32, |sum, digit| sum.checked_mul(10)?.checked_add((digit - b'0').into()));
    let token = value.filter(|_| end == whole_end).map_or(Token::OddNumber, Token::Number);
    // JavaScript shows a BigInt as `7n`.
    let is_suffix =
        text.get(end) == Some(&b'n') && !text.get(end + 1).is_some_and(u8::is_ascii_alphabetic);
    (token, end + usize::from(is_suffix))
}

fn character(text: &[u8], at: usize) -> Option<char> {
    match *text.get(at)? {
        byte @ ..0x80 => Some(byte.into()),
        _ => text[at..text.len().min(at + 4)].utf8_chunks().next()?.valid().chars().next(),
    }
}

fn letters_or_sign(text: &[u8], at: usize) -> (Token, usize) {
    let Some(first) = character(text, at) else { return (Token::Junk, at + 1) };
    let mut end = at + first.len_utf8();
    if !first.is_alphabetic() {
        return (sign(first), end);
    }
    // A change of script ends a word, as in `A에서`.
    let is_latin = |letter: char| letter < '\u{250}';
    while let Some(next) = character(text, end)
        .filter(|&next| next.is_alphabetic() && is_latin(next) == is_latin(first))
    {
        end += next.len_utf8();
    }
    let is_prefix = text.get(end).is_some_and(u8::is_ascii_digit);
    let follows_capital = at > 0 && text[at - 1].is_ascii_uppercase();
    match (&text[at..end], first.to_ascii_uppercase()) {
        // A peg joined to another peg or to a word, as in `AC`, `CMove` or `towerA`.
        (
            [peg @ b'A'..=b'C', b'A'..=b'C'] | [peg @ b'A'..=b'C', b'A'..=b'Z', b'a'..=b'z', ..],
            _,
        ) if !follows_capital => (Token::Letter(peg - b'A'), at + 1),
        ([.., b'a'..=b'z', b'A'..=b'C'], _) => {
            (Token::Word(words::meaning(&text[at..end - 1])), end - 1)
        }
        ([_], letter @ 'A'..='I') if !is_prefix => (Token::Letter(letter as u8 - b'A'), end),
        ([_], letter @ 'X'..='Z') if !is_prefix => {
            (Token::Word(Meaning::Peg(letter as u8 - b'X')), end)
        }
        (word, _) => (Token::Word(words::meaning(word)), end),
    }
}

fn sign(sign: char) -> Token {
    match sign {
        '←' | '⇐' | '⟵' | '⬅' => Token::BackArrow,
        '→' | '⇒' | '⇨' | '↦' | '⟶' | '⟹' | '⮕' | '▶' | '►' | '»' | '➔'..='➾' => {
            Token::Arrow
        }
        '：' => Token::Colon,
        '…' | '\u{fffd}' | '\u{80}'..='\u{9f}' => Token::Junk,
        _ => Token::Blank,
    }
}
