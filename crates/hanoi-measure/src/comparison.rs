//! One set of rivals: who is in it, and what its rounds say about each.

use crate::statistics::{Rounds, Undisturbed};
use crate::{Case, Change, Code, Counts, Entrant, Estimate, Measurement, Role};

pub(crate) struct Comparison<'a> {
    entrants: &'a [Entrant],
    /// Each is an entrant's index. The rivals come first, then their baselines, and then any control.
    contestants: Vec<(usize, Code)>,
    rivals: usize,
    control: Option<usize>,
    pub(crate) rounds: Rounds,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(entrants: &'a [Entrant], rivals: &[usize], control: Option<usize>) -> Self {
        let control = control.filter(|control| rivals.contains(control));
        let with_baseline = rivals.iter().filter(|&&at| entrants[at].has_baseline);
        let mut contestants = Vec::from_iter(rivals.iter().map(|&at| (at, Code::Current)));
        contestants.extend(with_baseline.map(|&at| (at, Code::Baseline)));
        contestants.extend(control.map(|at| (at, Code::Current)));
        let rounds = Rounds::new(contestants.len(), fastrand::u64(..));
        Self { entrants, contestants, rivals: rivals.len(), control, rounds }
    }

    /// A sample is the time of one move, since rivals may have different numbers of disks.
    pub(crate) fn run_round<E>(
        &mut self,
        batch: usize,
        time: &mut impl FnMut(usize, Code) -> Result<f64, E>,
    ) -> Result<(), E> {
        self.rounds.run(batch, |contestant| {
            let (entrant, code) = self.contestants[contestant];
            Ok(time(entrant, code)? / self.entrants[entrant].case.work())
        })
    }

    /// Whether it has the most moves, and so the control.
    pub(crate) fn is_the_largest(&self) -> bool {
        self.control.is_some()
    }

    /// The control's id, and its time over its own, if it ran here.
    pub(crate) fn control(&self, estimates: &Undisturbed) -> Option<(String, Estimate)> {
        let original = self.find(self.control?, Code::Current)?;
        Some((self.case(original).id(), estimates.ratio(self.contestants.len() - 1, original)))
    }

    /// Each rival's measurement, after its index among the entrants.
    pub(crate) fn measurements(&self, estimates: &Undisturbed) -> Vec<(usize, Measurement)> {
        let [textbook, tuned] = [Role::Ranked, Role::Tuned].map(|role| {
            estimates.ranking((0..self.rivals).filter(|&at| self.case(at).role == role).collect())
        });
        let measurement = |at: usize| {
            let (entrant, case) = (self.contestants[at].0, self.case(at));
            let ranking = if case.role == Role::Tuned { &tuned } else { &textbook };
            let against = |name| Some(estimates.ratio(at, self.named(name)?));
            let yardstick = self.entrants[entrant].yardstick.filter(|&name| name != case.name);
            let textbook_form = self.named(case.algorithm()).filter(|&it| it != at);
            let old_code = self.find(entrant, Code::Baseline);
            let measurement = Measurement {
                case: case.clone(),
                nanoseconds: estimates.time(at) * case.work(),
                spread: self.rounds.spread(at).times(case.work()),
                rounds: Some(self.rounds.count()),
                rank: ranking.iter().find(|&&(ranked, _)| ranked == at).map(|&(_, rank)| rank),
                ratio: ranking.first().map(|&(leader, _)| estimates.ratio(at, leader)),
                yardstick: yardstick.and_then(|name| Some((name.into(), against(name)?))),
                gain: textbook_form.map(|textbook| estimates.ratio(textbook, at)),
                change: old_code.map(|old| Change::Paired(estimates.ratio(at, old))),
                counts: Counts::default(),
                library_version: None,
            };
            (entrant, measurement)
        };
        (0..self.rivals).map(measurement).collect()
    }

    fn case(&self, contestant: usize) -> &Case {
        &self.entrants[self.contestants[contestant].0].case
    }

    fn find(&self, entrant: usize, code: Code) -> Option<usize> {
        self.contestants.iter().position(|&contestant| contestant == (entrant, code))
    }

    fn named(&self, name: &str) -> Option<usize> {
        (0..self.rivals).find(|&at| self.case(at).name == name)
    }
}
