//! Finding the disk and the two pegs in one line, or in one entry of a list.
//!
//! In `Step 4: disk 3 from 1 to 3`, a word marks the disk, and two more mark the pegs. In `4 3 1 3`
//! nothing does, and the pegs are the last two numbers.

use std::cmp::Reverse;

use hanoi_core::{Peg, Puzzle};

use super::direction::{self, Evidence};
use super::values::{is_set_aside, labelled_disk, possible_pegs};
use crate::notation::names::Names;
use crate::notation::pattern::{Part, Pattern};
use crate::text::quantities::size_place;
use crate::text::tokens::{Kind, Token, says};
use crate::text::words::Meaning::{Count, Disk, Measure, Move, Moves, Result, Title, Total};

/// More values than this before or after a move are a time or a state, and no part of its pattern.
const MAX_OTHER_VALUES: usize = 2;

/// A span that may be a move, with one choice of its two pegs.
#[derive(Clone)]
pub(crate) struct Candidate<'a> {
    pub(super) tokens: Vec<Token<'a>>,
    /// The places among the tokens.
    from: usize,
    to: usize,
    pub(super) disk: Option<usize>,
    pub(crate) evidence: Evidence,
}

/// How much a candidate looks like a move. The number is what each such line counts for.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Resemblance {
    /// `Solving 3 disks from A to C`. A trace has more lines than the moves do, and must still lose.
    Title = 2,
    /// `1 1 3`, or `move(A, B, C)`
    Values = 6,
    /// `1 3`, or `Lift it off A and drop it on C`
    Pair = 12,
    /// `A -> C`
    Directed = 16,
}

impl<'a> Candidate<'a> {
    pub(crate) fn of(span: &[Token<'a>], names: &Names) -> Option<Self> {
        Self::all(span, names).next()
    }

    /// Every choice of two pegs in the span, the likeliest first.
    pub(super) fn all(span: &[Token<'a>], names: &Names) -> impl Iterator<Item = Self> {
        let disk = labelled_disk(span);
        let values = possible_pegs(span, disk, names);
        let mut choices = Vec::new();
        for (nth, &first) in values.iter().enumerate() {
            for (gap, &second) in values[nth + 1..].iter().enumerate() {
                let (evidence, is_backward) = direction::between(span, [first, second], &values);
                let (from, to) = if is_backward { (second, first) } else { (first, second) };
                // Numbers for the step and the disk come before the pegs, and a spare peg after them.
                let others = if names.are_digits() { values.len() - nth } else { nth };
                choices.push((Reverse(evidence), gap, others, from, to));
            }
        }
        choices.sort_unstable();
        let candidate = move |(Reverse(evidence), _, _, from, to)| Self {
            tokens: span.to_vec(),
            from,
            to,
            disk,
            evidence,
        };
        choices.into_iter().map(candidate)
    }

    /// A row of a table, given the column of each token.
    pub(super) fn in_table(span: &[Token<'a>], columns: &[&Part], names: &Names) -> Option<Self> {
        let find = |part, is_it: &dyn Fn(&Token) -> bool| {
            (0..span.len()).find(|&at| *columns[at] == part && is_it(&span[at]))
        };
        let is_peg = |token: &Token| names.label(token.text).is_some();
        let (from, to) = (find(Part::From, &is_peg)?, find(Part::To, &is_peg)?);
        let disk = find(Part::Disk, &|token| token.kind == Kind::Number);
        // Later columns of numbers belong to the pattern, or they would seem to be another move.
        let last_field = from.max(to).max(disk.unwrap_or(0));
        let is_plain = |&at: &usize| span[at].is_value() || span[at].kind == Kind::Sign;
        let rest = (last_field..span.len()).take_while(is_plain);
        let tokens = span[..=rest.filter(|&at| span[at].is_value()).last()?].to_vec();
        Some(Self { tokens, from, to, disk, evidence: Evidence::TwoWords })
    }

    /// Leaves out a long list of values at either end, such as the state after the move.
    pub(super) fn without_state(mut self) -> Self {
        let fields = [self.from, self.to, self.disk.unwrap_or(self.to)];
        let (first, last) = (
            fields.into_iter().fold(usize::MAX, usize::min),
            fields.into_iter().fold(0, usize::max),
        );
        let is_long =
            |tokens: &[Token]| tokens.iter().filter(|it| it.is_value()).count() > MAX_OTHER_VALUES;
        if is_long(&self.tokens[last + 1..]) {
            self.tokens.truncate(last + 1);
        }
        if self.evidence >= Evidence::OneWord && is_long(&self.tokens[..first]) {
            let start =
                self.tokens[..first].iter().rposition(|it| !it.is_word()).map_or(0, |at| at + 1);
            self.tokens.drain(..start);
            (self.from, self.to) = (self.from - start, self.to - start);
            self.disk = self.disk.map(|at| at - start);
        }
        self
    }

    pub(crate) fn pattern(&self) -> Pattern {
        let mut parts = Vec::new();
        for (at, token) in self.tokens.iter().enumerate() {
            parts.extend((at > 0 && self.tokens[at - 1].end < token.start).then_some(Part::Space));
            parts.push(match Some(at) {
                _ if at == self.from => Part::From,
                _ if at == self.to => Part::To,
                place if place == self.disk => Part::Disk,
                _ if token.is_value() => Part::Any,
                _ => Part::Text(token.text.into()),
            });
        }
        Pattern(parts)
    }

    pub(crate) fn is_backward(&self) -> bool {
        self.to < self.from
    }

    /// `None` if either is not one of the puzzle's pegs.
    pub(super) fn pegs(&self, names: &Names) -> Option<(Peg, Peg)> {
        names.peg(self.tokens[self.from].text).zip(names.peg(self.tokens[self.to].text))
    }

    /// The places of the numbers that nothing labels.
    pub(super) fn unlabelled_numbers(&self) -> Vec<usize> {
        let is_field = |at| at == self.from || at == self.to || Some(at) == self.disk;
        let is_number = |at: usize| self.tokens[at].kind == Kind::Number;
        let places = 0..self.tokens.len();
        places
            .filter(|&at| is_number(at) && !is_field(at) && !is_set_aside(&self.tokens, at))
            .collect()
    }

    pub(super) fn resemblance(&self, names: &Names) -> Resemblance {
        let tokens = &self.tokens[..];
        let is_directed = self.evidence >= Evidence::OneWord;
        // In `moves = [(1, 3)]`, the word before the sign only labels what follows.
        let label = tokens[..self.from.min(self.to)].iter().rposition(|it| it.kind == Kind::Colon);
        let is_summary =
            !is_directed && says(&tokens[label.unwrap_or(0)..], &[Moves, Count, Result]);
        let is_call = tokens[0].meaning == Measure && !self.has_value_after(0);
        if is_summary || is_call || names_a_size(tokens) || says(tokens, &[Title, Total]) {
            Resemblance::Title
        } else if is_directed {
            Resemblance::Directed
        } else if self.disk.is_some() || self.is_pair(names) {
            Resemblance::Pair
        } else {
            Resemblance::Values
        }
    }

    /// `depth 2` labels a number, but `call` labels its whole line.
    fn has_value_after(&self, at: usize) -> bool {
        let next = self.tokens[at + 1..].iter().find(|token| !token.is_punctuation());
        next.is_some_and(|next| next.kind == Kind::Number)
    }

    /// Any two numbers could pass for pegs, so digits must stand alone, or after keys such as `src=`. Other names may stand among words.
    fn is_pair(&self, names: &Names) -> bool {
        let from_first_peg = &self.tokens[self.from.min(self.to)..];
        if from_first_peg.iter().any(|token| matches!(token.text, ":" | "|" | "[")) {
            return false;
        }
        if names.are_digits() {
            let is_key = |token: &Token| self.evidence == Evidence::Labels && token.is_word();
            return self.tokens.iter().filter(|it| !it.is_punctuation() && !is_key(it)).count()
                == 2;
        }
        possible_pegs(&self.tokens, self.disk, names).len() == 2
    }

    /// Whether it is a move, though it is not written like the others.
    pub(crate) fn is_move_beside(&self, others: &[Pattern], names: &Names, puzzle: Puzzle) -> bool {
        let is_pile =
            names.are_digits() && self.tokens.iter().any(|it| matches!(it.text, "[" | ","));
        let is_convincing = match self.resemblance(names) {
            Resemblance::Directed => true,
            Resemblance::Pair => !is_pile,
            Resemblance::Title | Resemblance::Values => false,
        };
        let Some(pegs) = self.pegs(names) else { return false };
        let is_title = pegs == (puzzle.from(), puzzle.to()) && self.is_worded_like_a_title(others);
        is_convincing && !is_title
    }

    /// Whether it has words of its own and no step or disk, as `Go from A to C now` has.
    pub(super) fn is_worded_like_a_title(&self, others: &[Pattern]) -> bool {
        let is_shared =
            |word: &Token| others.iter().flat_map(Pattern::words).any(|it| it == word.text);
        let mut own_words = self.tokens.iter().filter(|token| token.is_word() && !is_shared(token));
        let has_own_words = own_words.any(|word| !word.is_direction() && word.meaning != Move);
        let is_step_or_disk = |&at: &usize| at < self.from && self.tokens[at + 1].meaning != Disk;
        let is_numbered =
            self.disk.is_some() || self.unlabelled_numbers().iter().any(is_step_or_disk);
        has_own_words && !is_numbered
    }
}

/// `3 disks` and `n = 3`, but not the `1개` of "move one disk".
fn names_a_size(span: &[Token]) -> bool {
    let is_one_disk =
        |at: usize| span[at].text == "1" && span.get(at + 1).is_some_and(|it| !it.text.is_ascii());
    size_place(span).is_some_and(|at| !is_one_disk(at))
}
