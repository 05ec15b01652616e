//! What the text looks like.

use hanoi_core::{Move, Peg};

/// A way to write moves down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// `1 3`
    Pairs,
    /// `1 -> 3`
    Arrow,
    /// `Move disk 1 from A to C`
    Sentence,
    /// `원판 1가 A에서 C로 이동`. The particle is always 가, as in the classroom program.
    Korean,
    /// `[[1,3],[1,2]]`, all on one line.
    Json,
    /// `1,1,1,3`, under the header `step,disk,from,to`.
    Csv,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] =
        &[Self::Pairs, Self::Arrow, Self::Sentence, Self::Korean, Self::Json, Self::Csv];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Pairs => "pairs",
            Self::Arrow => "arrow",
            Self::Sentence => "sentence",
            Self::Korean => "korean",
            Self::Json => "json",
            Self::Csv => "csv",
        }
    }

    /// Whether each line holds its step number, which rules out blocks.
    pub const fn is_numbered(self) -> bool {
        matches!(self, Self::Csv)
    }

    /// The text before the disk's number, in the formats that name the disk.
    pub(crate) const fn before_disk(self) -> Option<&'static str> {
        match self {
            Self::Pairs | Self::Arrow | Self::Json => None,
            Self::Sentence => Some("Move disk "),
            Self::Korean => Some("원판 "),
            Self::Csv => Some(","),
        }
    }
}

/// What the pegs are called.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Labels {
    /// 1, 2, 3
    FromOne,
    /// A, B, C
    Letters,
    /// 0, 1, 2
    FromZero,
}

impl Labels {
    /// Every set of labels.
    pub const ALL: &[Self] = &[Self::FromOne, Self::Letters, Self::FromZero];

    /// Its name on the command line, which is its first three labels.
    pub const fn name(self) -> &'static str {
        match self {
            Self::FromOne => "123",
            Self::Letters => "ABC",
            Self::FromZero => "012",
        }
    }

    /// The label of one peg.
    pub const fn of(self, peg: Peg) -> char {
        (self.name().as_bytes()[0] + peg.index() as u8) as char
    }
}

/// A format, with its labels and the place where the listing begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    pub(crate) format: Format,
    labels: Labels,
    pub(crate) skipped: u64,
}

impl Style {
    /// A format with its usual labels: letters in sentences, and 1, 2, 3 elsewhere.
    pub const fn new(format: Format) -> Self {
        let labels = match format {
            Format::Sentence | Format::Korean => Labels::Letters,
            _ => Labels::FromOne,
        };
        Self { format, labels, skipped: 0 }
    }

    /// The same, with other labels.
    #[must_use]
    pub const fn with_labels(self, labels: Labels) -> Self {
        Self { labels, ..self }
    }

    /// The same, for a slice that follows `skipped` moves. In `csv` the steps keep their numbers,
    /// and only a slice from the very start has the header.
    #[must_use]
    pub const fn after(self, skipped: u64) -> Self {
        Self { skipped, ..self }
    }

    /// The text before the first move.
    pub(crate) fn opening(self) -> &'static str {
        match self.format {
            Format::Json => "[",
            Format::Csv if self.skipped == 0 => "step,disk,from,to\n",
            _ => "",
        }
    }

    /// The text between moves. Every move begins with it, so that all moves look alike,
    /// and the very first one is dropped on its way out.
    pub(crate) fn separator(self) -> &'static str {
        if self.format == Format::Json { "," } else { "" }
    }

    /// The text after the last move.
    pub(crate) fn closing(self) -> &'static str {
        if self.format == Format::Json { "]\n" } else { "" }
    }

    /// The part of a line that depends on the pegs: all that follows the disk, if there is one.
    pub(crate) fn pegs_text(self, from: Peg, to: Peg) -> String {
        let (from, to) = (self.labels.of(from), self.labels.of(to));
        match self.format {
            Format::Pairs => format!("{from} {to}\n"),
            Format::Arrow => format!("{from} -> {to}\n"),
            Format::Sentence => format!(" from {from} to {to}\n"),
            Format::Korean => format!("가 {from}에서 {to}로 이동\n"),
            Format::Json if self.labels == Labels::Letters => format!(",[\"{from}\",\"{to}\"]"),
            Format::Json => format!(",[{from},{to}]"),
            Format::Csv => format!(",{from},{to}\n"),
        }
    }

    /// A move's text, but for its step number.
    pub(crate) fn line(self, Move { disk, from, to }: Move) -> String {
        match self.format.before_disk() {
            Some(before) => format!("{before}{disk}{}", self.pegs_text(from, to)),
            None => self.pegs_text(from, to),
        }
    }
}
