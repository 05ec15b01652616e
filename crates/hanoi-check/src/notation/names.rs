//! What the text calls the pegs.

use hanoi_core::{Labels, Peg, Puzzle, excerpt};

use crate::text::tokens::whole;

/// A peg, or a digit or letter that would name one if the puzzle had more.
pub(crate) type Label = Result<Peg, u8>;

#[derive(Clone, Debug, Default)]
pub(crate) enum Names {
    #[default]
    Unknown,
    Usual(Labels, &'static [Peg]),
    /// From left to right. A peg that was never mentioned has an empty name.
    Own(Vec<String>),
}

impl Names {
    #[inline]
    pub(crate) fn label(&self, token: &str) -> Option<Label> {
        let (labels, pegs) = match self {
            Self::Usual(labels, pegs) => (labels, pegs),
            Self::Own(names) => {
                let is_it = |name: &String| name.eq_ignore_ascii_case(token);
                return names.iter().position(is_it).map(|index| Ok(Peg::ALL[index]));
            }
            Self::Unknown => return None,
        };
        let &[symbol] = whole(token).as_bytes() else { return None };
        let index = match (labels, symbol) {
            (Labels::Letters, b'A'..=b'I' | b'a'..=b'i') => symbol.to_ascii_uppercase() - b'A',
            (Labels::FromZero, b'0'..=b'9') => symbol - b'0',
            (Labels::FromOne, b'0'..=b'9') => symbol.wrapping_sub(b'1'),
            _ => return None,
        };
        Some(pegs.get(usize::from(index)).copied().ok_or(symbol))
    }

    /// The length of the longest of its own names that `text` begins with, or 0.
    pub(crate) fn length_at(&self, text: &str) -> usize {
        let Self::Own(names) = self else { return 0 };
        names.iter().filter(|&name| text.starts_with(name)).map(String::len).max().unwrap_or(0)
    }

    pub(crate) fn is_peg(&self, token: &str) -> bool {
        matches!(self.label(token), Some(Ok(_)))
    }

    pub(crate) fn of(&self, peg: Peg) -> String {
        match self {
            Self::Own(names) if !names[peg.index()].is_empty() => excerpt(&names[peg.index()]),
            _ => self.labels().of(peg).into(),
        }
    }

    /// Says which names were read as the start and the target.
    pub(crate) fn ends(&self, puzzle: Puzzle) -> String {
        let [start, target] = [puzzle.from(), puzzle.to()].map(|peg| self.of(peg));
        format!("Peg `{start}` was read as the start, and `{target}` as the target.")
    }

    /// Says how else they could be read.
    pub(crate) fn doubt(&self) -> &'static str {
        match self {
            Self::Usual(Labels::FromZero, _) => "Pass --labels 123 to count the pegs from 1.",
            Self::Usual(..) => "Pass --labels 012 to count the pegs from 0.",
            Self::Own(_) | Self::Unknown => "The names themselves do not say which is which.",
        }
    }

    pub(crate) fn labels(&self) -> Labels {
        if let Self::Usual(labels, _) = self { *labels } else { Labels::FromOne }
    }
}
