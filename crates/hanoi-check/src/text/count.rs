//! Finding the number that a line's words call the number of moves.
//!
//! `Total moves: 7`, `7 steps` and `Count: 7` say so. `Call count: 15` and `Total time: 41` count
//! something else, and any word that is not known might do the same.

use super::tokens::{Kind, Token, says};
use super::words::Meaning::{self, *};
use crate::encoding::UNDECODED;

/// The place of that number. `size` is the place of the number of disks, if the line gives it.
pub(super) fn labelled_place(line: &[Token], size: Option<usize>) -> Option<usize> {
    if names_one_disk(line, size) {
        return None;
    }
    let numbers = (0..line.len()).filter(|&at| Some(at) != size && could_be_the_count(line, at));
    let numbers = Vec::from_iter(numbers);
    let is_labelled = |&&at: &&usize| {
        let words = [words_before(line, at), words_after(line, at)].concat();
        !has_another_use(line, at) && speak_of_the_count(&words, line, size.is_some())
    };
    let counts_moves = numbers.iter().find(|&&at| has_moves_as_its_unit(line, at));
    counts_moves.or_else(|| numbers.iter().find(is_labelled)).copied()
}

/// The place of a number that stands as a total would, in words that are not known or did not decode.
pub(super) fn possible_total(line: &[Token], disks: u32) -> Option<usize> {
    let last = line.iter().rposition(|it| is_quantity(it) && it.text.parse() != Ok(disks))?;
    let is_alone = line.iter().filter(|token| token.is_value()).count() == 1;
    let follows_a_label =
        last + 1 == line.len() && line[last.saturating_sub(1)].kind == Kind::Colon;
    let is_counted = follows_a_label || says(line, &[Total, Count, Moves]);
    let is_total = is_alone && is_counted && !says(line, &[Measure, Case, Disk, Disks]);
    (is_total || line.iter().any(|token| token.text.contains(UNDECODED))).then_some(last)
}

/// A fraction below one is a time, a number with two points is a date, and `1st` counts nothing.
pub(crate) fn is_quantity(token: &Token) -> bool {
    let is_fraction = token.text.starts_with("0.") && token.text != "0.0";
    let is_date = token.text.matches('.').count() >= 2;
    let is_ordinal = token.text.ends_with(char::is_alphabetic);
    token.kind == Kind::Number && !is_fraction && !is_date && !is_ordinal
}

/// `Disk 1 moved 4 times` is not about the whole solution.
fn names_one_disk(line: &[Token], size: Option<usize>) -> bool {
    let meaning_at = |at: usize| line.get(at).map(|token| token.meaning);
    let mut numbers =
        (0..line.len()).filter(|&at| line[at].kind == Kind::Number && Some(at) != size);
    numbers.any(|at| {
        let follows_disk = at > 0 && meaning_at(at - 1) == Some(Disk);
        follows_disk || (meaning_at(at + 1), meaning_at(at + 2)) == (Some(Counter), Some(Disk))
    })
}

/// A quantity, or a word such as `None` in the place of one; but nothing in `2^3 - 1`.
fn could_be_the_count(line: &[Token], at: usize) -> bool {
    let caret = line.iter().position(|token| token.text == "^");
    let is_in_formula = caret
        .is_some_and(|caret| at.abs_diff(caret) == 1 || (at == caret + 2 && line[at].text == "1"));
    (is_quantity(&line[at]) || line[at].meaning == Nothing) && !is_in_formula
}

/// `7 moves`, but not the 15 of `Calls: 15 Moves: 7`.
fn has_moves_as_its_unit(line: &[Token], at: usize) -> bool {
    let is_colon = |place: usize| line.get(place).is_some_and(|token| token.kind == Kind::Colon);
    let is_between_labels = at > 0 && is_colon(at - 1) && is_colon(at + 2);
    line.get(at + 1).is_some_and(|next| next.meaning == Moves) && !is_between_labels
}

/// It is a peg, as in `Steps from 1 to 3`, or part of a heading, as in `Steps for 3 towers:`.
fn has_another_use(line: &[Token], at: usize) -> bool {
    let neighbours = &line[at.saturating_sub(1)..line.len().min(at + 2)];
    let next_sign = line[at + 1..].iter().find(|token| token.kind != Kind::Close);
    let has_label = neighbours[0].kind == Kind::Colon;
    let is_colon = |token: &Token| token.text == ":";
    let is_in_heading =
        next_sign.is_some_and(is_colon) || (!has_label && line.last().is_some_and(is_colon));
    neighbours.iter().any(Token::is_direction) || is_in_heading
}

/// Back to the last comma, or to the last number that has a label of its own.
fn words_before<'l, 'a>(line: &'l [Token<'a>], at: usize) -> &'l [Token<'a>] {
    let ends_a_clause = |&place: &usize| {
        let is_labelled = place > 0 && line[place - 1].kind == Kind::Colon;
        let is_a_value = line[place].kind == Kind::Number && could_be_the_count(line, place);
        matches!(line[place].text, "," | ";" | "|") || (is_a_value && is_labelled)
    };
    let start = (0..at).rfind(ends_a_clause).map_or(0, |place| place + 1);
    &line[start..at]
}

/// Up to the next sign or number, unless they are the label of a later number.
fn words_after<'l, 'a>(line: &'l [Token<'a>], at: usize) -> &'l [Token<'a>] {
    let rest = &line[at + 1..];
    let length =
        rest.iter().take_while(|token| matches!(token.kind, Kind::Word | Kind::Name)).count();
    match &rest[length..] {
        [colon, number, ..] if colon.kind == Kind::Colon && number.kind == Kind::Number => &[],
        _ => &rest[..length],
    }
}

fn speak_of_the_count(words: &[Token], line: &[Token], has_size: bool) -> bool {
    if says(words, &[Measure]) || words.iter().any(|word| word.text == "s") {
        return false;
    }
    // Korean counts "7 times" with the word that also numbers a disk, a student or a problem.
    let has_one_counter = line.iter().filter(|token| token.meaning == Counter).count() == 1;
    let is_about_a_job = says(line, &[Title]) || line.iter().any(Token::is_direction);
    let says_times = says(words, &[Counter]) && has_one_counter && !is_about_a_job;
    let counts = says(words, &[Total, Count]);

    let counts_moves = says(words, &[Moves]) || (says(words, &[Move]) && (counts || says_times));
    let is_neutral = |meaning: Meaning| matches!(meaning, Total | Count | Counter | Disk | Disks);
    let names_nothing_else = words.iter().all(|word| !word.is_word() || is_neutral(word.meaning));
    let counts_disks = !has_size && says(words, &[Disk, Disks]);
    counts_moves || ((counts || (says_times && has_size)) && names_nothing_else && !counts_disks)
}
