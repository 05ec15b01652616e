//! What a line that is no move may still say: the number of disks, or the count.

use super::tokens::{Kind, Token, says, whole};
use super::words::Meaning::*;

#[derive(Debug)]
pub(crate) struct Remark {
    /// It names a size, or a case.
    pub(crate) is_heading: bool,
    pub(crate) disks: Option<u32>,
    /// After a prompt, the number may be what was typed, or the count that was printed next.
    pub(crate) is_prompt: bool,
    pub(crate) count: Option<String>,
    /// It is a number and nothing else.
    pub(crate) is_bare: bool,
    pub(crate) is_beside_move: bool,
}

impl Remark {
    pub(crate) fn of(line: &[Token], text: &str) -> Self {
        let is_sign = |token: &Token| matches!(token.text, "-" | "\"" | "'");
        let tokens = &Vec::from_iter(line.iter().copied().filter(|token| !is_sign(token)));
        let is_bare = tokens.first().is_some_and(is_count)
            && tokens[1..].iter().all(|rest| matches!(rest.text, "[" | "," | ";" | "n"));
        let size = size_place(tokens).filter(|_| !is_bare);
        let disks = size.and_then(|at| whole(tokens[at].text).parse().ok());
        let is_case = tokens.first().is_some_and(|first| first.meaning == Case);
        let case = tokens.iter().take(3).position(is_count).filter(|_| is_case);
        // Korean counts "7 times" with the word that also numbers a disk, a student or a problem.
        let counters = tokens.iter().filter(|token| token.meaning == Counter).count();
        let is_times = counters == 1 && (says(tokens, &[Moving]) || size.is_some());
        let counts_times = is_times && !says(tokens, &[Title, From, FromAfter, To, ToAfter]);
        let count = match size.or(case) {
            _ if is_bare => Some(0),
            // No tower is so tall, so this follows a prompt that nobody answered on the screen.
            _ if size.is_some() && disks.is_none() => size,
            place if says(tokens, &[Total, Moves]) || counts_times => count_place(tokens, place),
            place => place.and_then(|place| result_place(tokens, place)),
        };
        // Where the keys are quoted, a spreadsheet may have written every number as `3.0`.
        let is_data = line.iter().any(|token| token.text == "\"");
        let count = count.map(|at| tokens[at].signed(text));
        let count = count.map(|it| if is_data { whole(it) } else { it }.replace([',', '_'], ""));
        let (is_heading, is_prompt) = (disks.is_some() || case.is_some(), says(tokens, &[Prompt]));
        Self { is_heading, disks, is_prompt, count, is_bare, is_beside_move: false }
    }
}

/// A fraction below one is a time, and a number with two points is a date or a version.
fn is_count(token: &Token) -> bool {
    let is_fraction = token.text.starts_with("0.") && token.text != "0.0";
    token.kind == Kind::Number && !is_fraction && token.text.matches('.').count() < 2
}

/// The number in `n = 3`, `3 disks`, `hanoi(3)` or `Enter the number (1-9): 3`.
pub(crate) fn size_place(tokens: &[Token]) -> Option<usize> {
    use Kind::{Colon, Number, Open};
    let line: Vec<_> = tokens.iter().map(|token| (token.kind, token.meaning)).collect();
    let is_prompt = says(tokens, &[Prompt]) && !says(tokens, &[Total]);
    if is_prompt && matches!(line[..], [.., (Colon, _), (Number, _)]) {
        return Some(line.len() - 1);
    }
    (0..line.len()).find_map(|at| match line[at..] {
        [(Number, _), (_, Size), ..] if tokens[at + 1].text.len() > 1 => Some(at),
        [(_, Size), (Number, _), ..] => Some(at + 1),
        [(_, Title), (Open, _), (Number, _), ..] => Some(at + 2),
        [(_, Size), (Colon, _), (Number, _), ..] => Some(at + 2),
        _ => None,
    })
}

/// The last number in `hanoi(3) = 7`, `3 disks: 7` or `Case 1: 7`.
fn result_place(tokens: &[Token], size: usize) -> Option<usize> {
    let ([colon, last] | [_, colon, last]) = &tokens[size + 1..] else { return None };
    (colon.kind == Kind::Colon && is_count(last)).then(|| tokens.len() - 1)
}

/// The number in `Total: 7`, `7 moves` or `moves = 2^3 - 1 = 7`.
fn count_place(tokens: &[Token], size: Option<usize>) -> Option<usize> {
    let caret = tokens.iter().position(|token| token.text == "^");
    let is_count_at = |&at: &usize| {
        let in_formula =
            |caret: usize| at.abs_diff(caret) == 1 || (at == caret + 2 && tokens[at].text == "1");
        is_count(&tokens[at]) && Some(at) != size && !caret.is_some_and(in_formula)
    };
    let is_something_else = |at: usize| {
        let near = &tokens[at.saturating_sub(1)..tokens.len().min(at + 2)];
        let is_unit = |token: &Token| token.meaning == Measure || token.text == "s";
        let mut label = tokens[..at].iter().rev().take_while(|token| token.meaning != Moves);
        near.iter().any(|token| token.is_direction() || is_unit(token)) || label.any(is_unit)
    };
    let mut numbers = (0..tokens.len()).filter(is_count_at);
    let before_moves = |&at: &usize| tokens.get(at + 1).is_some_and(|next| next.meaning == Moves);
    let missing = tokens.iter().rposition(|token| token.meaning == Nothing);
    numbers.clone().find(before_moves).or(numbers.find(|&at| !is_something_else(at))).or(missing)
}
