//! One way to read a text: the patterns of its moves, and what to make of the lines between them.

use std::cmp::Reverse;
use std::collections::HashSet;
use std::ops::Range;

use hanoi_core::Puzzle;

use super::names::Names;
use super::pattern::{Part, Pattern, Row};
use crate::text::quantities::size_place;
use crate::text::tokens::{Kind, Token, says};
use crate::text::words::Meaning::{Prompt, Source, Target, Title, Total};

#[derive(Clone, Debug)]
pub(crate) struct Reading {
    pub(crate) puzzle: Puzzle,
    /// The base case often has a print statement of its own.
    pub(crate) patterns: Vec<Pattern>,
    /// The patterns are known to be all that there are, so no other line can be a move.
    pub(crate) is_exhaustive: bool,
    pub(crate) layout: Layout,
    pub(crate) names: Names,
    pub(crate) numbering: Numbering,
    /// The texts that the program prints again and again among the moves.
    pub(crate) recurring: HashSet<String>,
    /// The texts of lines such as `n = 2` that trace the calls, and so head no run.
    pub(crate) traces: HashSet<String>,
}

/// Of two that fit equally well, the earlier is meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Layout {
    Lines,
    /// Many moves to a line, after the count.
    CountedList,
    /// Many moves to a line.
    List,
}

/// How the text numbers the disks.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Numbering {
    pub(crate) is_from_zero: bool,
    pub(crate) is_from_largest: bool,
}

/// A line's words apart from the pegs. Lines that share them come from one print statement.
pub(crate) fn words_of(line: &[Token]) -> String {
    line.iter().filter(|token| token.is_word()).map(|word| word.text).collect()
}

impl Reading {
    /// It has no patterns yet, and so finds no moves.
    pub(crate) fn new(puzzle: Puzzle, names: Names) -> Self {
        Self {
            puzzle,
            patterns: Vec::new(),
            is_exhaustive: false,
            layout: Layout::Lines,
            names,
            numbering: Numbering::default(),
            recurring: HashSet::new(),
            traces: HashSet::new(),
        }
    }

    /// A copy for which these patterns are all that there are.
    pub(crate) fn with_only(&self, patterns: impl IntoIterator<Item = Pattern>) -> Self {
        let mut patterns = Vec::from_iter(patterns);
        // The longest are tried first, since `{from} -> {to}` also begins `{from} -> {to} (disk {disk})`.
        patterns.sort_by_key(|pattern| Reverse(pattern.0.len()));
        Self { patterns, is_exhaustive: true, ..self.clone() }
    }

    /// Whether the moves have no word or arrow, so that any list of numbers could seem to contain one.
    fn is_bare(&self) -> bool {
        self.patterns.iter().any(|pattern| pattern.words().next().is_none())
    }

    /// Whether each move is two pegs and nothing else, as a judge wants it.
    pub(crate) fn is_bare_pairs(&self) -> bool {
        let mut parts = self.patterns.iter().flat_map(|pattern| &pattern.0);
        self.is_bare() && !parts.any(|part| matches!(part, Part::Disk | Part::Any))
    }

    /// The move that begins at `at`, and where it ends.
    pub(crate) fn move_at(&self, text: &str, at: usize) -> Option<(Row, usize)> {
        self.patterns.iter().find_map(|pattern| pattern.read(text, at, &self.names))
    }

    /// The disk that the text gives this number, counted from 1 and from the smallest.
    #[inline]
    pub(crate) fn disk(&self, number: u32) -> u32 {
        let number = number.saturating_add(self.numbering.is_from_zero.into());
        let reversed = (u32::from(self.puzzle.disks()) + 1).saturating_sub(number);
        if self.numbering.is_from_largest { reversed } else { number }
    }

    /// Whether these tokens match a pattern but are not a move, such as the `A -> C` in `Goal: A -> C`.
    pub(crate) fn is_lookalike(&self, row: Row, line: &[Token], span: Range<usize>) -> bool {
        let (before, after) = (&line[..span.start], &line[span.end..]);
        let is_labelled = !before.iter().all(Token::is_punctuation);
        let is_no_peg = is_labelled && row.from.and(row.to).is_err();
        let is_chance = self.is_bare() && (is_no_peg || self.is_inside_a_pile(before, after));

        // Words that only follow a move are a comment on it, however often they come.
        let words = words_of(line);
        let has_more_brackets = before.iter().chain(after).any(|token| token.kind == Kind::Open);
        let is_state = is_labelled || (words.is_empty() && has_more_brackets);
        let is_recurring_state =
            self.layout == Layout::Lines && is_state && self.recurring.contains(&words);

        is_chance || is_recurring_state || self.is_title(row, before, after)
    }

    /// The `3 2` of `3 2 1` is no move.
    fn is_inside_a_pile(&self, before: &[Token], after: &[Token]) -> bool {
        let is_peg = |token: &Token| self.names.is_peg(token.text) && token.text != "a";
        let is_no_comma = |token: &&Token| !matches!(token.text, "," | ";" | "-");
        let next = after.iter().find(is_no_comma);
        let goes_on = next.is_some_and(|next| next.kind == Kind::Number || is_peg(next));
        let has_begun = before.iter().rfind(is_no_comma).is_some_and(is_peg);
        self.layout == Layout::Lines && (goes_on || has_begun)
    }

    fn is_title(&self, row: Row, before: &[Token], after: &[Token]) -> bool {
        if row.disk.is_some() || says(before, &[Prompt]) {
            return false;
        }
        let is_pile = matches!(before, [peg, it] if peg.kind == Kind::Name && it.text == ":");
        let names_a_size = [before, after].into_iter().any(|text| size_place(text).is_some());
        let has_title_word = says(before, &[Title, Total, Source, Target]);
        let is_whole_job = (row.from, row.to) == (Ok(self.puzzle.from()), Ok(self.puzzle.to()));
        let is_announced = is_pile || has_title_word;
        if is_whole_job { is_announced || names_a_size } else { is_announced && self.is_bare() }
    }
}
