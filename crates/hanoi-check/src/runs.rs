//! A file may hold several runs, under headings such as `n = 3`. This picks the one to judge.

use hanoi_core::{Labels, Puzzle};

use crate::read::{Heading, Listener, Remark, Row, Source};
use crate::run::Run;
use crate::{Error, Line, Report};

/// So much text that is not moves is the wrong file, and may be endless.
const MAX_REMARKS: u64 = 10_000;

pub(crate) struct Runs {
    puzzle: Puzzle,
    labels: Option<Labels>,
    current: Run,
    /// The run before, which a summary under its own heading may still belong to.
    previous: Option<Run>,
    /// The first run for the right number of disks, or else the very first.
    chosen: Option<Run>,
    total: u64,
    first_remark: Option<Line>,
    remarks: u64,
}

impl Runs {
    pub(crate) fn new(puzzle: Puzzle, labels: Option<Labels>) -> Self {
        Self {
            puzzle,
            labels,
            current: Run::new(puzzle, labels),
            previous: None,
            chosen: None,
            total: 0,
            first_remark: None,
            remarks: 0,
        }
    }

    fn is_wanted(&self, run: &Run) -> bool {
        run.disks() == Some(self.puzzle.disks().into())
    }

    fn close_current(&mut self) {
        let run = std::mem::replace(&mut self.current, Run::new(self.puzzle, self.labels));
        let is_empty = !run.has_moves() && !run.has_count() && !self.is_wanted(&run);
        match &mut self.previous {
            Some(previous)
                if !run.has_moves() && previous.has_moves() && is_about(previous, run.disks()) =>
            {
                previous.absorb(run)
            }
            Some(_) if is_empty => {}
            _ => {
                self.file_previous();
                self.previous = Some(run);
            }
        }
    }

    fn file_previous(&mut self) {
        let Some(run) = self.previous.take() else { return };
        self.total += 1;
        if self.chosen.as_ref().is_none_or(|chosen| self.is_wanted(&run) && !self.is_wanted(chosen))
        {
            self.chosen = Some(run);
        }
    }

    pub(crate) fn finish(mut self) -> Result<Report, Error> {
        self.close_current();
        self.file_previous();
        let chosen = self.chosen.take().expect("closing the first run keeps it");
        let notes = match chosen.heading {
            _ if self.total == 1 => Vec::new(),
            Some((_, line)) if self.is_wanted(&chosen) => vec![format!(
                "Of {} runs, only the one headed on line {line} was checked.",
                self.total
            )],
            _ => return Err(Error::NoSuchRun(self.puzzle.disks())),
        };
        chosen.into_report(notes)
    }

    fn begins_another_run(&self, heading: Heading) -> bool {
        let run = &self.current;
        let is_complete = run.has_count() || (self.puzzle.disks() == 0 && self.is_wanted(run));
        run.has_moves() || (is_complete && !is_about(run, Some(heading.disks)))
    }
}

/// Whether the run could be the one for this many disks.
fn is_about(run: &Run, disks: Option<u32>) -> bool {
    run.disks().zip(disks).is_none_or(|(one, other)| one == other)
}

impl Listener for Runs {
    #[inline]
    fn row(&mut self, row: Row, source: Source) {
        self.current.row(row, source);
    }

    fn remark(&mut self, remark: Remark, source: Source) -> Result<(), Error> {
        let first = self.first_remark.get_or_insert_with(|| source.to_line());
        self.remarks += 1;
        if self.remarks > MAX_REMARKS {
            return Err(Error::Unreadable(first.clone()));
        }
        let Some(heading) = remark.heading else {
            self.current.remark(remark, source);
            return Ok(());
        };
        // "Total for 3 disks: 7" ends the run above it, where "n = 3" begins the one below.
        let is_summary = remark.count.is_some()
            && self.current.has_moves()
            && is_about(&self.current, Some(heading.disks));
        if !is_summary && self.begins_another_run(heading) {
            self.close_current();
        }
        self.current.heading = Some((heading, source.line));
        self.current.remark(remark, source);
        if is_summary {
            self.close_current();
        }
        Ok(())
    }
}
