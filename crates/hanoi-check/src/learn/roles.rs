//! What the words beside a value, or the header above it, say that it is.
//!
//! In `Step 4: disk 3 from A to C`, the 4 has no role, the 3 is the disk, `A` is the peg that it
//! leaves, and `C` is the peg that it reaches.

use crate::text::tokens::{Kind, Token};
use crate::text::words::{Meaning, meaning};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Role {
    From,
    To,
    Disk,
    Unknown,
}

impl Role {
    /// The role that a word gives to the value that it labels, as `to` and `dst` do.
    fn labelled_by(word: Meaning) -> Option<Self> {
        match word {
            Meaning::From | Meaning::Peg(0) => Some(Self::From),
            Meaning::To | Meaning::Peg(2) => Some(Self::To),
            Meaning::Disk => Some(Self::Disk),
            Meaning::Peg(_) => Some(Self::Unknown),
            _ => None,
        }
    }
}

/// A role for each token of the piece.
pub(super) fn by_words(piece: &[Token]) -> Vec<Role> {
    (0..piece.len()).map(|at| role_in_sentence(piece, at)).collect()
}

fn role_in_sentence(piece: &[Token], at: usize) -> Role {
    let value = piece[at];
    let is_number = value.kind == Kind::Number;
    // What is said of a value stands between it and the next number, or the next of its own sort.
    let sort = |token: &Token| (token.kind, token.text.len() == 1);
    let is_about_it = |token: &&Token| token.kind != Kind::Number && sort(token) != sort(&value);
    let before = Vec::from_iter(piece[..at].iter().rev().take_while(is_about_it));
    let mut after = piece[at + 1..].iter().take_while(is_about_it);
    let direction_after = after.find(|token| token.is_direction());

    // A --3--> C
    let is_before_an_arrow = direction_after.is_some_and(|next| next.kind == Kind::Arrow);
    let is_on_an_arrow =
        is_before_an_arrow && before.iter().take_while(|it| it.text == "-").count() > 1;
    if is_on_an_arrow || (is_number && precedes_its_disk_word(piece, at)) {
        return Role::Disk;
    }

    // A -> C, C <- A, A에서 C로
    let has_room_for_a_target = at + 2 < piece.len();
    match direction_after.map(|next| (next.kind, next.meaning)) {
        Some((Kind::Arrow, _) | (_, Meaning::FromAfter)) if has_room_for_a_target => {
            return Role::From;
        }
        Some((Kind::BackArrow, _) | (_, Meaning::ToAfter)) => return Role::To,
        _ => {}
    }

    // disk 3, but not: onto disk 3
    let words_before = Vec::from_iter(before.into_iter().filter(|token| !token.is_punctuation()));
    let follows_disk_word = words_before.first().is_some_and(|word| word.meaning == Meaning::Disk);
    let is_a_place = words_before.get(1).is_some_and(|word| word.is_direction());
    let disk_word_is_taken = (0..piece.len()).any(|other| precedes_its_disk_word(piece, other));
    if is_number && follows_disk_word && !is_a_place && !disk_word_is_taken {
        return Role::Disk;
    }

    // from peg A, to peg C
    let direction =
        words_before.iter().find(|it| matches!(it.meaning, Meaning::From | Meaning::To));
    direction.and_then(|word| Role::labelled_by(word.meaning)).unwrap_or(Role::Unknown)
}

/// In `1번 원판`, the word for a disk belongs to the number before it.
fn precedes_its_disk_word(piece: &[Token], at: usize) -> bool {
    let next_two = piece.iter().skip(at + 1).take(2);
    next_two.map(|next| next.meaning).eq([Meaning::Counter, Meaning::Disk])
}

/// The role that a label such as `src=` gives to the value after these tokens.
///
/// A pile is labelled in the same way. So a label settles a move's direction, but is no sign of a move.
pub(super) fn by_label(before: &[Token]) -> Role {
    before.iter().rev().find_map(|token| Role::labelled_by(token.meaning)).unwrap_or(Role::Unknown)
}

/// A role for each token of `row`, if `header` is a line such as `disk,from,to` that fits it.
pub(super) fn by_header(header: &[Token], row: &[Token], text: &str) -> Option<Vec<Role>> {
    let is_no_heading =
        |it: &Token| it.is_symbol() || it.kind == Kind::Arrow || it.meaning == Meaning::Peg(1);
    if header.iter().any(is_no_heading) || !row.iter().any(Token::is_symbol) {
        return None;
    }
    let header = line_up_to(header.last()?, text);
    let delimiter = [';', '\t', '|', ','].into_iter().find(|&sign| header.contains(sign));
    let columns = Vec::from_iter(cells(header, delimiter).into_iter().map(role_of_heading));
    let cell_of = |token| cells(line_up_to(token, text), delimiter).len() - 1;
    let places = Vec::from_iter(row.iter().map(cell_of));

    // Where only spaces separate the cells, a sentence must not pass for a header.
    let is_table = delimiter.is_some() || (columns.len() <= 4 && row.iter().all(Token::is_symbol));
    let has_pegs = columns.contains(&Role::From) && columns.contains(&Role::To);
    let has_several_cells = places.first() < places.last();
    if !(is_table && has_pegs && has_several_cells) {
        return None;
    }
    // A row that is wider than the header begins with an index that has no heading.
    let unnamed = (places.last()? + 1).saturating_sub(columns.len());
    let role_at =
        |place: &usize| place.checked_sub(unnamed).map_or(Role::Unknown, |it| columns[it]);
    Some(places.iter().map(role_at).collect())
}

/// The text from the start of the token's line to the end of the token.
fn line_up_to<'a>(token: &Token, text: &'a str) -> &'a str {
    text[..token.end].rsplit(['\n', '\r']).next().unwrap_or_default()
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(delimiter) => line.split(delimiter).collect(),
        None => line.split_whitespace().collect(),
    }
}

fn role_of_heading(cell: &str) -> Role {
    let mut words = cell.split(|sign: char| !sign.is_alphabetic());
    words.find_map(|word| Role::labelled_by(meaning(word))).unwrap_or(Role::Unknown)
}
