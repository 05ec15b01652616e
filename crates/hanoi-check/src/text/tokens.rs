//! The smallest spans of a line: numbers, words and signs.

use logos::{Lexer, Logos};

use super::words::{Direction, Meaning, joined_word};

const ORDINAL_ENDINGS: [&str; 4] = ["st", "nd", "rd", "th"];

#[derive(Logos, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[logos(skip r"[ \t\x0c\x1a\u{a0}\u{200b}\u{202f}\u{3000}\u{feff}]+|<br>|\x1b\[[0-9;]*[mHJK]")]
pub(crate) enum Kind {
    #[regex(r"[0-9]+(\.[0-9]+)*([eE][+-]?[0-9]+)?", take_rest_of_number)]
    Number,
    /// A letter, or the name of a peg.
    #[regex(r"[A-Za-zＡ-Ｚ０-９①-⑨]", priority = 4)]
    Name,
    /// A capital begins a new word, so `AC`, `CMove` and `towerA` are two each.
    #[regex(r"\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}{3,}|[D-Z]{2}|NaN|[\p{Lu}--A-Z]", priority = 3)]
    #[regex(r"(from|to)(_[a-z]+|Peg|Rod|Tower|Pole|Stack)", priority = 5)]
    #[regex(r"\p{Lo}", take_joined_word, priority = 3)]
    Word,
    #[regex(r"[-=]{0,8}>+|[→⇒⇨↦⟶⟹⮕▶►»➔-➾]", priority = 3)]
    Arrow,
    #[regex(r"<-+|[←⇐⇦↤⟵⟸⬅◀◄]", priority = 3)]
    BackArrow,
    /// What ends a prompt or a label.
    #[regex(r"[:：=?]", priority = 3)]
    Colon,
    #[regex(r"[(\[{]", priority = 3)]
    Open,
    #[regex(r"[)\]}]", priority = 3)]
    Close,
    #[regex(r"\r{0,2}\n|\r", priority = 3)]
    Newline,
    #[regex(r".", priority = 0)]
    Sign,
}

fn take_rest_of_number(lexer: &mut Lexer<Kind>) {
    take_groups(lexer);
    take_ordinal_ending(lexer);
}

/// `1st` and `2nd` must be alike, or their lines would seem to come from two print statements.
fn take_ordinal_ending(lexer: &mut Lexer<Kind>) {
    let mut rests = ORDINAL_ENDINGS.iter().filter_map(|it| lexer.remainder().strip_prefix(it));
    if rests.any(|rest| !rest.starts_with(|next: char| next.is_ascii_lowercase())) {
        lexer.bump(2);
    }
}

/// `1,023` is one number, but the row `5,100,1,3` is four.
fn take_groups(lexer: &mut Lexer<Kind>) {
    let mut rest = lexer.remainder().as_bytes();
    while let [b',' | b'_', b'0'..=b'9', b'0'..=b'9', b'0'..=b'9', after @ ..] = rest {
        rest = after;
    }
    if !matches!(rest, [b'0'..=b'9', ..] | [b',', b'0'..=b'z', ..]) {
        lexer.bump(lexer.remainder().len() - rest.len());
    }
}

/// Where words are joined, one ends where a known one does, or begins.
fn take_joined_word(lexer: &mut Lexer<Kind>) {
    let (rest, text) = (lexer.remainder(), &lexer.source()[lexer.span().start..]);
    let ends_word =
        |&(at, next): &(usize, _)| !is_joined(next) || joined_word(&rest[at..]).is_some();
    let unknown = || rest.char_indices().find(ends_word).map_or(rest.len(), |(at, _)| at);
    lexer.bump(joined_word(text).map_or_else(unknown, |known| known - lexer.slice().len()));
}

/// Whether the letter belongs to a script that may join its words, as Chinese does.
pub(crate) fn is_joined(letter: char) -> bool {
    letter.is_alphabetic() && letter > '\u{5ff}' && !letter.is_lowercase() && !letter.is_uppercase()
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Token<'a> {
    pub(crate) kind: Kind,
    pub(crate) meaning: Meaning,
    pub(crate) text: &'a str,
    pub(crate) start: usize,
    pub(crate) end: usize,
}

impl<'a> Token<'a> {
    /// The next token at or after `at`, with its meaning not yet looked up.
    #[inline(always)]
    pub(crate) fn after(text: &'a str, at: usize) -> Option<Self> {
        let mut lexer = Kind::lexer(&text[at..]);
        let mut kind = lexer.next()?.unwrap_or(Kind::Sign);
        // A line break inside brackets does not end a list.
        if kind == Kind::Newline && is_inside_list(&text[..at], lexer.remainder()) {
            kind = lexer.next()?.unwrap_or(Kind::Sign);
        }
        let (start, mut end) = (at + lexer.span().start, at + lexer.span().end);
        // A program that prints no spaces writes `fromAtoB`.
        if kind == Kind::Word && matches!(lexer.slice().as_bytes(), [b'A'..=b'Z', b't', b'o']) {
            (kind, end) = (Kind::Name, start + 1);
        }
        Some(Self { kind, meaning: Meaning::Other, text: &text[start..end], start, end })
    }

    /// A value, or a word such as `null` in the place of one.
    pub(crate) fn is_entry(&self) -> bool {
        self.is_value() || self.meaning == Meaning::Nothing
    }

    /// Its text, with any minus sign. The dash of `1-3` is none.
    pub(crate) fn signed<'t>(&self, text: &'t str) -> &'t str {
        let before = text[..self.start].strip_suffix('-');
        let is_negative = before.is_some_and(|rest| !rest.ends_with(char::is_alphanumeric));
        &text[self.start - usize::from(is_negative)..self.end]
    }

    pub(crate) fn is_value(&self) -> bool {
        matches!(self.kind, Kind::Number | Kind::Name)
    }

    /// One letter, or a number: what a table's row is made of, and its header is not.
    pub(crate) fn is_symbol(&self) -> bool {
        self.kind == Kind::Number || (self.kind == Kind::Name && self.text.len() == 1)
    }

    pub(crate) fn is_word(&self) -> bool {
        self.kind == Kind::Word
    }

    pub(crate) fn is_punctuation(&self) -> bool {
        matches!(self.kind, Kind::Colon | Kind::Open | Kind::Close | Kind::Sign)
    }

    pub(crate) fn direction(&self) -> Option<Direction> {
        if let Meaning::Direction(direction) = self.meaning { Some(direction) } else { None }
    }

    /// An arrow, or a word that can only mean "from" or "to".
    pub(crate) fn is_direction(&self) -> bool {
        let is_arrow = matches!(self.kind, Kind::Arrow | Kind::BackArrow);
        is_arrow || self.direction().is_some_and(|word| !word.is_ambiguous)
    }
}

fn is_inside_list(before: &str, after: &str) -> bool {
    let rest = after.trim_start_matches([' ', '\t']);
    let goes_on =
        before.ends_with(['[', '{']) || (before.ends_with(',') && rest.len() < after.len());
    goes_on || rest.starts_with([']', '}'])
}

pub(crate) fn tokens_from(text: &str, at: usize) -> impl Iterator<Item = Token<'_>> {
    std::iter::successors(Token::after(text, at), |last| Token::after(text, last.end))
}

pub(crate) fn says(tokens: &[Token], meanings: &[Meaning]) -> bool {
    tokens.iter().any(|token| meanings.contains(&token.meaning))
}

/// The 3 of `3rd`, or of `3.0`, as a spreadsheet may write it.
#[inline]
pub(crate) fn whole(number: &str) -> &str {
    if number.len() < 3 || !number.starts_with(|first: char| first.is_ascii_digit()) {
        return number;
    }
    let mut endings = ORDINAL_ENDINGS.iter().chain(&[".0"]);
    endings.find_map(|ending| number.strip_suffix(ending)).unwrap_or(number)
}
