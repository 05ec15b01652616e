//! Judging each run as it ends, and picking the report that stands for them all.
//!
//! A run is passed over only if it is shown to be for another puzzle. All the others are judged.

use std::collections::BTreeSet;

use hanoi_plan::fewest_moves;

use super::single::Run;
use crate::error::{Error, MAX_DISKS, Refusal};
use crate::report::{Report, Verdict};
use crate::text::remark::Context;

/// What is kept of the runs that have ended. It does not grow with their number.
#[derive(Default)]
pub(super) struct Selection {
    pub(super) runs: usize,
    /// How many of them are for the wanted puzzle.
    checked: usize,
    /// The first wrong one of those, or else the first.
    decisive: Option<Judged>,
    /// The run that is likeliest to be the wanted one, after its distance from being that.
    likeliest: Option<(u64, Judged)>,
}

#[derive(Clone)]
struct Judged {
    /// Counted from 1.
    number: usize,
    result: Result<Report, Refusal>,
}

impl Judged {
    fn is_right(&self) -> bool {
        self.result.as_ref().is_ok_and(|report| report.verdict == Verdict::Optimal)
    }
}

impl Selection {
    pub(super) fn add(&mut self, run: Run) {
        self.runs += 1;
        let is_wanted = is_for_the_puzzle(&run);
        self.checked += usize::from(is_wanted);
        let may_decide = is_wanted && self.decisive.as_ref().is_none_or(Judged::is_right);
        let is_nearer =
            |distance: &u64| self.likeliest.as_ref().is_none_or(|(it, _)| distance < it);
        let distance = distance(&run).filter(is_nearer);
        if !may_decide && distance.is_none() {
            return;
        }

        let judged = Judged { number: self.runs, result: run.into_report() };
        if let Some(distance) = distance {
            self.likeliest = Some((distance, judged.clone()));
        }
        if may_decide && (self.decisive.is_none() || !judged.is_right()) {
            self.decisive = Some(judged);
        }
    }

    pub(super) fn into_likeliest(self, disks: u16) -> Result<Report, Error> {
        let (_, likeliest) = self.likeliest.ok_or(Error::NoSuchRun(disks))?;
        Ok(likeliest.result?)
    }

    pub(super) fn into_report(self, disks: u16) -> Result<Report, Error> {
        let Self { runs, checked, decisive, likeliest } = self;
        let judged = decisive.or(likeliest.map(|(_, judged)| judged));
        let Judged { number, result } = judged.ok_or(Error::NoSuchRun(disks))?;
        let mut report = result?;
        let which = if checked == runs { "all".into() } else { checked.to_string() };
        report.notes.extend(match (runs, checked, report.verdict) {
            (1, ..) => None,
            (_, ..=1, _) => Some(format!("Of {runs} runs, only run {number} was checked.")),
            (.., Verdict::Optimal) => {
                Some(format!("Of {runs} runs, {which} were checked, and are right."))
            }
            _ => Some(format!(
                "Of {runs} runs, {which} were checked. The first wrong one is run {number}."
            )),
        });
        Ok(report)
    }
}

fn is_for_the_puzzle(run: &Run) -> bool {
    let wanted = run.replay.report.puzzle.disks();
    match (run.around.disks, run.moves()) {
        // Without a heading, a count alone could be for any size.
        (disks, 0) => disks == Some(wanted.into()),
        (Some(disks), _) if disks != wanted.into() && fits_its_heading(run, disks) => false,
        _ if run.replay.leaves_the_start() && states_the_wanted_count(run) => true,
        // A title must not hide a stray move, and any one move solves some puzzle of one disk.
        (None, 1) if !run.around.has_heading => wanted == 1 || !run.replay.leaves_the_start(),
        (Some(disks), _) if disks == wanted.into() && run.replay.leaves_the_start() => true,
        _ => !run.replay.solves_another_puzzle(),
    }
}

/// A run that ends with `Total moves: 7` is meant for three disks, however many moves it has.
fn states_the_wanted_count(Run { replay, around }: &Run) -> bool {
    let counts = around.numbers.iter().filter(|number| number.context == Context::Label);
    let counts = BTreeSet::from_iter(counts.map(|number| &number.count.text));
    counts == BTreeSet::from([&replay.report.fewest.to_string()])
}

/// Whether its length is nearer to that of `disks` than to that of the wanted puzzle.
/// If not, the heading was a remark on something else, as `64 disks would take for ever` is.
fn fits_its_heading(run: &Run, disks: u32) -> bool {
    let Report { puzzle, moves, .. } = run.replay.report;
    let gap_to = |disks: u32| {
        let length = fewest_moves(disks, puzzle.pegs().len()).ok().and_then(|it| it.to_u64());
        length.map_or(u64::MAX, |length| length.abs_diff(moves))
    };
    // Beyond the limit of a check, a count would only take time to find.
    disks <= MAX_DISKS.into() && gap_to(disks) < gap_to(puzzle.disks().into())
}

/// How far the run is from being the wanted one: 0 if its heading says so, and `None` if it cannot be.
fn distance(Run { replay, around }: &Run) -> Option<u64> {
    let Report { puzzle, moves, fewest, .. } = &replay.report;
    if let Some(disks) = around.disks {
        return (disks == puzzle.disks().into()).then_some(0);
    }
    let stated = around.numbers.first().and_then(|number| number.count.text.parse().ok());
    let length = stated.filter(|_| *moves == 0).unwrap_or(*moves);
    Some(fewest.to_u64().unwrap_or(u64::MAX).abs_diff(length).saturating_add(1))
}
