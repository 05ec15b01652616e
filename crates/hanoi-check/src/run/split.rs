//! Cutting the reader's events into runs.
//!
//! One output may contain several: for several sizes, or by several methods. A heading such as `n = 3`
//! begins one. So does other text, or a blank line, once a run is as long as a solution. A run is
//! skipped only if its own heading names another size.

use super::outcome::Outcome;
use super::paragraphs::Paragraphs;
use super::single::Run;
use crate::error::Error;
use crate::event::{Break, Event, Listener};
use crate::notation::reading::Reading;
use crate::report::{Report, Verdict};

pub(crate) struct Runs<'a> {
    reading: &'a Reading,
    current: Run<'a>,
    /// What has come since the last move.
    pause: Option<Break>,
    /// The size that a heading since the last move has named.
    next_disks: Option<u32>,
    /// A break has come in the middle of a run, so a gap is only how this program lays out its moves.
    has_spacing: bool,
    paragraphs: Paragraphs,
    ended: Outcome,
}

impl Listener for Runs<'_> {
    #[inline]
    fn take(&mut self, event: Event) {
        match event {
            Event::Move(row, source) => {
                if let Some(pause) = self.pause.take() {
                    self.resume_after(pause);
                }
                self.paragraphs.see(row.from.ok());
                self.current.play(row, source);
            }
            Event::DamagedMove(source) => self.current.add_damage(source.to_line()),
            Event::Break(_) if self.current.moves() == 0 => {}
            Event::Break(pause) => self.pause = self.pause.max(Some(pause)),
            Event::Heading { disks, has_count } => self.take_heading(disks, has_count),
            Event::Number(number) => self.current.add_number(number),
            Event::Text { source, is_skipped, could_be_a_move } => {
                self.current.add_text(source, is_skipped, could_be_a_move)
            }
        }
    }
}

impl<'a> Runs<'a> {
    pub(crate) fn new(reading: &'a Reading) -> Self {
        let (pause, next_disks, has_spacing, paragraphs, ended) = Default::default();
        let current = Run::new(reading);
        Self { reading, current, pause, next_disks, has_spacing, paragraphs, ended }
    }

    fn resume_after(&mut self, pause: Break) {
        self.end_paragraph();
        // After one move, a break may as well be the spacing of a longer list.
        let has_one_move = self.current.moves() == 1;
        let may_end_the_run = match pause {
            Break::Words => !has_one_move || self.current.is_for_another_size(),
            Break::Gap => !has_one_move && !self.has_spacing,
        };
        let disks = self.next_disks.take();
        if may_end_the_run && self.current.is_full() {
            let count = self.current.take_the_next_count();
            self.begin_run();
            self.current.above.extend(count);
            self.current.disks = disks;
        } else {
            self.has_spacing |= self.current.moves() > 0;
        }
    }

    fn take_heading(&mut self, disks: u32, has_count: bool) {
        // In the middle of the wanted solution, a size is an aside such as `2 disks left`.
        let wanted = self.reading.puzzle.disks().into();
        let size = match self.current.disks {
            Some(size) if size != wanted || self.current.moves() == 0 => Some(size),
            _ => self.current.is_full().then_some(wanted),
        };
        if size.is_some_and(|size| size != disks) {
            self.begin_run();
        }
        if self.current.moves() == 0 {
            self.current.disks = Some(disks);
        } else {
            self.next_disks = if has_count { self.next_disks } else { Some(disks) };
            self.pause = Some(Break::Words);
        }
    }

    fn end_paragraph(&mut self) {
        let puzzle = self.reading.puzzle;
        if self.current.disks.is_some_and(|disks| disks != puzzle.disks().into()) {
            self.paragraphs.skip_one();
        } else {
            self.paragraphs.end_one(puzzle);
        }
    }

    fn begin_run(&mut self) {
        self.end_paragraph();
        let run = std::mem::replace(&mut self.current, Run::new(self.reading));
        (self.pause, self.next_disks) = (None, None);
        if !run.is_empty() {
            self.ended.add(run);
        }
    }

    /// Whether the input has gone on for so long that it may never end.
    pub(crate) fn may_be_endless(&self) -> bool {
        self.ended.may_be_endless() || self.current.may_be_endless()
    }

    /// The report of the first wrong run, or else of the first run.
    pub(crate) fn judge(mut self) -> Result<Report, Error> {
        let puzzle = self.reading.puzzle;
        let report = if self.ended.runs == 0 {
            self.end_paragraph();
            self.current.into_report()?
        } else {
            self.begin_run();
            self.ended.into_report(puzzle.disks())?
        };
        if report.verdict != Verdict::Optimal && self.paragraphs.may_be_several_puzzles(puzzle) {
            return Err(Error::RunsWithoutHeadings);
        }
        Ok(report)
    }

    /// Like [`judge`](Self::judge), where the reading stopped at `line`. Only a wrong move that was read is blamed.
    pub(crate) fn judge_cut_short(mut self, line: u64) -> Result<Report, Error> {
        if !self.current.may_be_endless() {
            self.current = Run::new(self.reading);
            self.paragraphs.skip_one();
        }
        match self.judge() {
            Ok(mut report) if report.verdict != Verdict::Optimal => {
                let note = format!("The output did not end, so the check stopped at line {line}.");
                report.notes.push(note);
                Ok(report)
            }
            _ => Err(Error::Endless(line)),
        }
    }
}
