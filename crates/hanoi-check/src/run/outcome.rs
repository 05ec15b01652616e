//! What the runs that have ended come to.

use super::single::Run;
use crate::error::Error;
use crate::report::{Report, Verdict};

/// Output may be endless after this many runs of any length.
const MAX_RUNS: usize = 2000;
/// It may also be endless after this many runs, once they have this many moves between them.
const MAX_LONG_RUNS: (usize, u64) = (100, 1 << 24);

#[derive(Default)]
pub(super) struct Outcome {
    pub(super) runs: usize,
    moves: u64,
    checked: usize,
    /// The first wrong run, or else the first, with its number.
    decisive: Option<(usize, Result<Report, Error>)>,
}

impl Outcome {
    pub(super) fn add(&mut self, run: Run) {
        self.runs += 1;
        self.moves += run.moves();
        if run.is_for_another_size() {
            return;
        }
        self.checked += 1;
        let result = run.into_report();
        let is_right =
            |it: &Result<Report, _>| matches!(it, Ok(it) if it.verdict == Verdict::Optimal);
        let is_first_wrong = |(_, earlier): &(_, _)| is_right(earlier) && !is_right(&result);
        if self.decisive.as_ref().is_none_or(is_first_wrong) {
            self.decisive = Some((self.runs, result));
        }
    }

    pub(super) fn may_be_endless(&self) -> bool {
        let (long_runs, moves) = MAX_LONG_RUNS;
        self.runs > MAX_RUNS || (self.runs > long_runs && self.moves > moves)
    }

    pub(super) fn into_report(self, disks: u16) -> Result<Report, Error> {
        let Self { runs, checked, decisive, .. } = self;
        let (number, result) = decisive.ok_or(Error::NoSuchRun(disks))?;
        let mut report = result?;
        let which = if checked == runs { "all".into() } else { checked.to_string() };
        let note = match (checked, report.verdict) {
            (1, _) => format!("only run {number} was checked."),
            (_, Verdict::Optimal) => format!("{which} were checked, and are right."),
            _ => format!("{which} were checked. The first wrong one is run {number}."),
        };
        report.notes.extend((runs > 1).then(|| format!("Of {runs} runs, {note}")));
        Ok(report)
    }
}
