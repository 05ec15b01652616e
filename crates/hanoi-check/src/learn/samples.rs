//! Cutting the opening into pieces that may each be one move, and grouping those that are alike.

use std::collections::HashMap;

use super::{opening::Line, roles};
use crate::notation::reading::Layout;
use crate::text::remark::Remark;
use crate::text::tokens::Kind::{Close, Colon, Number, Open};
use crate::text::tokens::{Token, says};
use crate::text::words::Meaning::{self, Prompt};

/// No move is written in more tokens.
const MAX_LENGTH: usize = 40;

/// Samples that differ only in their values, and the line of each.
#[derive(Default)]
pub(super) struct Group<'a> {
    pub(super) layout: Layout,
    pub(super) lines: Vec<usize>,
    pub(super) samples: Vec<Line<'a>>,
    pub(super) roles: Vec<Meaning>,
    pub(super) has_header: bool,
}

impl<'a> Group<'a> {
    pub(super) fn column(&self, at: usize) -> impl Iterator<Item = &'a str> {
        self.samples.iter().map(move |sample| sample[at].text)
    }

    pub(super) fn varies(&self, at: usize) -> bool {
        self.column(at).any(|text| text != self.samples[0][at].text)
    }
}

pub(super) fn groups<'a>(lines: &[Line<'a>], text: &str) -> Vec<Group<'a>> {
    let (mut groups, mut places) = (Vec::new(), HashMap::new());
    for (at, line) in lines.iter().enumerate().filter(|(_, line)| !Remark::of(line, text).is_bare) {
        let ends_prompt = |&at: &usize| line[at].kind == Colon && says(&line[..at], &[Prompt]);
        let whole = without_piles(&line[(0..line.len()).find(ends_prompt).unwrap_or(0)..]);
        let cuts = entries(line).into_iter().chain([(Layout::Lines, whole)]);
        for (layout, sample) in cuts.filter_map(|(layout, cut)| Some((layout, trimmed(cut)?))) {
            let fixed = |token: &Token<'a>| (token.kind, (!token.is_value()).then_some(token.text));
            let outline = (layout, Vec::from_iter(sample.iter().map(fixed)));
            let place = *places.entry(outline).or_insert_with(|| {
                let mut above = lines[..at].iter().take(50);
                let header = above.find_map(|header| roles::by_header(header, sample, text));
                let has_header = header.is_some();
                let roles = header.unwrap_or_else(|| roles::by_words(sample));
                groups.push(Group { layout, roles, has_header, ..Group::default() });
                groups.len() - 1
            });
            groups[place].lines.push(at);
            groups[place].samples.push(sample.to_vec());
        }
    }
    groups
}

/// The line without a comment, and without the pegs' state, which is three brackets or more.
fn without_piles<'l, 'a>(line: &'l [Token<'a>]) -> &'l [Token<'a>] {
    let first_direction = line.iter().position(Token::is_direction).unwrap_or(line.len());
    let last_direction = line.iter().rposition(Token::is_direction).unwrap_or(0);
    let follows_pair = |&at: &usize| line[..at].iter().filter(|it| it.is_value()).count() > 1;
    let after_move = (last_direction..line.len()).filter(follows_pair);
    let opens = Vec::from_iter(after_move.clone().filter(|&at| line[at].kind == Open));
    let closes = Vec::from_iter((0..first_direction).filter(|&at| line[at].kind == Close));
    let comment = after_move.clone().find(|&at| line[at].text == "#");
    let is_repeat = |at: usize| line[..at].iter().any(|earlier| earlier.text == line[at].text);
    match (&opens[..], &closes[..]) {
        (&[first, _, _, ..], _) if !is_repeat(first) => &line[..first],
        (_, &[.., _, _, last]) => &line[last + 1..],
        _ => &line[..comment.unwrap_or(line.len())],
    }
}

/// Without the punctuation at its ends, but for a pair of brackets.
fn trimmed<'l, 'a>(tokens: &'l [Token<'a>]) -> Option<&'l [Token<'a>]> {
    let first = tokens.iter().position(|it| !it.is_punctuation() && !it.text.starts_with('>'))?;
    let last = tokens.iter().rposition(|token| !token.is_punctuation())?;
    (last - first < MAX_LENGTH).then_some(())?;
    match tokens.get(first.wrapping_sub(1)..last + 2) {
        Some(wider @ [left, .., right]) if (left.kind, right.kind) == (Open, Close) => Some(wider),
        _ => Some(&tokens[first..=last]),
    }
}

/// Every likely way to cut up a line that repeats itself, such as `[[1, 3], [1, 2]]` or `1 3 1 2`.
fn entries<'l, 'a>(line: &'l [Token<'a>]) -> Vec<(Layout, &'l [Token<'a>])> {
    let periods = (1..=MAX_LENGTH.min(line.len().div_ceil(2))).rev();
    let repetitions = periods.filter_map(|period| Some((period, repetition(line, period)?)));
    let longest = repetitions.max_by_key(|(_, list)| list.len());
    let Some((period, list)) = longest else { return Vec::new() };
    // Where nothing shows the end of a move, it is two pegs, perhaps after its disk and its step.
    let is_flat = list[..period].iter().filter(|token| token.is_entry()).count() == 1;
    let widths = if is_flat { 2..5 } else { 1..2 };
    let mut cuts = Vec::new();
    for length in widths.map(|width| width * period).filter(|length| list.len() + 1 >= 2 * length) {
        cuts.extend(list.chunks(length).map(|entry| (Layout::List, entry)));
        if list[0].kind == Number && list.len() > 2 * length {
            cuts.extend(list[1..].chunks(length).map(|entry| (Layout::CountedList, entry)));
        }
    }
    cuts
}

/// The longest stretch in which a pattern of this length comes twice, but for a last comma.
fn repetition<'l, 'a>(line: &'l [Token<'a>], period: usize) -> Option<&'l [Token<'a>]> {
    let is_alike = |one: &Token, other: &Token| match one.is_value() && other.is_value() {
        true => one.kind == other.kind,
        false => one.text == other.text || (one.is_entry() && other.is_entry()),
    };
    let (mut start, mut longest) = (0, &line[..0]);
    for at in period..line.len() {
        if !is_alike(&line[at - period], &line[at]) {
            start = at + 1 - period;
        } else if at + 1 - start > longest.len() {
            longest = &line[start..=at];
        }
    }
    let comma = usize::from(longest.get(period - 1)?.is_punctuation());
    (longest.len() + comma >= (2 * period).max(4)).then_some(longest)
}
