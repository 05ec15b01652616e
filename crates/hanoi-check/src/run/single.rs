//! One run of a program: its moves, its count, and the text around them.

use hanoi_core::Puzzle;

use super::replay::Replay;
use crate::error::Error;
use crate::line::{Line, Source};
use crate::notation::{reading::Reading, shape::Row};
use crate::report::{Count, Report};

/// A run may state its count before and after the moves, below an echo of its input.
const MAX_COUNTS: usize = 6;

pub(crate) struct Run<'a> {
    pub(super) replay: Replay<'a>,
    pub(super) around: Around,
}

/// The text around a run's moves.
#[derive(Default)]
pub(super) struct Around {
    pub(super) has_heading: bool,
    pub(super) disks: Option<u32>,
    /// Each with the wording of its line, and the line.
    pub(super) counts: Vec<(Count, String, Line)>,
    /// The wording of a number that has come between two moves, and so only keeps a tally.
    tally: Option<String>,
    pub(super) damage: Option<Line>,
    /// The first line that was passed over, and how many were.
    passed_over: Option<(Line, u64)>,
    /// The first text that shared a line with a move.
    pub(super) label: Option<Line>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(puzzle: Puzzle, reading: &'a Reading) -> Self {
        Self { replay: Replay::new(puzzle, reading), around: Around::default() }
    }

    #[inline]
    pub(super) fn row(&mut self, row: Row, source: Source) {
        while self.around.counts.last().is_some_and(|(count, ..)| count.follows_moves) {
            self.around.take_back_count(self.replay.reading);
        }
        self.replay.play(row, source);
    }

    pub(super) fn into_report(self) -> Result<Report, Error> {
        let Self { mut replay, around } = self;
        let Report { puzzle, moves, illegal, notes, .. } = &mut replay.report;
        let mut counts: Vec<_> = around.counts.into_iter().map(|(count, ..)| count).collect();
        // A number in a page of prose is no count.
        let is_prose = around.passed_over.as_ref().is_some_and(|&(_, lines)| lines > 20);
        let (wanted, is_empty) = (puzzle.disks(), *moves == 0 && (counts.is_empty() || is_prose));
        match (around.damage, around.passed_over) {
            (Some(line), _) => return Err(Error::Unreadable(line)),
            (_, Some((line, _))) if is_empty && wanted > 0 => return Err(Error::NoMoves(line)),
            (_, Some((Line { number, text }, all))) => notes.push(match all {
                1 => format!("Line {number} was passed over, as no move: `{text}`."),
                _ => format!("{all} lines were passed over; the first is line {number}: `{text}`."),
            }),
            (None, None) => {}
        }
        if let Some(Line { number, text }) = around.label.filter(|_| illegal.is_some()) {
            notes.push(format!("Line {number} was read as a move, though it also says `{text}`."));
        }
        if let Some(disks) = around.disks.filter(|&disks| disks != wanted.into()) {
            notes.push(format!("The text speaks of {disks} disks, but the check is for {wanted}."));
        }
        // Text copied from a terminal holds what was typed, too; text from a pipe does not.
        let is_echo = |count: &Count| !count.follows_moves && count.text == wanted.to_string();
        if counts.len() > 1 && is_echo(&counts[0]) {
            notes.push(format!("Line {} was read as the number of disks.", counts.remove(0).line));
        } else if *moves > 0 && wanted > 1 && counts.first().is_some_and(is_echo) {
            let advice = "If it is the input that you typed, leave it out.";
            notes.push(format!("Line {} was read as the count. {advice}", counts[0].line));
        }
        // Each of `12` and `13` may be a move that lacks its space.
        match counts.iter().find(|count| *moves == 0 && count.text != counts[0].text) {
            Some(Count { line, text, .. }) => {
                Err(Error::Unreadable(Source { line: *line, text }.to_line()))
            }
            None => Ok(replay.judge(counts)),
        }
    }
}

impl Around {
    /// Returns whether the number may be the count.
    pub(super) fn add_count(&mut self, count: Count, wording: String, source: Source) -> bool {
        let may_be_count = self.tally.as_ref() != Some(&wording) && self.counts.len() < MAX_COUNTS;
        self.counts.extend(may_be_count.then(|| (count, wording, source.to_line())));
        may_be_count
    }

    /// Another move has come, so the number since the last one was no count.
    #[cold]
    fn take_back_count(&mut self, reading: &Reading) {
        let Some((_, wording, line)) = self.counts.pop() else { return };
        if wording.is_empty() && !reading.recurring.contains("") {
            // A lone number among the moves is half of one.
            self.damage.get_or_insert(line.clone());
        }
        self.passed_over.get_or_insert((line, 0)).1 += 1;
        self.counts.retain(|(_, other, _)| *other != wording);
        self.tally = Some(wording);
    }

    pub(super) fn pass_over(&mut self, source: Source) {
        self.passed_over.get_or_insert_with(|| (source.to_line(), 0)).1 += 1;
    }
}
