//! What a line that is no move may still say: the number of disks, or the count.

use super::count::{is_quantity, labelled_place, possible_total};
use super::tokens::{Kind, Token, says, whole};
use super::words::Meaning::{Case, Count, Disk, Disks, Ordinal, Prompt, Result, Title, Total};
use crate::event::Context;

#[derive(Debug)]
pub(crate) struct Quantities {
    pub(crate) disks: Option<u32>,
    /// A number that may be the count, without any grouping.
    pub(crate) number: Option<(String, Context)>,
    /// It is a number and nothing else.
    pub(crate) is_bare: bool,
}

impl Quantities {
    pub(crate) fn of(line: &[Token], text: &str, wanted_disks: u32) -> Self {
        let is_sign = |token: &Token| matches!(token.text, "-" | "\"" | "'");
        let tokens = &Vec::from_iter(line.iter().copied().filter(|token| !is_sign(token)));
        let bare = bare_place(tokens);
        let size = size_place(tokens).filter(|_| bare.is_none());
        let disks = size.and_then(|at| whole(tokens[at].text).parse().ok());
        let is_case = tokens.first().is_some_and(|first| first.meaning == Case);
        let case = tokens.iter().take(3).position(is_quantity).filter(|_| is_case);
        let case = case.or(is_menu_item(line).then_some(0));

        // No tower is so tall, so this follows a prompt that nobody answered on the screen.
        let too_tall = size.filter(|_| disks.is_none());
        let number = (bare.or(too_tall).map(|at| (at, Context::Bare)))
            .or_else(|| Some((labelled_place(tokens, size.or(case))?, Context::Label)))
            .or_else(|| Some((result_place(tokens, size.or(case))?, Context::Result)))
            .or_else(|| Some((possible_total(tokens, wanted_disks)?, Context::Unknown)));
        // Where the keys are quoted, a spreadsheet may have written every number as `3.0`.
        let is_data = line.iter().any(|token| token.text == "\"");
        let number = number.map(|(at, context)| {
            let written = tokens[at].signed(text);
            (if is_data { whole(written) } else { written }.replace([',', '_'], ""), context)
        });
        Self { disks, number, is_bare: bare.is_some() }
    }
}

/// `2 - Show the moves`, or `2) Show the moves`.
fn is_menu_item(line: &[Token]) -> bool {
    matches!(line, [number, sign, word, ..] if number.kind == Kind::Number && sign.is_punctuation() && word.is_word())
}

/// The number in `7`, in JavaScript's `7n`, or beside a list, as in `(7, [`.
fn bare_place(tokens: &[Token]) -> Option<usize> {
    let opens_a_tuple =
        matches!(tokens, [open, _, comma, ..] if open.kind == Kind::Open && comma.text == ",");
    let at = usize::from(opens_a_tuple);
    let (number, rest) = tokens[at..].split_first()?;
    let is_idle = |token: &Token| matches!(token.text, "[" | "(" | ")" | "," | ";" | "n");
    (is_quantity(number) && rest.iter().all(is_idle)).then_some(at)
}

/// The number in `n = 3`, `3 disks`, `disk count 3`, `hanoi(3)` or `Enter the number (1-9): 3`.
pub(crate) fn size_place(tokens: &[Token]) -> Option<usize> {
    use Kind::{Colon, Number, Open};
    let line: Vec<_> = tokens.iter().map(|token| (token.kind, token.meaning)).collect();
    let is_prompt = says(tokens, &[Prompt]) && !says(tokens, &[Total]);
    if is_prompt && matches!(line[..], [.., (Colon, _), (Number, _)]) {
        return Some(line.len() - 1);
    }
    let values = tokens.iter().filter(|token| token.is_value()).count();
    (0..line.len()).find_map(|at| match line[at..] {
        // The n of `2^n - 1` is part of a formula.
        _ if at > 0 && matches!(tokens[at - 1].text, "^" | "*" | "<") && tokens[at].text == "n" => {
            None
        }
        [(Number, _), ..] if at > 0 && line[at - 1].1 == Ordinal => None,
        [(Number, _), (_, Disks), ..] if tokens[at + 1].text.len() > 1 => Some(at),
        [(_, Disks), (Number, _), ..] => Some(at + 1),
        [(_, Title), (Open, _), (Number, _), ..] => Some(at + 2),
        [(_, Disks), (Colon, _), (Number, _), ..] => Some(at + 2),
        [(_, Disk), (_, Count), (Number, _), ..] => Some(at + 2),
        [(_, Disk), (_, Count), (Colon, _), (Number, _), ..]
        | [(_, Count), (_, Disk), (Colon, _), (Number, _), ..] => Some(at + 3),
        // Turkish and Indonesian use no plural after a number.
        [(Number, _), (_, Disk), ..] if values == 1 => Some(at),
        _ => None,
    })
}

/// The last number in `hanoi(3) = 7`, `3 disks: 7`, `Case 1: 7` or `The result is 7`.
fn result_place(tokens: &[Token], size: Option<usize>) -> Option<usize> {
    let last = tokens.iter().rposition(is_quantity).filter(|&at| Some(at) != size)?;
    let follows_size = size.is_some_and(|size| match &tokens[size + 1..] {
        [colon, _] | [_, colon, _] => colon.kind == Kind::Colon && last == tokens.len() - 1,
        _ => false,
    });
    let is_only_number = tokens.iter().filter(|token| token.kind == Kind::Number).count() == 1;
    (follows_size || (is_only_number && says(tokens, &[Result]))).then_some(last)
}
