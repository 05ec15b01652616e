//! Going through the text, and turning each line into [`Event`]s.

use hanoi_core::Labels;
use rustc_hash::FxHashMap;

use crate::error::Error;
use crate::event::{Break, Context, Event, Listener, Number};
use crate::learn::candidate::Candidate;
use crate::learn::header::Header;
use crate::learn::spans::without_prompt;
use crate::line::Source;
use crate::notation::names::Names;
use crate::notation::pattern::Row;
use crate::notation::reading::{Layout, Reading, words_of};
use crate::text::quantities::{Quantities, size_place};
use crate::text::tokens::{Kind, Token, says};
use crate::text::words::Meaning::{Disk, Measure, Nothing, Prompt, Title};

const MAX_KNOWN_TEXTS: usize = 256;
pub(crate) const MAX_TOKEN_BYTES: usize = 1 << 20;
/// So much text without a move is the wrong file, and may be endless.
const MAX_BYTES_WITHOUT_A_MOVE: usize = 2 << 20;

pub(crate) struct Reader<'a, L> {
    pub(crate) listener: L,
    pub(crate) line: u64,
    reading: &'a Reading,
    /// The line of the latest move; 0 before the first.
    move_line: u64,
    bytes_without_a_move: usize,
    /// A solution repeats a few texts. Each is kept with its move and its line breaks.
    known: FxHashMap<Box<[u8]>, (Row, u64)>,
    /// The next is nearly always as long as the last.
    last_length: usize,
}

impl<'a, L: Listener> Reader<'a, L> {
    pub(crate) fn new(reading: &'a Reading, listener: L) -> Self {
        let (move_line, bytes_without_a_move, known, last_length) = Default::default();
        Self { listener, line: 1, reading, move_line, bytes_without_a_move, known, last_length }
    }

    /// Reads whatever begins in the first `length` bytes, and returns where that ends.
    pub(crate) fn read(&mut self, text: &str, length: usize) -> Result<usize, Error> {
        let mut at = 0;
        while at < length {
            at = match self.plain_move(text, at) {
                Some(next) => next,
                None => self.other_line(text, at)?,
            };
        }
        Ok(at)
    }

    /// Reads a move that only punctuation follows, as nearly all are.
    #[inline]
    fn plain_move(&mut self, text: &str, at: usize) -> Option<usize> {
        // The first may be a count, and what follows a move on its own line may be anything.
        let is_list = self.reading.layout != Layout::Lines;
        if self.move_line == 0 || (!is_list && self.move_line == self.line) {
            return None;
        }
        let next = text.as_bytes().get(at..at + self.last_length).unwrap_or_default();
        let (row, breaks) = self.known.get(next).copied().or_else(|| self.new_move(text, at))?;
        self.emit_move(row, &text[at..at + self.last_length]);
        self.line += breaks;
        Some(at + self.last_length)
    }

    fn new_move(&mut self, text: &str, at: usize) -> Option<(Row, u64)> {
        let (row, end) = self.reading.move_at(text, at)?;
        let next = after_separators(text, end);
        let newline = ["\n", "\r\n"].into_iter().find(|newline| text[next..].starts_with(newline));
        let newline = newline.or((self.reading.layout != Layout::Lines).then_some(""))?;
        let whole = &text[at..next + newline.len()];
        self.last_length = whole.len();
        let found = (row, line_breaks(whole));
        if self.known.len() < MAX_KNOWN_TEXTS && at + whole.len() > end {
            self.known.insert(whole.as_bytes().into(), found);
        }
        Some(found)
    }

    #[inline]
    fn emit_move(&mut self, row: Row, text: &str) {
        let usual_line = self.move_line + u64::from(self.reading.layout == Layout::Lines);
        if self.line > usual_line {
            self.listener.take(Event::Break(Break::Gap));
        }
        let disk = row.disk.map(|number| self.reading.disk(number));
        self.listener.take(Event::Move(Row { disk, ..row }, Source { line: self.line, text }));
        (self.move_line, self.bytes_without_a_move) = (self.line, 0);
    }

    /// Reads up to the end of the next move on the line, or else to the end of the line.
    fn other_line(&mut self, text: &str, at: usize) -> Result<usize, Error> {
        let (next, follows_move) = (Token::after(text, at), self.move_line == self.line);
        // Between a list's moves stands punctuation, which is no reason to look far ahead.
        let is_between = follows_move && self.reading.layout != Layout::Lines;
        let sign = next.filter(|next| is_between && next.is_punctuation() && next.text != "-");
        let line = sign.map_or_else(|| self.reading.names.line_from(text, at), |sign| vec![sign]);
        let mut end = line.last().or(next.as_ref()).map_or(text.len(), |last| last.end);
        self.bytes_without_a_move += end - at;
        if line.iter().any(|token| token.text == "\0") {
            return Err(Error::Binary(self.line));
        } else if line.iter().any(|token| token.text.len() > MAX_TOKEN_BYTES) {
            return Err(Error::TokenTooLong(self.line));
        } else if self.bytes_without_a_move > MAX_BYTES_WITHOUT_A_MOVE {
            let source = Source { line: self.line, text: &text[at..end] };
            let has_moves = self.move_line > 0;
            return Err(if has_moves {
                Error::Endless(self.line)
            } else {
                Error::NoMovesYet(source.to_line())
            });
        }
        if let Some((start, row, move_end)) = self.find_move(&line, text) {
            self.other_text(&line[..start], text, true);
            self.emit_move(row, &text[line[start].start..move_end]);
            end = after_separators(text, move_end);
        } else if !follows_move || is_between {
            self.other_text(&line, text, follows_move);
        } else if says(&line, &[Disk]) && self.resembles_a_move(&line, text) {
            // A second print statement has written on the same line.
            self.listener
                .take(Event::DamagedMove(Source { line: self.line, text: &text[at..end] }));
        }
        self.line += line_breaks(&text[at..end]);
        Ok(end)
    }

    /// The token that the line's first move begins at, the move, and where it ends in the text.
    fn find_move(&self, line: &[Token], text: &str) -> Option<(usize, Row, usize)> {
        let mut starts = match self.reading.layout {
            Layout::CountedList if self.move_line == 0 => {
                let count = line.iter().position(|token| token.kind == Kind::Number)?;
                count + 1..line.len()
            }
            // What follows a move on its own line is a comment or a state, or at once another move.
            Layout::Lines if self.move_line == self.line => 0..line.len().min(1),
            _ => 0..line.len(),
        };
        starts.find_map(|start| {
            let (row, end) = self.reading.move_at(text, line[start].start)?;
            let span = start..line.partition_point(|token| token.start < end);
            let is_negative = line[start].signed(text).parse().is_ok_and(i32::is_negative);
            let is_move = !is_negative && !self.reading.is_lookalike(row, line, span);
            is_move.then_some((start, row, end))
        })
    }

    fn other_text(&mut self, line: &[Token], text: &str, is_beside_move: bool) {
        let Reading { recurring, traces, layout, .. } = self.reading;
        let is_idle =
            |it: &Token| "[](){},;".contains(it.text) || (is_beside_move && it.is_punctuation());
        if line.iter().all(is_idle) || (self.line == 1 && Header::of(line, text).is_some()) {
            return;
        }
        let (first, last) = (line[0], line[line.len() - 1]);
        let source = Source { line: self.line, text: &text[first.start..last.end] };
        let stands_apart = !is_beside_move && !recurring.contains(&words_of(without_prompt(line)));
        let words = words_of(line);
        let Quantities { disks, number, is_bare } =
            self.quantities(if traces.contains(&words) { &[] } else { line }, text);
        let has_count = number.as_ref().is_some_and(|(_, context)| *context != Context::Unknown);
        let is_inside_a_list = is_beside_move && *layout != Layout::Lines;
        let is_unreadable = if is_inside_a_list {
            let names = line.iter().filter(|it| it.kind == Kind::Name && !it.is_symbol()).count();
            let has_label_words = !words.is_empty() && !says(line, &[Nothing]) && names < 2;
            let is_label = self.move_line < self.line && has_label_words;
            !is_label && line.iter().any(Token::is_entry)
        } else {
            stands_apart && self.resembles_a_move(line, text)
        };
        if is_unreadable && disks.is_none() && !has_count {
            return self.listener.take(Event::DamagedMove(source));
        }

        if let Some(disks) = disks {
            self.listener.take(Event::Heading { disks, has_count });
        } else if !words.is_empty() && !recurring.contains(&words) && !is_inside_a_list {
            self.listener.take(Event::Break(Break::Words));
        }
        if !is_bare {
            // The count for one disk is 1, which also numbers a step, a disk or a peg.
            let is_explained = match self.reading.puzzle.disks() {
                1 => has_count && line.iter().filter(|it| it.is_value()).count() < 2,
                wanted => has_count || disks == Some(wanted.into()),
            };
            let could_be_a_move = !is_beside_move && !is_explained && could_be_a_move(line);
            let is_skipped = !is_beside_move && !has_count && disks.is_none();
            self.listener.take(Event::Text { source, is_skipped, could_be_a_move });
        }
        if let Some((text, context)) = number.filter(|_| has_count || stands_apart) {
            self.listener.take(Event::Number(Number {
                text,
                context,
                words,
                line: source.to_line(),
            }));
        }
    }

    fn quantities(&self, line: &[Token], text: &str) -> Quantities {
        let wanted = self.reading.puzzle.disks().into();
        let mut found = Quantities::of(line, text, wanted);
        // A pipe shows nothing that was typed, so a large number after the prompt is the count.
        if says(line, &[Prompt]) && self.move_line == 0 && found.disks > Some(wanted) {
            found.number = found.disks.take().map(|count| (count.to_string(), Context::Bare));
        }
        found
    }

    /// Whether a line that matches no pattern is a damaged move, or a move in another form.
    fn resembles_a_move(&self, line: &[Token], text: &str) -> bool {
        let Reading { patterns, names, puzzle, is_exhaustive, .. } = self.reading;
        let usual = [Labels::Letters, Labels::FromOne].map(|it| Names::Usual(it, puzzle.pegs()));
        let is_move = |names: &Names| {
            let candidate = Candidate::of(&names.line_from(text, line[0].start), names);
            candidate.is_some_and(|it| it.is_move_beside(patterns, names, *puzzle))
        };
        let is_damaged =
            patterns.iter().any(|pattern| pattern.is_damaged_in(line, names, *is_exhaustive));
        is_damaged || (!is_exhaustive && [names].into_iter().chain(&usual).any(is_move))
    }
}

/// A move needs two names at least. A prompt, a title and a time are none, unless they have a direction.
fn could_be_a_move(line: &[Token]) -> bool {
    let has_direction = line.iter().any(Token::is_direction) && line.iter().any(Token::is_value);
    let is_explained = says(line, &[Prompt, Title, Measure]) || size_place(line).is_some();
    line.iter().filter(|it| !it.is_punctuation()).count() >= 2 && (has_direction || !is_explained)
}

fn after_separators(text: &str, at: usize) -> usize {
    let is_separator = |byte: &&u8| matches!(byte, b' ' | b',' | b';' | b'.' | b'\'' | b']' | b')');
    at + text.as_bytes()[at..].iter().take_while(is_separator).count()
}

fn line_breaks(text: &str) -> u64 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u64 + u64::from(text.ends_with('\r'))
}
