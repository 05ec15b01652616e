//! Cutting the input into runs.
//!
//! One output may contain several: for several sizes, or by several methods. A heading such as `n = 3`
//! begins one. So does other text, or a blank line, that follows a whole solution. Moves with no
//! break between them are always one run.

use std::collections::BTreeSet;

use hanoi_core::Puzzle;

use super::numbers::Number;
use super::replay::Replay;
use super::selection::Selection;
use super::single::Run;
use crate::error::Error;
use crate::line::Source;
use crate::notation::reading::{Breaks, Reading};
use crate::notation::shape::Row;
use crate::report::{Count, Report, Verdict};
use crate::text::count::is_quantity;
use crate::text::remark::{Context, Remark};
use crate::text::tokens::Token;

/// Output may be endless after this many runs of any length.
const MAX_RUNS: usize = 2000;
/// The same holds after this many runs, once they have this many moves between them.
const MAX_LONG_RUNS: (usize, u64) = (100, 1 << 24);
/// Smaller solutions fit in the opening, so the reading already says whether breaks separate them.
const LARGE_SIZE: u16 = 7;

pub(crate) struct Runs<'a> {
    earlier: Selection,
    earlier_moves: u64,
    /// For the earlier runs with moves, the numbers of disks that their lengths fit, if any.
    earlier_sizes: BTreeSet<Option<u16>>,
    current: Run<'a>,
    /// The current run is over, so any further move begins another.
    has_ended: bool,
    /// The size that a heading has given to that next run.
    next_disks: Option<u32>,
    /// Text or a gap has come in the middle of a run, so it is only how this program lays out its moves.
    has_spacing: bool,
}

impl<'a> Runs<'a> {
    pub(crate) fn new(puzzle: Puzzle, reading: &'a Reading) -> Self {
        Self {
            earlier: Selection::default(),
            earlier_moves: 0,
            earlier_sizes: BTreeSet::new(),
            current: Run::new(puzzle, reading),
            has_ended: false,
            next_disks: None,
            has_spacing: false,
        }
    }

    #[inline]
    pub(crate) fn row(&mut self, row: Row, source: Source) {
        if self.has_ended {
            let count = self.current.around.take_the_next_count();
            let disks = self.next_disks;
            self.begin_run();
            self.current.around.numbers.extend(count);
            self.current.around.disks = disks;
        }
        self.current.row(row, source);
    }

    pub(crate) fn damage(&mut self, source: Source) {
        self.current.damage(source);
    }

    /// A blank line, or the end of a list's line, has come between two moves.
    pub(crate) fn gap(&mut self) {
        let always_ends = self.current.replay.reading.breaks == Breaks::AtTextOrGap;
        self.has_ended |= always_ends || (!self.has_spacing && self.may_be_complete());
        self.has_spacing |= !self.has_ended;
    }

    pub(crate) fn remark(&mut self, mut remark: Remark, wording: String, source: Source) {
        let report = &self.current.replay.report;
        let wanted = report.puzzle.disks().into();
        // A pipe shows nothing that was typed, so a large number after the prompt is the count.
        let is_at_the_top = self.earlier.runs == 0 && report.moves == 0;
        if remark.is_prompt && is_at_the_top && remark.disks > Some(wanted) {
            remark.number = remark.disks.take().map(|count| (count.to_string(), Context::Bare));
        }

        let size = self.current.around.disks.or(report.is_solved().then_some(wanted));
        let is_other_size = size.zip(remark.disks).is_some_and(|(one, other)| one != other);
        let is_case = remark.is_heading && remark.disks.is_none();
        if is_other_size || is_case {
            self.begin_run();
        } else if report.moves > 0 && (remark.is_heading || self.is_ended_by(&remark, &wording)) {
            // "Total for 3 disks: 7" speaks of the run above it, and "n = 3" of the one below too.
            self.next_disks = remark.disks.filter(|_| remark.number.is_none()).or(self.next_disks);
            self.has_ended = true;
        } else if report.moves > 0 && !remark.is_beside_move {
            self.has_spacing |= !self.has_ended;
        }
        self.record(remark, wording, source);
    }

    fn is_ended_by(&self, remark: &Remark, wording: &str) -> bool {
        let Replay { reading, report, .. } = &self.current.replay;
        let is_a_break = match reading.breaks {
            Breaks::AtText | Breaks::AtTextOrGap => true,
            Breaks::AfterASolution if reading.recurring.contains(wording) => false,
            Breaks::AfterASolution if self.has_spacing => report.is_solved(),
            Breaks::AfterASolution => self.may_be_complete(),
        };
        is_a_break && !remark.is_beside_move
    }

    /// Whether the current run could be a whole solution, and not just the start of a longer one.
    fn may_be_complete(&self) -> bool {
        let report = &self.current.replay.report;
        let Some(size) = self.current.replay.size_by_length() else { return report.is_solved() };
        let has_arrived = report.position.pile(report.puzzle.to()).len() == usize::from(size);
        let least_size = if self.earlier.runs == 0 { LARGE_SIZE } else { 2 };
        size >= report.puzzle.disks() || (has_arrived && size >= least_size)
    }

    fn record(&mut self, remark: Remark, wording: String, source: Source) {
        let Run { replay, around } = &mut self.current;
        replay.report.remarks += u64::from(!remark.is_bare);
        let follows_moves = replay.report.moves > 0;
        around.has_heading |= remark.is_heading && !follows_moves;
        // A closing remark may name any size, so it cannot show that a run is for another puzzle.
        let is_wanted = |&disks: &u32| disks == replay.report.puzzle.disks().into();
        around.disks = remark.disks.filter(|it| !follows_moves || is_wanted(it)).or(around.disks);
        let may_be_count = remark.number.is_some_and(|(text, context)| {
            let count = Count { text, line: source.line, follows_moves, is_right: false };
            around.add_number(Number { count, context, wording, line: source.to_line() })
        });
        if remark.is_beside_move {
            around.label.get_or_insert_with(|| source.to_line());
        } else if !may_be_count && !remark.is_heading {
            around.pass_over(source);
        }
    }

    fn begin_run(&mut self) {
        let puzzle = self.current.replay.report.puzzle;
        let next = Run::new(puzzle, self.current.replay.reading);
        let run = std::mem::replace(&mut self.current, next);
        let is_empty = run.moves() == 0 && run.around.numbers.is_empty();
        if !is_empty || run.around.disks == Some(puzzle.disks().into()) {
            self.earlier_moves += run.moves();
            self.earlier_sizes.extend((run.moves() > 0).then(|| run.replay.size_by_length()));
            self.earlier.add(run);
        }
        (self.has_ended, self.next_disks) = (false, None);
    }

    /// Whether the line has a number that is neither the number of disks nor the right count.
    pub(crate) fn could_be_miscounted(&self, line: &[Token]) -> bool {
        let Report { puzzle, fewest, .. } = &self.current.replay.report;
        let right = [puzzle.disks().to_string(), fewest.to_string()];
        let mut numbers = line.iter().filter(|token| is_quantity(token));
        numbers.any(|number| !right.contains(&number.text.replace(',', "")))
    }

    /// Whether the input has gone on for so long that it may never end.
    pub(crate) fn may_be_endless(&self) -> bool {
        let (runs, (long_runs, moves)) = (self.earlier.runs, MAX_LONG_RUNS);
        let has_many_runs = runs > MAX_RUNS || (runs > long_runs && self.earlier_moves > moves);
        has_many_runs || self.current_may_be_endless()
    }

    fn current_may_be_endless(&self) -> bool {
        self.current.replay.may_be_endless(self.current.around.disks)
    }

    pub(crate) fn is_single(&self) -> bool {
        self.earlier_moves == 0
    }

    /// Whether there are several runs, each as long as a solution, and one may be of the wanted size.
    pub(crate) fn are_whole_solutions(&self, is_whole_input: bool) -> bool {
        let mut sizes = self.earlier_sizes.clone();
        if is_whole_input && self.current.moves() > 0 {
            sizes.insert(self.current.replay.size_by_length());
        }
        // Any one move is a solution for one disk.
        let is_evidence = !self.is_single() && sizes.last() > Some(&Some(1));
        let has_wanted = sizes.contains(&Some(self.wanted())) || !is_whole_input;
        is_evidence && has_wanted && !sizes.contains(&None)
    }

    /// The report of the run that is likeliest to be the wanted one.
    pub(crate) fn judge_the_likeliest(self) -> Result<Report, Error> {
        self.judge_by(Selection::into_likeliest)
    }

    /// The report of the first wrong solution of the wanted puzzle, or else of the first solution.
    pub(crate) fn judge_all(self) -> Result<Report, Error> {
        self.judge_by(Selection::into_report)
    }

    /// The same, where the reading stopped at `line`. Only a wrong move that was read is blamed.
    pub(crate) fn judge_cut_short(self, line: u64) -> Result<Report, Error> {
        let result = if self.current_may_be_endless() {
            self.judge_all()
        } else {
            let disks = self.wanted();
            self.earlier.into_report(disks)
        };
        match result {
            Ok(mut report) if report.verdict != Verdict::Optimal => {
                report
                    .notes
                    .push(format!("The output did not end, so the check stopped at line {line}."));
                Ok(report)
            }
            _ => Err(Error::Endless(line)),
        }
    }

    fn judge_by(
        mut self,
        pick: fn(Selection, u16) -> Result<Report, Error>,
    ) -> Result<Report, Error> {
        let is_alone = self.earlier.runs == 0;
        if is_alone {
            return Ok(self.current.into_report()?);
        }
        self.begin_run();
        let disks = self.wanted();
        pick(self.earlier, disks)
    }

    fn wanted(&self) -> u16 {
        self.current.replay.report.puzzle.disks()
    }
}
