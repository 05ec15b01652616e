//! The first part of the input, cut into lines of tokens.

use hanoi_core::Puzzle;

use crate::notation::names::Names;
use crate::text::tokens::{Kind, Token, tokens_from};

pub(crate) struct Sample<'a> {
    pub(super) text: &'a str,
    /// Its lines that are not empty.
    pub(super) lines: Vec<Vec<Token<'a>>>,
    pub(super) puzzle: Puzzle,
    pub(super) names: Names,
}

impl<'a> Sample<'a> {
    pub(super) fn new(text: &'a str, puzzle: Puzzle, names: Names) -> Self {
        let newlines = tokens_from(text, 0).filter(|token| token.kind == Kind::Newline);
        let starts = [0].into_iter().chain(newlines.map(|newline| newline.end));
        let lines = starts.map(|at| names.line_from(text, at)).filter(|line| !line.is_empty());
        Self { text, lines: lines.collect(), puzzle, names }
    }
}
