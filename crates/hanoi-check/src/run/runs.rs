//! A file may hold several runs, under headings such as `n = 3`. This picks the one to judge.

use super::single::Run;
use crate::error::Error;
use crate::line::Source;
use crate::notation::{reading::Quirk, shape::Row};
use crate::report::{Count, Report};
use crate::text::remark::Remark;

const MAX_RUNS: usize = 2000;

pub(crate) struct Runs<'a> {
    earlier: Vec<Run<'a>>,
    current: Run<'a>,
    /// Text has come that ends the current run, so any further move begins another, of this size.
    has_ended: bool,
    next_disks: Option<u32>,
}

impl<'a> Runs<'a> {
    pub(crate) fn new(first: Run<'a>) -> Self {
        Self { earlier: Vec::new(), current: first, has_ended: false, next_disks: None }
    }

    #[inline]
    pub(crate) fn row(&mut self, row: Row, source: Source) {
        if self.has_ended {
            self.begin_run();
            self.current.around.disks = self.next_disks;
        }
        self.current.row(row, source);
    }

    pub(crate) fn damage(&mut self, source: Source) {
        self.current.around.damage.get_or_insert_with(|| source.to_line());
    }

    pub(crate) fn remark(&mut self, mut remark: Remark, wording: String, source: Source) {
        let (report, reading) = (&self.current.replay.report, self.current.replay.reading);
        let (wanted, is_first) = (report.puzzle.disks().into(), self.earlier.is_empty());
        // A pipe shows nothing that was typed, so a large number after the prompt is the count.
        if remark.is_prompt && is_first && report.moves == 0 && remark.disks > Some(wanted) {
            remark.count = remark.disks.take().map(|count| count.to_string());
        }
        let size = self.current.around.disks.or(report.is_solved().then_some(wanted));
        let is_other_size = size.zip(remark.disks).is_some_and(|(one, other)| one != other);
        let is_parted = reading.has(Quirk::TextEndsRuns);
        let is_next_count = remark.count.iter().any(|count| *count != report.moves.to_string());
        let is_new = report.is_solved() && !remark.is_bare && !reading.recurring.contains(&wording);
        let is_title = (is_parted || is_new) && !remark.is_beside_move && wanted > 1;
        let is_case = remark.is_heading && remark.disks.is_none();
        if is_other_size || is_case || (is_parted && is_next_count) {
            self.begin_run();
        } else if report.moves > 0 && (remark.is_heading || is_title) {
            // "Total for 3 disks: 7" speaks of the run above it, "n = 3" of the one below too.
            self.next_disks = remark.disks.filter(|_| remark.count.is_none());
            self.has_ended = true;
        }

        let Run { replay, around } = &mut self.current;
        replay.report.remarks += u64::from(!remark.is_bare);
        around.has_heading |= remark.is_heading;
        around.disks = remark.disks.or(around.disks);
        let (line, follows_moves) = (source.line, replay.report.moves > 0);
        let count = remark.count.map(|text| Count { text, line, follows_moves, is_right: false });
        let is_count = count.is_some_and(|count| around.add_count(count, wording, source));
        if remark.is_beside_move {
            around.label.get_or_insert_with(|| source.to_line());
        } else if !is_count && !remark.is_heading {
            around.pass_over(source);
        }
    }

    fn begin_run(&mut self) {
        let next = Run::new(self.current.replay.report.puzzle, self.current.replay.reading);
        let run = std::mem::replace(&mut self.current, next);
        let is_empty = run.replay.report.moves == 0 && run.around.counts.is_empty();
        self.earlier.extend((!is_empty || distance(&run) == 0).then_some(run));
        self.has_ended = false;
    }

    /// Whether the input has gone on for so long that it may never end.
    pub(crate) fn may_be_endless(&self) -> bool {
        let Run { replay, around } = &self.current;
        replay.may_be_endless(around.disks) || self.earlier.len() > MAX_RUNS
    }

    pub(crate) fn finish(mut self) -> Result<Report, Error> {
        if self.earlier.is_empty() {
            return self.current.into_report();
        }
        self.begin_run();
        let (total, wanted) = (self.earlier.len(), self.current.replay.report.puzzle.disks());
        // A title must not hide a stray move.
        let is_stray = |run: &Run| !run.around.has_heading && run.replay.report.moves < 3;
        let claim = |(number, run): &(usize, Run)| (*number == 1 || !is_stray(run), distance(run));
        let nearest = (1..).zip(self.earlier).filter(|it| total == 1 || claim(it).1 < u64::MAX);
        let (number, run) = nearest.min_by_key(claim).ok_or(Error::NoSuchRun(wanted))?;
        let mut report = run.into_report()?;
        let note = format!("Of {total} runs, only run {number} was checked.");
        report.notes.extend((total > 1).then_some(note));
        Ok(report)
    }
}

/// How far the run is from being the one that was asked for: 0 if its heading says that it is.
fn distance(Run { replay, around }: &Run) -> u64 {
    let Report { puzzle, moves, fewest, .. } = &replay.report;
    let stated = around.counts.first().and_then(|(count, ..)| count.text.parse().ok());
    let length = stated.filter(|_| *moves == 0).unwrap_or(*moves);
    match (around.disks, fewest.to_u64()) {
        (Some(disks), _) if disks == puzzle.disks().into() => 0,
        (None, Some(fewest)) => fewest.abs_diff(length).saturating_add(1),
        _ => u64::MAX,
    }
}
