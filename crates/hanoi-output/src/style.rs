//! What one listing looks like.

use hanoi_core::{Labels, Move};

use crate::Format;

/// A format, with its labels and the place where the listing begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) format: Format,
    pub(crate) labels: Labels,
    pub(crate) skipped: u64,
}

impl Style {
    /// A format with its usual labels: letters in sentences, and 1, 2, 3 elsewhere.
    pub const fn new(format: Format) -> Self {
        Self { format, labels: format.description().labels, skipped: 0 }
    }

    /// Sets what the pegs are called.
    #[must_use]
    pub const fn with_labels(self, labels: Labels) -> Self {
        Self { labels, ..self }
    }

    /// Makes it the style of a slice that follows `skipped` moves. In `csv` the steps keep their numbers,
    /// and only a slice from the very start has the header.
    #[must_use]
    pub const fn after(self, skipped: u64) -> Self {
        Self { skipped, ..self }
    }

    /// The text before the first move.
    pub(crate) fn opening(self) -> String {
        let description = self.format.description();
        let header = if self.skipped == 0 { description.header } else { "" };
        [header, description.around_moves[0]].concat()
    }

    /// The text between moves. Every move begins with it, so that all moves look alike,
    /// and the very first one is dropped on its way out.
    pub(crate) fn separator(self) -> &'static str {
        self.format.description().around_moves[1]
    }

    /// The text after the last move.
    pub(crate) fn closing(self) -> &'static str {
        self.format.description().around_moves[2]
    }

    /// A move's text, but for its step number.
    pub(crate) fn line(self, Move { disk, from, to }: Move) -> String {
        let description = self.format.description();
        let disk = self.format.before_disk().map_or(String::new(), |text| format!("{text}{disk}"));
        let quote = if self.labels == Labels::Letters { description.letter_quote } else { "" };
        let [from, to] = [from, to].map(|peg| format!("{quote}{}{quote}", self.labels.of(peg)));
        let [before, between, after] = description.around_pegs;
        [self.separator(), &disk, before, &from, between, &to, after].concat()
    }
}
