//! Comparing output as a judge does.

use hanoi_input::{excerpt, with_plain_newlines};

use crate::Problem;

/// So much of a long line is shown before the place where it differs.
const CONTEXT_BYTES: usize = 30;

/// The first place where the output is not the expected one.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Difference {
    /// The line, counted from 1.
    pub line: usize,
    /// An escaped excerpt of what should stand there; `None` past the end.
    pub expected: Option<String>,
    /// The same for what does stand there.
    pub actual: Option<String>,
    /// Whether the output is right as far as it goes.
    pub is_unfinished: bool,
}

/// The text without what the judge ignores: line-end style, and trailing spaces and blank lines.
pub(crate) fn normalised(problem: Problem, output: &[u8]) -> String {
    let text = with_plain_newlines(&String::from_utf8_lossy(output));
    if problem.wants_json() {
        return without_spaces(&text);
    }
    let lines = text.trim_ascii_end().lines().map(str::trim_ascii_end);
    lines.flat_map(|line| ["\n", line]).skip(1).collect()
}

pub(crate) fn without_spaces(text: &str) -> String {
    text.split_ascii_whitespace().collect()
}

impl Difference {
    pub(crate) fn between(expected: &str, actual: &str) -> Option<Self> {
        if expected == actual {
            return None;
        }
        let (mut wanted, mut found) = (expected.lines(), actual.lines());
        let (line, wanted, found) = (1..)
            .map(|line| (line, wanted.next(), found.next()))
            .find(|(_, wanted, found)| wanted != found || wanted.is_none())?;
        let shared = wanted
            .unwrap_or("")
            .bytes()
            .zip(found.unwrap_or("").bytes())
            .take_while(|(a, b)| a == b)
            .count();
        let show = |text: &str| match shared {
            _ if shared <= 2 * CONTEXT_BYTES => excerpt(text),
            _ => {
                format!("...{}", excerpt(&text[text.floor_char_boundary(shared - CONTEXT_BYTES)..]))
            }
        };
        Some(Self {
            line,
            expected: wanted.map(show),
            actual: found.map(show),
            is_unfinished: expected.starts_with(actual),
        })
    }
}
