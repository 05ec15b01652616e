//! Finding where one move ends and the next begins.
//!
//! Usually that is the end of a line. But a line may hold many moves, told apart by brackets, by
//! arrows or by nothing at all; and a bracketed move may spread over several lines.

use super::row::{Label, Row};
use super::table::Table;
use super::tokens::{Item, Token};
use super::{Listener, Remark, Source};
use crate::Error;

/// No single move has more values in a row: step, disk, from, to.
const MAX_ROW_VALUES: usize = 4;
/// A flat list of values is passed on whenever this many are waiting.
const FLAT_BATCH: usize = 60;
/// A record this long is prose.
const MAX_ITEMS: usize = 500;

pub(super) struct Splitter<'a, L> {
    listener: &'a mut L,
    /// The unfinished record.
    items: Vec<Item>,
    line: u64,
    first_line: u64,
    /// How many of the last items are values, with nothing between them.
    value_run: usize,
    values_on_line: usize,
    in_brackets: bool,
    /// Set once a header has been read. From then on, a record is a line.
    table: Option<Table>,
    /// How many values make a move, once a flat list has been met.
    flat_width: Option<usize>,
}

impl<'a, L: Listener> Splitter<'a, L> {
    pub(super) fn new(listener: &'a mut L) -> Self {
        Self {
            listener,
            items: Vec::new(),
            line: 1,
            first_line: 1,
            value_run: 0,
            values_on_line: 0,
            in_brackets: false,
            table: None,
            flat_width: None,
        }
    }

    pub(super) fn line(&self) -> u64 {
        self.line
    }

    /// In a table's row, `5,100` is two fields and not one number.
    pub(super) fn allows_grouping(&self) -> bool {
        self.table.is_none() || self.items.iter().any(|item| item.token.is_word())
    }

    /// Lets go of the window before the unfinished record, and returns how much that is.
    /// One byte more is kept, as a token's meaning can depend on what it follows.
    pub(super) fn release(&mut self, scanned: usize) -> usize {
        let done = self.items.first().map_or(scanned as u32, |first| first.start).saturating_sub(1);
        for item in &mut self.items {
            (item.start, item.end) = (item.start - done, item.end - done);
        }
        done as usize
    }

    /// A short cut for the notations that come by the million, which gives the same rows as the
    /// long way round. It reads as many as stand at `at`, and returns where they end.
    #[inline]
    pub(super) fn take_plain_pairs(
        &mut self,
        window: &[u8],
        mut at: usize,
    ) -> Result<usize, Error> {
        if window[at] == b'[' && self.ends_with_bracketed_move() {
            self.finish(window)?;
        }
        while self.items.is_empty() && self.table.is_none() {
            let (from, to, shown, length, lines) = match window[at..] {
                [from, b' ', to, b'\n', ..] => (from, to, 3, 4, 1),
                [from, b' ', to, b'\r', b'\n', ..] => (from, to, 3, 5, 1),
                [from, b' ', to, b' ', ..] if self.flat_width == Some(2) => (from, to, 3, 4, 0),
                [b'[', from, b',', to, b']', b',', b'[', ..] => (from, to, 5, 6, 0),
                _ => break,
            };
            if !from.is_ascii_digit() || !to.is_ascii_digit() {
                break;
            }
            let row = Row::of_labels(Label::Digit(from - b'0'), Label::Digit(to - b'0'));
            self.listener.row(row, Source { line: self.line, text: &window[at..at + shown] });
            self.line += lines;
            at += length;
        }
        Ok(at)
    }

    #[inline]
    pub(super) fn push(&mut self, item: Item, window: &[u8]) -> Result<(), Error> {
        if item.token == Token::Newline {
            if !self.in_brackets || self.values_on_line > 1 {
                self.finish(window)?;
            }
            (self.line, self.values_on_line) = (self.line + 1, 0);
            return Ok(());
        }
        if item.token.is_value() {
            self.value_run += 1;
            self.values_on_line += 1;
        } else {
            self.before_sign(item.token, window)?;
        }
        if self.items.is_empty() {
            self.first_line = self.line;
        }
        self.items.push(item);
        if self.value_run >= FLAT_BATCH {
            self.emit_flat(false, window)?;
        }
        Ok(())
    }

    /// Ends the record before `next`, if that shows it to be complete.
    fn before_sign(&mut self, next: Token, window: &[u8]) -> Result<(), Error> {
        let last = self.items.last().map(|item| item.token);
        let is_full = self.is_flat() || self.items.len() > MAX_ITEMS;
        if self.table.is_some() && !is_full {
            self.value_run = 0;
            return Ok(());
        }
        // What comes before a list of lists is its label.
        let ends_label = next == Token::Open && last == Some(Token::Open);
        let ends_group =
            matches!(next, Token::Open | Token::Close) && self.ends_with_bracketed_move();
        if is_full || ends_label || ends_group {
            self.finish(window)?;
        } else if next.is_connector()
            && let Some(end) = self.end_of_earlier_move()
        {
            self.emit(0..end, window)?;
            self.items.drain(..end);
            self.first_line = self.line;
        }
        self.value_run = 0;
        if matches!(next, Token::Open | Token::Close) {
            self.in_brackets = next == Token::Open;
        }
        Ok(())
    }

    fn ends_with_bracketed_move(&self) -> bool {
        let group = self.items.iter().rev().take_while(|item| item.token != Token::Open);
        self.items.last().is_some_and(|last| last.token == Token::Close)
            && group.filter(|item| item.token.is_value()).count() > 1
    }

    /// In `A -> C  A`, a second arrow shows that the first move ended at C.
    fn end_of_earlier_move(&self) -> Option<usize> {
        let connector = self.items.iter().rposition(|item| item.token.is_connector())?;
        let mut values = (0..self.items.len()).filter(|&at| self.items[at].token.is_value());
        values.next().filter(|&first| first < connector)?;
        let target = values.find(|&at| at > connector)?;
        values.next().map(|_| target + 1)
    }

    #[inline]
    fn is_flat(&self) -> bool {
        let values = &self.items[self.items.len() - self.value_run..];
        self.table.is_none()
            && match self.flat_width {
                Some(width) => values.len() > width,
                None => values.len() > MAX_ROW_VALUES && !is_pile(values),
            }
    }

    /// Ends the record.
    #[inline]
    pub(super) fn finish(&mut self, window: &[u8]) -> Result<(), Error> {
        if self.is_flat() {
            self.emit_flat(true, window)?;
        }
        if !self.items.is_empty() {
            self.emit(0..self.items.len(), window)?;
            self.items.clear();
        }
        (self.value_run, self.in_brackets) = (0, false);
        Ok(())
    }

    /// Passes on the whole moves in the run of values, and whatever precedes them.
    fn emit_flat(&mut self, is_complete: bool, window: &[u8]) -> Result<(), Error> {
        let mut at = self.items.len() - self.value_run;
        let width = self.flat_width.unwrap_or_else(|| {
            let (has_count, width) = flat_shape(&self.items[at..], is_complete);
            at += usize::from(has_count);
            width
        });
        self.flat_width = Some(width);
        if at > 0 {
            self.emit(0..at, window)?;
        }
        while at + width <= self.items.len() {
            self.emit(at..at + width, window)?;
            at += width;
        }
        self.items.drain(..at);
        self.value_run = self.items.len();
        Ok(())
    }

    #[inline]
    fn emit(&mut self, range: std::ops::Range<usize>, window: &[u8]) -> Result<(), Error> {
        let items = &self.items[range];
        let text = &window[items[0].start as usize..items[items.len() - 1].end as usize];
        let source = Source { line: self.first_line, text };
        if let Some(table) = self.table.as_ref().filter(|table| table.claims(items, window)) {
            match table.row(items, window) {
                Some(row) => self.listener.row(row, source),
                None => self
                    .listener
                    .remark(Remark { is_garbled: true, ..Remark::default() }, source)?,
            }
        } else if let Some((prompt, row)) = Row::after_prompt(items, window) {
            if let Some(remark) = Remark::of(prompt, window) {
                self.listener.remark(remark, source)?;
            }
            self.listener.row(row, source);
        } else if let Some(table) = Table::of_header(items, window) {
            self.table = Some(table);
        } else if let Some(remark) = Remark::of(items, window) {
            self.listener.remark(remark, source)?;
        }
        Ok(())
    }
}

/// `5, 4, 3, 2, 1` shows a peg's disks. Moves never count down for so long.
fn is_pile(values: &[Item]) -> bool {
    values.array_windows().all(|[below, above]| matches!((below.token, above.token), (Token::Number(a), Token::Number(b)) if a > b))
}

/// Whether a flat list begins with its count, and how many values make a move.
fn flat_shape(values: &[Item], is_complete: bool) -> (bool, usize) {
    let is_peg = |item: &Item| matches!(item.token, Token::Number(..10) | Token::Letter(_));
    let fits = |&(has_count, width): &(bool, usize)| {
        let moves = values[usize::from(has_count)..].chunks_exact(width);
        let leaves_nothing = !is_complete || moves.remainder().is_empty();
        // A count, unlike a first peg, is 3 or more.
        let starts_well =
            !has_count || matches!(values[0].token, Token::Number(3..) | Token::OddNumber);
        let is_move = |values: &[Item]| {
            let [from, to] = [&values[width - 2], &values[width - 1]];
            is_peg(from)
                && is_peg(to)
                && from.token != to.token
                && from.token.is_number() == to.token.is_number()
        };
        leaves_nothing && starts_well && moves.take(4).all(is_move)
    };
    [(false, 2), (true, 2), (false, 3), (true, 3)].into_iter().find(fits).unwrap_or((false, 2))
}
