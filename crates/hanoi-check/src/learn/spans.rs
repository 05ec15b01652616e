//! Taking from a line the spans that may each be one move.
//!
//! ```text
//! Enter n: A -> C. [3, 2] [] [1]
//! ```
//!
//! Without the prompt before it and the piles after it, this line is `A -> C`, like those below it.

use super::lists;
use crate::notation::reading::Layout;
use crate::text::tokens::{Kind, Token, says};
use crate::text::words::Meaning::Prompt;

/// No move is written in more tokens.
const MAX_TOKENS: usize = 40;

/// The entries of any list on the line, and then the line as a whole.
pub(super) fn of<'l, 'a>(line: &'l [Token<'a>]) -> Vec<(Layout, &'l [Token<'a>])> {
    let mut spans = lists::entries(line, MAX_TOKENS);
    spans.push((Layout::Lines, without_piles_or_comment(without_prompt(line))));
    spans.into_iter().filter_map(|(layout, span)| Some((layout, trimmed(span)?))).collect()
}

pub(crate) fn without_prompt<'l, 'a>(line: &'l [Token<'a>]) -> &'l [Token<'a>] {
    let ends_a_prompt =
        |&at: &usize| matches!(line[at].text, ":" | "：" | "?") && says(&line[..at], &[Prompt]);
    let colon = (0..line.len()).find(ends_a_prompt);
    &line[colon.unwrap_or(0)..]
}

/// The piles are three brackets or more, on either side of the move.
fn without_piles_or_comment<'l, 'a>(line: &'l [Token<'a>]) -> &'l [Token<'a>] {
    let first_direction = line.iter().position(Token::is_direction).unwrap_or(line.len());
    let last_direction = line.iter().rposition(Token::is_direction).unwrap_or(0);
    let follows_two_values = |&at: &usize| line[..at].iter().filter(|it| it.is_value()).count() > 1;
    let after_the_move = (last_direction..line.len()).filter(follows_two_values);

    let opened_after = after_the_move.clone().filter(|&at| line[at].kind == Kind::Open);
    if let [first, _, _, ..] = Vec::from_iter(opened_after)[..] {
        // In `[1, 3] [1, 2] [3, 2] [1, 3]`, the later brackets are more moves.
        let is_a_list = line[..first].iter().any(|earlier| earlier.text == line[first].text);
        if !is_a_list {
            return &line[..first];
        }
    }
    let closed_before = (0..first_direction).filter(|&at| line[at].kind == Kind::Close);
    if let [.., _, _, last] = Vec::from_iter(closed_before)[..] {
        return &line[last + 1..];
    }
    let comment = after_the_move.clone().find(|&at| begins_a_comment(line, at));
    &line[..comment.unwrap_or(line.len())]
}

/// The sign in `peg #1` and `to #1` means "number".
fn begins_a_comment(line: &[Token], at: usize) -> bool {
    let Some(next) = line.get(at + 1).filter(|_| line[at].text == "#") else { return false };
    let is_joined = line[at].end == next.start;
    let numbers_something = next.kind == Kind::Number || (next.is_symbol() && is_joined);
    let follows_a_peg = line[at - 1].is_symbol();
    !numbers_something || (follows_a_peg && !is_joined)
}

/// Without the punctuation at its ends, but for a pair of brackets. `None` if it can be no move.
fn trimmed<'l, 'a>(span: &'l [Token<'a>]) -> Option<&'l [Token<'a>]> {
    // `>>>` is the prompt of a console, and no arrow.
    let first = span.iter().position(|it| !it.is_punctuation() && !it.text.starts_with('>'))?;
    let last = span.iter().rposition(|token| !token.is_punctuation())?;
    if last - first >= MAX_TOKENS {
        return None;
    }
    let count = |kind| span[first..=last].iter().filter(|token| token.kind == kind).count();
    let is_closed = span.get(last + 1).is_some_and(|next| next.kind == Kind::Close);
    if is_closed && count(Kind::Open) > count(Kind::Close) {
        return Some(&span[first..=last + 1]);
    }
    let is_opened = first > 0 && span[first - 1].kind == Kind::Open;
    Some(if is_opened && is_closed { &span[first - 1..=last + 1] } else { &span[first..=last] })
}
