//! One run of a program: its moves, its count, and the text around them.

mod layout;
mod verdict;

use hanoi_core::{Labels, Puzzle};

use crate::read::{Heading, Label, Remark, Row, Source};
use crate::replay::Replay;
use crate::{Count, Line};
use layout::{Layout, OPENING_ROWS, begins_with_title, names_the_whole_job};

/// A run may state its count before and after the moves, below an echo of its input.
const MAX_COUNTS: usize = 3;

pub(crate) struct Run {
    puzzle: Puzzle,
    pub(crate) heading: Option<(Heading, u64)>,
    /// Rows that wait for the layout to be known.
    opening: Vec<(Row, u64, Vec<u8>)>,
    layout: Option<Layout>,
    /// One for each reading of the labels that is still possible.
    replays: Vec<Replay>,
    counts: Vec<Count>,
    remarks: u64,
    /// The first remark that was neither a heading nor a count, and how many there are.
    passed_over: Option<(Line, u64)>,
    /// The last remark above the moves and its wording, in case it turns out to be a broken first move.
    lead_in: Option<(Line, u32)>,
    /// The first line since the last move that is no move. It is a fault if more moves follow.
    interruption: Option<Line>,
    unreadable: Option<Line>,
}

impl Run {
    pub(crate) fn new(puzzle: Puzzle, labels: Option<Labels>) -> Self {
        let readings =
            labels.map_or(vec![Labels::FromOne, Labels::FromZero], |labels| vec![labels]);
        let replays = readings.into_iter().map(|labels| Replay::new(puzzle, labels)).collect();
        Self {
            puzzle,
            heading: None,
            opening: Vec::new(),
            layout: None,
            replays,
            counts: Vec::new(),
            remarks: 0,
            passed_over: None,
            lead_in: None,
            interruption: None,
            unreadable: None,
        }
    }

    pub(crate) fn has_moves(&self) -> bool {
        self.layout.is_some() || !self.opening.is_empty()
    }

    pub(crate) fn has_count(&self) -> bool {
        !self.counts.is_empty()
    }

    pub(crate) fn disks(&self) -> Option<u32> {
        self.heading.map(|(heading, _)| heading.disks)
    }

    /// Takes the counts of a summary that follows the moves under a heading of its own.
    pub(crate) fn absorb(&mut self, summary: Self) {
        self.remarks += summary.remarks;
        self.counts
            .extend(summary.counts.into_iter().map(|count| Count { follows_moves: true, ..count }));
        self.counts.truncate(2 * MAX_COUNTS);
    }

    #[inline]
    pub(crate) fn row(&mut self, row: Row, source: Source) {
        if self.interruption.is_some() {
            self.resume_after_interruption();
        }
        match self.layout {
            Some(layout) => self.play(layout, row, source),
            None => {
                self.opening.push((row, source.line, source.text.to_vec()));
                if self.opening.len() == OPENING_ROWS {
                    self.settle_layout();
                }
            }
        }
    }

    /// A lone sentence above other text was a title. Anything else was a list with a hole in it.
    #[cold]
    fn resume_after_interruption(&mut self) {
        let interruption = self.interruption.take();
        match &self.opening[..] {
            [(row, ..)] if row.wording != 0 && names_the_whole_job(row, self.puzzle) => {
                self.drop_title();
                self.counts.iter_mut().for_each(|count| count.follows_moves = false);
            }
            _ => self.unreadable = self.unreadable.take().or(interruption),
        }
    }

    fn drop_title(&mut self) {
        let (_, line, text) = self.opening.remove(0);
        self.remarks += 1;
        self.pass_over(Source { line, text: &text });
    }

    fn pass_over(&mut self, source: Source) {
        self.passed_over.get_or_insert_with(|| (source.to_line(), 0)).1 += 1;
    }

    fn settle_layout(&mut self) {
        let rows = |run: &Self| run.opening.iter().map(|&(row, ..)| row).collect::<Vec<_>>();
        while begins_with_title(&rows(self), self.puzzle) {
            self.drop_title();
        }
        let Some(layout) = Layout::of(&rows(self)) else { return };
        self.layout = Some(layout);
        if let Some((line, _)) =
            self.lead_in.take().filter(|&(_, wording)| wording == layout.wordings[0])
        {
            self.unreadable = Some(line);
        }
        if matches!(self.opening[0].0.from, Label::Letter(_)) {
            self.replays = vec![Replay::new(self.puzzle, Labels::Letters)];
        }
        for (row, line, text) in std::mem::take(&mut self.opening) {
            self.play(layout, row, Source { line, text: &text });
        }
    }

    #[inline]
    fn play(&mut self, layout: Layout, row: Row, source: Source) {
        if !layout.is_usual(&row) && self.replays.iter().any(Replay::is_solved) {
            // A closing remark, such as "moved the tower from A to C", or the final piles.
            self.interruption.get_or_insert_with(|| source.to_line());
            self.remarks += 1;
            return self.pass_over(source);
        }
        if !layout.admits(&row) {
            self.unreadable.get_or_insert_with(|| source.to_line());
        }
        let (from, to, disk) = layout.read(&row);
        for replay in &mut self.replays {
            replay.play(from, to, disk, source);
        }
        if let [a, b] = &self.replays[..] {
            let is_beaten = |one: &Replay, other: &Replay| {
                one.met_unknown_peg && one.legal_moves() < other.legal_moves()
            };
            if let Some(loser) =
                [is_beaten(a, b), is_beaten(b, a)].iter().position(|&beaten| beaten)
            {
                self.replays.remove(loser);
            }
        }
    }

    pub(crate) fn remark(&mut self, remark: Remark, source: Source) {
        let moves_wording = self
            .layout
            .map(|layout| layout.wordings[0])
            .or(self.opening.last().map(|(row, ..)| row.wording));
        let is_broken_move =
            remark.is_garbled || (remark.wording != 0 && Some(remark.wording) == moves_wording);
        if is_broken_move || (remark.count.is_some() && self.counts.len() >= MAX_COUNTS) {
            self.unreadable.get_or_insert_with(|| source.to_line());
            return;
        }
        if self.has_moves() {
            self.interruption.get_or_insert_with(|| source.to_line());
        } else if remark.wording != 0 && remark.count.is_none() && remark.heading.is_none() {
            self.lead_in = Some((source.to_line(), remark.wording));
        }
        self.remarks += u64::from(!remark.is_bare);
        match remark.count {
            Some(text) => self.counts.push(Count {
                text,
                line: source.line,
                follows_moves: self.has_moves(),
                is_right: false,
            }),
            None if remark.heading.is_none() => self.pass_over(source),
            None => {}
        }
    }
}
