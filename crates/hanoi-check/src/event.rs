//! What the reader finds in the text. The replay sees only these, and the reader never sees the replay.

use crate::line::{Line, Source};
use crate::notation::pattern::Row;

pub(crate) trait Listener {
    fn take(&mut self, event: Event);
}

/// One line may give several, as `Total for 3 disks: 7` gives a heading, a number and text.
pub(crate) enum Event<'t> {
    /// Its disk is counted from 1, and from the smallest.
    Move(Row, Source<'t>),
    /// A line that stands where a move should, but cannot be read as one.
    DamagedMove(Source<'t>),
    /// Something other than a move has come between two moves.
    Break(Break),
    /// A line names a number of disks. With a count, it speaks of the moves above it.
    Heading { disks: u32, has_count: bool },
    /// A number that may be the count.
    Number(Number),
    /// Text that is no move. It is skipped if nothing was taken from it, and it could be a move
    /// in a notation that was not understood.
    Text { source: Source<'t>, is_skipped: bool, could_be_a_move: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Break {
    /// A blank line, a rule, a lone number, or a line that keeps coming.
    Gap,
    Words,
}

pub(crate) struct Number {
    /// Without any grouping.
    pub(crate) text: String,
    pub(crate) context: Context,
    /// The other words of its line.
    pub(crate) words: String,
    pub(crate) line: Line,
}

/// What stands around a number that may be the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Context {
    /// Words that call it the number of moves: `Total moves: 7`.
    Label,
    /// Nothing, or only a prompt.
    Bare,
    /// Words that call it a result, and do not say of what: `Result: 7`, or `hanoi(3) = 7`.
    Result,
    /// Words that are not known: `Liczba ruchów: 7`.
    Unknown,
}
