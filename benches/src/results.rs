//! Everything that one run found.

use hanoi_rounds::Ratio;
use serde::{Deserialize, Serialize};

use crate::{Case, Measurement, Suite};

/// One run.
#[derive(Clone, Debug, PartialEq)]
pub struct Results {
    /// What it ran on.
    pub machine: Machine,
    /// How its times were taken.
    pub method: Method,
    /// How steady the machine was.
    pub noise: Option<Noise>,
    /// The cases that were timed.
    pub rows: Vec<Measurement>,
    /// The cases that could not be.
    pub failures: Vec<Failure>,
}

/// What a run was made on.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Machine {
    /// The processor, and its number of cores.
    pub cpu: String,
    /// The operating system.
    pub os: String,
    /// What `rustc --version` says.
    pub compiler: String,
    /// The commit that was measured.
    pub commit: String,
}

/// What a run's times are statistics of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Method {
    /// Each case's five quickest samples, taken apart from its rivals', as in format version 1.
    FiveQuickest,
    /// All the samples, taken in rounds.
    Rounds,
}

/// The run's check on itself.
#[derive(Clone, Debug, PartialEq)]
pub struct Noise {
    /// The case that also raced against itself.
    pub twin: String,
    /// How that came out. The truth is 1.
    pub ratio: Ratio,
    /// How many cores other programs kept busy, on average, while the benchmarks paused.
    pub busy_cores: f64,
}

impl Noise {
    pub(crate) fn was_too_busy(&self) -> bool {
        !self.ratio.is_a_fair_self_race() || self.busy_cores >= 0.5
    }
}

/// A case that could not be built, or gave a wrong answer.
#[derive(Clone, Debug, PartialEq)]
pub struct Failure {
    /// The case.
    pub case: Case,
    /// What went wrong.
    pub reason: String,
}

impl Results {
    pub(crate) fn of(&self, suite: Suite) -> Vec<&Measurement> {
        self.rows.iter().filter(|row| row.case.suite == suite).collect()
    }

    pub(crate) fn of_scene(&self, suite: Suite, scene: &str) -> Vec<&Measurement> {
        self.of(suite).into_iter().filter(|row| row.case.scene == scene).collect()
    }

    /// A scene's comparison at its largest size. It is empty if the scene was not run.
    pub(crate) fn largest(&self, suite: Suite, scene: &str) -> Vec<&Measurement> {
        comparisons(&self.of_scene(suite, scene)).pop().unwrap_or_default()
    }
}

/// The races among these rows, the smallest size first, and each in the order of its table.
pub(crate) fn comparisons<'a>(rows: &[&'a Measurement]) -> Vec<Vec<&'a Measurement>> {
    let mut races = grouped(rows.iter().copied(), |row| row.case.comparison());
    races.sort_by_key(|race| race[0].case.n);
    let place = |row: &Measurement| (row.case.role, row.standing.map(|standing| standing.rank));
    // The leader comes first, even if a rival in a tie has a ratio just below 1.
    let ratio =
        |row: &Measurement| row.ratio.filter(|&r| r != Ratio::ONE).map_or(0.0, |r| r.median);
    for race in &mut races {
        race.sort_by(|a, b| place(a).cmp(&place(b)).then(ratio(a).total_cmp(&ratio(b))));
    }
    races
}

/// Splits items by `key`, keeping the order in which the keys first appear.
pub fn grouped<'a, T: 'a, K: PartialEq>(
    items: impl IntoIterator<Item = &'a T>,
    key: impl Fn(&'a T) -> K,
) -> Vec<Vec<&'a T>> {
    let mut groups: Vec<Vec<&T>> = Vec::new();
    for item in items {
        match groups.iter_mut().find(|group| key(group[0]) == key(item)) {
            Some(group) => group.push(item),
            None => groups.push(vec![item]),
        }
    }
    groups
}
