//! Comparisons that run in the same batches, and so meet the same contention.

use crate::comparison::{Comparison, Entrant};
use crate::results::grouped;
use crate::statistics::Contention;
use crate::{Measurement, Noise, Role};

pub(crate) struct Group<'a> {
    pub(crate) comparisons: Vec<Comparison<'a>>,
    pub(crate) contention: Contention,
    pub(crate) extra_batches: usize,
    is_too_short: bool,
}

impl<'a> Group<'a> {
    /// The headline is the job of the largest comparison, at all its sizes. Only that job waits for a quiet moment.
    pub(crate) fn headline_and_others(entrants: &'a [Entrant], is_too_short: bool) -> [Self; 2] {
        let case = |at: usize| &entrants[at].case;
        let job = |at: usize| (&case(at).suite, &case(at).scenario);
        // The control is the first ranked case of the largest size. It also races against itself.
        let prominence = |&at: &usize| (case(at).role == Role::Ranked, case(at).moves, case(at).n);
        let control = (0..entrants.len()).rev().max_by_key(prominence);

        let (headline, others): (Vec<_>, Vec<_>) =
            (0..entrants.len()).partition(|&at| Some(job(at)) == control.map(job));
        [headline, others].map(|members| {
            let rivals = grouped(members.into_iter(), |&at| case(at).comparison());
            let comparisons = rivals.iter().map(|it| Comparison::new(entrants, it, control));
            Self {
                comparisons: comparisons.collect(),
                contention: Contention::default(),
                extra_batches: 0,
                is_too_short,
            }
        })
    }

    pub(crate) fn noise(&self, busy_cores: Option<f64>) -> Noise {
        let calm_share = (!self.is_too_short).then(|| self.contention.calm_share());
        let noise = Noise {
            is_too_short: self.is_too_short,
            control: None,
            busy_cores,
            calm_share,
            extra_batches: self.extra_batches,
        };
        let control = self.comparisons.iter().find_map(|it| it.control(!noise.was_disturbed()));
        Noise { control, ..noise }
    }

    /// Whether the run has no cause to warn, and the ratios of its verdict are precise.
    pub(crate) fn is_clear(&self, busy_cores: Option<f64>) -> bool {
        let mut largest = self.comparisons.iter().filter(|it| it.is_the_largest());
        self.noise(busy_cores).warning().is_none() && largest.all(Comparison::is_precise)
    }

    /// Each rival's measurement, after its index among the entrants.
    pub(crate) fn measurements(&self, busy_cores: Option<f64>) -> Vec<(usize, Measurement)> {
        let saw_calm = !self.noise(busy_cores).was_disturbed();
        self.comparisons.iter().flat_map(|it| it.measurements(saw_calm)).collect()
    }
}
