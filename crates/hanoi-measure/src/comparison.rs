//! One set of rivals: who is in it, and what its rounds say about each.

use crate::statistics::Rounds;
use crate::{Case, Change, Code, Counts, Estimate, Measurement, Role};

/// A ratio is precise if both ends of its interval are within this factor of it.
const PRECISION: f64 = 1.08;

/// A case that is ready to race.
#[derive(Clone, Debug)]
pub struct Entrant {
    /// What is measured.
    pub case: Case,
    /// The name of a rival that it gets a further ratio to.
    pub reference: Option<&'static str>,
    /// Whether its code in a baseline races too.
    pub has_baseline: bool,
}

impl From<Case> for Entrant {
    fn from(case: Case) -> Self {
        Self { case, reference: None, has_baseline: false }
    }
}

pub(crate) struct Comparison<'a> {
    entrants: &'a [Entrant],
    /// What runs in a round, by its entrant's index: the rivals, then their baselines, and then any control.
    samples: Vec<(usize, Code)>,
    rivals: usize,
    control: Option<usize>,
    rounds: Rounds,
}

impl<'a> Comparison<'a> {
    pub(crate) fn new(entrants: &'a [Entrant], rivals: &[usize], control: Option<usize>) -> Self {
        let control = control.filter(|control| rivals.contains(control));
        let with_baseline = rivals.iter().filter(|&&at| entrants[at].has_baseline);
        let mut samples = Vec::from_iter(rivals.iter().map(|&at| (at, Code::Current)));
        samples.extend(with_baseline.map(|&at| (at, Code::Baseline)));
        samples.extend(control.map(|at| (at, Code::Current)));
        let rounds = Rounds::new(samples.len(), fastrand::u64(..));
        Self { entrants, samples, rivals: rivals.len(), control, rounds }
    }

    /// A sample is the time of one move, since rivals may have different numbers of disks.
    pub(crate) fn run_round<E>(
        &mut self,
        batch: usize,
        mut time: impl FnMut(usize, Code) -> Result<f64, E>,
    ) -> Result<(), E> {
        self.rounds.run(batch, |sample| {
            let (entrant, code) = self.samples[sample];
            Ok(time(entrant, code)? / self.entrants[entrant].case.work())
        })
    }

    /// Whether it has the most moves, and so the control.
    pub(crate) fn is_the_largest(&self) -> bool {
        self.control.is_some()
    }

    /// Whether each ranked rival, and its baseline, has a precise ratio to the fastest textbook form.
    pub(crate) fn is_precise(&self) -> bool {
        let estimates = self.rounds.undisturbed(true);
        let without_control = 0..self.samples.len() - usize::from(self.control.is_some());
        let ranked = Vec::from_iter(without_control.filter(|&at| self.case(at).role.is_ranked()));
        let order = |at: usize| (self.case(at).role, estimates.time(at));
        let leader = (0..self.rivals).reduce(|a, b| if order(b) < order(a) { b } else { a });
        leader.is_none_or(|leader| {
            ranked.iter().all(|&at| estimates.ratio(at, leader).is_within(PRECISION))
        })
    }

    /// The control's id, and its time over its own, if it ran here.
    pub(crate) fn control(&self, saw_calm: bool) -> Option<(String, Estimate)> {
        let original = self.find(self.control?, Code::Current)?;
        let ratio = self.rounds.undisturbed(saw_calm).ratio(self.samples.len() - 1, original);
        Some((self.case(original).id(), ratio))
    }

    /// Each rival's measurement, after its index among the entrants.
    pub(crate) fn measurements(&self, saw_calm: bool) -> Vec<(usize, Measurement)> {
        let estimates = self.rounds.undisturbed(saw_calm);
        let [textbook, tuned] = [Role::Ranked, Role::Tuned].map(|role| {
            estimates.ranking((0..self.rivals).filter(|&at| self.case(at).role == role).collect())
        });
        let measurement = |at: usize| {
            let (entrant, case) = (self.samples[at].0, self.case(at));
            let ranking = if case.role == Role::Tuned { &tuned } else { &textbook };
            let is_reference = |&rival: &usize| {
                let is_named = self.entrants[entrant].reference == Some(&self.case(rival).name);
                rival != at && (is_named || (case.is_own && rival < at))
            };
            let against = |rival| (self.case(rival).name.clone(), estimates.ratio(at, rival));
            let to_leader = |ranking: &[(usize, _)]| Some(estimates.ratio(at, ranking.first()?.0));
            let textbook_form = case.tunes.as_ref().and_then(|name| self.named(name));
            let old_code = self.find(entrant, Code::Baseline);
            let measurement = Measurement {
                case: case.clone(),
                nanoseconds: estimates.time(at) * case.work(),
                spread: self.rounds.spread(at).times(case.work()),
                rounds: self.rounds.count(),
                rank: ranking.iter().find(|&&(ranked, _)| ranked == at).map(|&(_, rank)| rank),
                ratio: to_leader(ranking),
                textbook_ratio: to_leader(&textbook).filter(|_| case.role == Role::Tuned),
                references: (0..self.rivals).filter(is_reference).map(against).collect(),
                gain: textbook_form.map(|textbook| estimates.ratio(textbook, at)),
                change: old_code.map(|old| Change::Ratio(estimates.ratio(at, old))),
                counts: Counts::default(),
                library_version: None,
            };
            (entrant, measurement)
        };
        (0..self.rivals).map(measurement).collect()
    }

    fn case(&self, sample: usize) -> &Case {
        &self.entrants[self.samples[sample].0].case
    }

    fn find(&self, entrant: usize, code: Code) -> Option<usize> {
        self.samples.iter().position(|&sample| sample == (entrant, code))
    }

    fn named(&self, name: &str) -> Option<usize> {
        (0..self.rivals).find(|&at| self.case(at).name == name)
    }
}
