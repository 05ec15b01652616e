//! The lines that a program prints again and again beside its moves.
//!
//! ```text
//! n = 2
//! n = 1
//! A -> B
//! Left: 2
//! ```
//!
//! Once, `n = 2` would be a heading, and `Left: 2` might be half a move. When they keep coming, they
//! are a trace of the calls and a state of the pegs. Lines are told apart by their [words](words_of).

use std::collections::{BTreeSet, HashMap, HashSet};

use super::Sample;
use crate::notation::reading::words_of;
use crate::text::{quantities::Quantities, tokens::Token};

/// The texts that come three times or more among the moves, and once for every four moves.
pub(super) fn recurring(sample: &Sample, move_lines: &[usize]) -> HashSet<String> {
    let move_lines = BTreeSet::from_iter(move_lines.iter().copied());
    // A line with a move's words and as many values is a damaged move, however often it comes.
    let shape = |line: &[Token]| (words_of(line), line.iter().filter(|it| it.is_value()).count());
    let mut move_shapes =
        HashSet::<_>::from_iter(move_lines.iter().map(|&at| shape(&sample.lines[at])));
    move_shapes.retain(|(words, _)| !words.is_empty());

    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, line) in sample.lines.iter().enumerate().filter(|(at, _)| !move_lines.contains(at)) {
        let shape = shape(line);
        if move_shapes.contains(&shape) {
            continue;
        }
        let (words, values) = shape;
        if !words.is_empty() || values > 0 {
            places.entry(words).or_default().push(at);
        }
    }
    let is_among_moves =
        |at: &&usize| move_lines.first() < Some(at) && Some(*at) < move_lines.last();
    places.retain(|words, places| {
        let is_frequent = places.len() >= (move_lines.len() / 4).max(3);
        // A single line of bare numbers among the moves is a damaged move.
        let least_among_moves = if words.is_empty() { 2 } else { 1 };
        is_frequent && places.iter().filter(is_among_moves).count() >= least_among_moves
    });
    places.into_keys().collect()
}

/// The texts that trace the calls. Headings name each size once, but a trace repeats its smallest.
pub(super) fn traces(sample: &Sample) -> HashSet<String> {
    let mut sizes: HashMap<String, Vec<u32>> = HashMap::new();
    for line in sample.lines.iter().filter(|line| line.iter().any(Token::is_word)) {
        let size = Quantities::of(line, sample.text, sample.puzzle.disks().into()).disks;
        sizes.entry(words_of(line)).or_default().extend(size);
    }
    sizes.retain(|_, sizes| {
        sizes.sort_unstable();
        matches!(sizes[..], [smallest, second, .., largest] if smallest == second && second < largest)
    });
    sizes.into_keys().collect()
}
