//! What the pegs may be called.
//!
//! `A B C`, `L M R` and `source aux target` each have one order, so a tower that ends on the middle
//! peg is a mistake. `oak elm ash` have none, and only the user can say which is the target.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use hanoi_core::{Labels, Peg, Puzzle};

use super::Sample;
use crate::notation::Notation;
use crate::notation::names::Names;
use crate::text::tokens::{Kind, Token, is_joined};
use crate::text::words::Meaning::{self, Left, Middle, Other, Right, Source, Spare, Target};
use crate::text::words::meaning;

/// Names whose order everyone knows. The initials stand for left, source, auxiliary, and so on.
const SEQUENCES: &[&str] = &[
    "first second third fourth fifth",
    "one two three four five",
    "I II III IV V VI VII VIII IX",
    "alpha beta gamma delta",
    "가 나 다 라 마",
    "ㄱ ㄴ ㄷ ㄹ ㅁ",
    "첫 두 세 네",
    "첫째 둘째 셋째 넷째",
    "하나 둘 셋 넷",
    "甲 乙 丙 丁",
    "一 二 三 四",
    // These are Cyrillic, as A B C are often typed on a Russian keyboard.
    "А В С",
    "L M R",
    "L C R",
    "O A D",
    "S A D",
    "S A T",
    "S H D",
    "S H T",
    "S I D",
    "S M D",
    "S M E",
    "S T D",
];

/// The kinds of known words that name the three pegs.
const MEANINGS: [[&[Meaning]; 3]; 2] =
    [[&[Left], &[Middle], &[Right]], [&[Source], &[Spare, Middle], &[Target]]];

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Order {
    /// The names are digits or letters, or the user gave them.
    Certain,
    WellKnown,
    Unknown,
}

/// Every set of names that the text may use. Of two that fit equally well, the earlier is meant.
pub(super) fn candidates(text: &str, puzzle: Puzzle, notation: &Notation) -> Vec<(Names, Order)> {
    if let Some(names) = &notation.names {
        return vec![(Names::in_order(&names.0), Order::Certain)];
    }
    let usual = match notation.labels {
        None => vec![Labels::Letters, Labels::FromOne, Labels::FromZero],
        Some(Labels::FromZero) => vec![Labels::Letters, Labels::FromZero],
        Some(_) => vec![Labels::Letters, Labels::FromOne],
    };
    let usual = Vec::from_iter(usual.into_iter().map(|it| Names::Usual(it, puzzle.pegs())));
    let lines = Sample::new(text, puzzle, usual[0].clone()).lines;
    let words = BTreeSet::from_iter(lines.iter().flatten().map(|token| token.text));

    // Any list of moves mentions its start.
    let mentions_start = |names: &Names| {
        let start = names.of(puzzle.from());
        let is_in_a_word = start.ends_with(is_joined) && text.contains(&start);
        is_in_a_word || words.iter().any(|word| word.eq_ignore_ascii_case(&start))
    };
    let well_known = well_known(&words, puzzle.pegs().len()).into_iter().filter(mentions_start);
    let unknown = [words_that_change(&lines), words_beside_directions(&lines)]
        .map(|mentions| Names::in_order(commonest(&mentions, puzzle.pegs().len())));

    let mut all = Vec::from_iter(usual.into_iter().map(|names| (names, Order::Certain)));
    all.extend(well_known.map(|names| (names, Order::WellKnown)));
    all.extend(unknown.map(|names| (names, Order::Unknown)));
    all
}

fn well_known(words: &BTreeSet<&str>, pegs: usize) -> Vec<Names> {
    let sequences = SEQUENCES.iter().map(|sequence| Vec::from_iter(sequence.split(' ')));
    let sequences = sequences.filter(|sequence| sequence.len() >= pegs);
    let mut all = Vec::from_iter(sequences.map(|it| Names::in_order(it[..pegs].to_vec())));

    if pegs == 3 {
        all.extend(MEANINGS.map(|meanings| {
            let peg_of = |word| meanings.iter().position(|it| it.contains(&meaning(word)));
            let named =
                words.iter().filter_map(|&word| Some((word.into(), Peg::ALL[peg_of(word)?])));
            Names::Own(named.collect())
        }));
    }

    // `P Q R`, or `① ② ③`
    let letters = words.iter().filter_map(|word| word.parse::<char>().ok());
    for first in letters.filter(|it| it.is_alphanumeric() && !it.is_ascii_digit()) {
        let names = Names::in_order((first..=char::MAX).take(pegs));
        if words.iter().filter(|word| names.is_peg(word)).count() >= 2 {
            all.push(names);
        }
    }
    all
}

/// The `elm` and `ash` of `move oak elm` and `move oak ash`.
fn words_that_change<'a>(lines: &[Vec<Token<'a>>]) -> Vec<&'a str> {
    let (mut mentions, mut latest_by_length) = (Vec::new(), HashMap::new());
    for line in lines {
        let Some(earlier) = latest_by_length.insert(line.len(), line) else { continue };
        let changes = earlier.iter().zip(line).filter(|(one, other)| one.text != other.text);
        let changed = changes.flat_map(|(one, other)| [one, other]).filter(|it| may_be_a_name(it));
        mentions.extend(changed.map(|token| token.text));
    }
    mentions
}

/// The `oak` and `ash` of `from "oak" to "ash"`. One move, or a list on one line, shows no change.
fn words_beside_directions<'a>(lines: &[Vec<Token<'a>>]) -> Vec<&'a str> {
    let mut mentions = Vec::new();
    for line in lines {
        let tokens = Vec::from_iter(line.iter().filter(|token| !token.is_punctuation()));
        for [left, right] in tokens.array_windows() {
            let follows_a_direction = left.is_direction() && may_be_a_name(right);
            let precedes_a_direction = right.is_direction() && may_be_a_name(left);
            let is_preposition = right.direction().is_some_and(|it| !it.follows_its_peg);
            mentions.extend(follows_a_direction.then_some(right.text));
            mentions.extend((precedes_a_direction && !is_preposition).then_some(left.text));
        }
    }
    mentions
}

/// A lone digit is a peg's number, even if there is no such peg.
fn may_be_a_name(token: &Token) -> bool {
    let is_digit = token.kind == Kind::Number && token.text.len() == 1;
    let has_no_other_use =
        matches!(token.meaning, Other | Left | Middle | Right | Source | Spare | Target);
    (token.is_word() || token.is_value()) && !is_digit && has_no_other_use
}

fn commonest<'a>(mentions: &[&'a str], wanted: usize) -> Vec<&'a str> {
    let mut counts = HashMap::new();
    for &word in mentions {
        *counts.entry(word).or_insert(0) += 1;
    }
    let mut words = Vec::from_iter(counts.keys().copied());
    words.sort_by_key(|word| (Reverse(counts[word]), *word));
    words.truncate(wanted);
    words
}
