//! Putting contestants in order, without reading meaning into noise.

use super::{Undisturbed, Verdict};

/// Where a contestant came.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// One more than the number of rivals that are surely faster, and no less than the place before.
    pub place: usize,
    /// Whether others share that place, and why.
    pub sharing: Sharing,
}

/// Why a place is shared, if it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sharing {
    /// It is not shared.
    Alone,
    /// Those who share it are too close to call.
    Tie,
    /// The timings were too noisy to rank them. They may well differ.
    TooNoisy,
}

impl Undisturbed {
    /// These contestants from fastest to slowest.
    ///
    /// Each one's rank rests on its own intervals, so a noisy rival cannot draw it into a tie.
    pub fn ranking(&self, mut contestants: Vec<usize>) -> Vec<(usize, Rank)> {
        contestants.sort_by(|&a, &b| self.time(a).total_cmp(&self.time(b)));
        let verdict = |one, other| self.ratio(one, other).verdict();

        let (mut places, mut place) = (Vec::new(), 1);
        for &contestant in &contestants {
            let beats_it = |&&rival: &&usize| verdict(rival, contestant) == Verdict::Faster;
            place = place.max(1 + contestants.iter().filter(beats_it).count());
            places.push((contestant, place));
        }

        let rank = |&(contestant, place): &(usize, usize)| {
            let equals = places.iter().filter(|other| other.1 == place && other.0 != contestant);
            let verdicts = Vec::from_iter(equals.map(|other| verdict(contestant, other.0)));
            let sharing = if verdicts.is_empty() {
                Sharing::Alone
            } else if verdicts.contains(&Verdict::Tie) {
                Sharing::Tie
            } else {
                Sharing::TooNoisy
            };
            (contestant, Rank { place, sharing })
        };
        places.iter().map(rank).collect()
    }
}
