//! One run of a program: its moves, its count, and the text around them.

use super::replay::Replay;
use super::{count, length_of};
use crate::error::Error;
use crate::event::{Context, Number};
use crate::line::{Line, Source};
use crate::notation::{pattern::Row, reading::Reading};
use crate::report::{Report, Verdict};

/// A run may state its count before and after the moves, among a few other numbers.
const MAX_NUMBERS: usize = 20;
/// A number among more lines of other text is prose, and no count.
const MAX_LINES_AROUND_A_COUNT: u64 = 20;

pub(super) struct Run<'a> {
    replay: Replay<'a>,
    /// The size that its heading names.
    pub(super) disks: Option<u32>,
    /// The numbers before its first move, and those since its last.
    pub(super) above: Vec<Number>,
    below: Vec<Number>,
    /// The words of a number that has come between two moves, and so only keeps a tally.
    tally: Option<String>,
    /// The first damaged move, and how many moves came before it.
    damage: Option<(Line, u64)>,
    /// The first line that was skipped, and how many were.
    skipped: Option<(Line, u64)>,
    /// The first line that may be a move in a notation that was not understood.
    possible_move: Option<Line>,
}

impl<'a> Run<'a> {
    pub(super) fn new(reading: &'a Reading) -> Self {
        let (disks, above, below, tally, damage, skipped, possible_move) = Default::default();
        let replay = Replay::new(reading);
        Self { replay, disks, above, below, tally, damage, skipped, possible_move }
    }

    pub(super) fn moves(&self) -> u64 {
        self.replay.report.moves
    }

    #[inline]
    pub(super) fn play(&mut self, row: Row, source: Source) {
        while let Some(number) = self.below.pop() {
            self.take_back(number);
        }
        self.replay.play(row, source);
    }

    /// Another move has come, so the number since the last one was no count.
    #[cold]
    fn take_back(&mut self, Number { words, line, context, .. }: Number) {
        if words.is_empty() && !self.replay.reading.recurring.contains("") {
            // A lone number among the moves is half of one.
            self.add_damage(line.clone());
        }
        if context != Context::Unknown {
            self.skip(|| line);
        }
        self.above.retain(|number| number.words != words);
        self.tally = Some(words);
    }

    pub(super) fn add_damage(&mut self, line: Line) {
        self.damage.get_or_insert((line, self.replay.report.moves));
    }

    pub(super) fn add_number(&mut self, number: Number) {
        let numbers = if self.moves() == 0 { &mut self.above } else { &mut self.below };
        if self.tally.as_ref() != Some(&number.words) && numbers.len() < MAX_NUMBERS {
            numbers.push(number);
        } else if number.context != Context::Unknown {
            self.skip(|| number.line);
        }
    }

    pub(super) fn add_text(&mut self, source: Source, is_skipped: bool, could_be_a_move: bool) {
        self.replay.report.other_lines += 1;
        if could_be_a_move {
            self.possible_move.get_or_insert_with(|| source.to_line());
        }
        if is_skipped {
            self.skip(|| source.to_line());
        }
    }

    fn skip(&mut self, line: impl FnOnce() -> Line) {
        self.skipped.get_or_insert_with(|| (line(), 0)).1 += 1;
    }

    /// Where a program states its count first, the last such line here is the next run's.
    pub(super) fn take_the_next_count(&mut self) -> Option<Number> {
        let opens_a_run = |number: &Number| self.above.iter().any(|it| it.words == number.words);
        let place = self.below.iter().rposition(opens_a_run)?;
        Some(self.below.remove(place))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.moves() == 0 && !self.has_number() && self.damage.is_none()
    }

    fn has_number(&self) -> bool {
        self.above.iter().any(|number| number.context != Context::Unknown)
    }

    /// Whether it has as many moves as a solution of its size.
    pub(super) fn is_full(&self) -> bool {
        let puzzle = self.replay.report.puzzle;
        self.moves() >= length_of(self.disks.unwrap_or(puzzle.disks().into()), puzzle).max(1)
    }

    /// Whether its heading names another size, and its length is nearer to that size.
    /// If it is not nearer, the heading was an aside, as `64 disks would take for ever` is.
    pub(super) fn is_for_another_size(&self) -> bool {
        let (puzzle, moves) = (self.replay.report.puzzle, self.moves());
        let wanted = puzzle.disks().into();
        let gap_to = |disks| length_of(disks, puzzle).abs_diff(moves);
        self.disks.is_some_and(|it| it != wanted && (moves == 0 || gap_to(it) < gap_to(wanted)))
    }

    pub(super) fn may_be_endless(&self) -> bool {
        self.replay.may_be_endless(self.disks)
    }

    pub(super) fn into_report(mut self) -> Result<Report, Error> {
        let has_number = self.has_number();
        let Report { puzzle, moves, illegal, detour, notes, .. } = &mut self.replay.report;
        let (wanted, lacks_moves) = (puzzle.disks(), *moves == 0 && puzzle.disks() > 0);
        match self.damage {
            // A program that is stopped leaves half a move, which must not hide an earlier mistake.
            Some((line, before)) if before == *moves && (illegal.is_some() || detour.is_some()) => {
                notes.push(format!("The last move, on line {}, could not be read.", line.number));
            }
            Some((line, _)) => return Err(Error::Unreadable(line)),
            None => {}
        }
        match self.possible_move {
            Some(line) if lacks_moves => return Err(Error::NoMoves(line)),
            // A title may be all that was understood.
            Some(line) if *moves == 1 && wanted > 1 => return Err(Error::Unreadable(line)),
            _ => {}
        }
        if let Some((line, lines)) = self.skipped {
            if lacks_moves && (!has_number || lines > MAX_LINES_AROUND_A_COUNT) {
                return Err(Error::NoMoves(line));
            }
            let Line { number, text } = line;
            notes.push(match lines {
                1 => format!("Line {number} was skipped: `{text}`."),
                _ => format!("{lines} lines were skipped; the first is line {number}: `{text}`."),
            });
        }
        if let Some(disks) = self.disks.filter(|&disks| disks != wanted.into()) {
            notes.push(format!("The text speaks of {disks} disks, but the check is for {wanted}."));
        }
        let has_bare_pairs = self.replay.reading.is_bare_pairs();
        let suspect =
            count::judge([self.above, self.below], has_bare_pairs, &mut self.replay.report)?;
        let report = self.replay.judge();
        match suspect.filter(|_| report.verdict == Verdict::Optimal) {
            Some(line) => Err(Error::PossibleCount { line, right: report.moves }),
            None => Ok(report),
        }
    }
}
