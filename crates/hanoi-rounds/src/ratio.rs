//! One time over another, and how sure we can be of it.

use std::fmt;

use crate::times::median;

/// With fewer rounds than this, no interval is 95% sure, and so nothing is ranked.
pub const MIN_ROUNDS: usize = 6;

/// The rounds are cut into this many runs of neighbours.
///
/// Neighbouring rounds meet the machine in the same mood, so a thousand of them may say no more
/// than ten. Only stretches that lie apart in time count as separate evidence.
pub const STRETCHES: usize = 10;

/// Where the linker happens to put a loop moves its time by about this factor, in every round
/// alike. No number of rounds can reveal that, so each interval is widened by it.
const LAYOUT: f64 = 1.02;

/// A contestant's time over its rival's. Above 1, the contestant is the slower.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ratio {
    /// The median of the rounds' ratios.
    pub median: f64,
    /// The lower end of its interval.
    pub low: f64,
    /// The upper end of its interval.
    pub high: f64,
}

/// What a ratio's interval allows us to say of the contestant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// It is surely the faster.
    Faster,
    /// It is surely the slower.
    Slower,
    /// Neither is sure, but the two are surely close.
    Tie,
    /// Not even that is sure: the timings were too noisy to tell.
    Unclear,
}

impl Ratio {
    /// A contestant's samples over those very samples.
    pub const ONE: Self = Self { median: 1.0, low: 1.0, high: 1.0 };

    /// A ratio with too little behind it to give an interval.
    pub const fn unbounded(median: f64) -> Self {
        Self { median, low: 0.0, high: f64::INFINITY }
    }

    /// Sums up one ratio for each round, given in the order in which the rounds ran.
    ///
    /// Each stretch's median is as likely to fall above the truth as below it, like a coin. Six
    /// coins all agree 3% of the time, and nine of ten agree 2% of the time. So the medians' range
    /// holds the truth at least 95% of the time, and of ten the two extremes can be left out.
    pub(crate) fn of_rounds(ratios: &[f64]) -> Self {
        let overall = median(ratios);
        if ratios.len() < MIN_ROUNDS {
            return Self::unbounded(overall);
        }
        let stretches = ratios.len().min(STRETCHES);
        let start_of = |stretch: usize| stretch * ratios.len() / stretches;
        let mut medians: Vec<f64> = (0..stretches)
            .map(|stretch| median(&ratios[start_of(stretch)..start_of(stretch + 1)]))
            .collect();
        medians.sort_by(f64::total_cmp);

        let left_out = usize::from(stretches == STRETCHES);
        let low = medians[left_out].min(overall);
        let high = medians[stretches - 1 - left_out].max(overall);
        Self { median: overall, low: low / LAYOUT, high: high * LAYOUT }
    }

    /// Whether it has an interval to show.
    pub fn has_interval(self) -> bool {
        self.low < self.high && self.high.is_finite()
    }

    /// The verdict on two different programs. A lead must surely exceed 10%, and a tie must rule
    /// out a gap of 25%.
    ///
    /// A machine's mood does not slow all programs alike, and can outlast a run. A smaller lead
    /// may be real today, and be the other way round in an hour.
    pub fn verdict(self) -> Verdict {
        self.read(1.10, 1.25)
    }

    /// The verdict on two versions of one program, which a mood does slow alike. Any sure
    /// difference counts, and a tie must rule out a gap of 10%.
    pub fn verdict_on_change(self) -> Verdict {
        self.read(1.0, 1.10)
    }

    /// For a program against itself: whether it came out as it should, tied and around 1.
    pub fn is_a_fair_self_race(self) -> bool {
        self.verdict() == Verdict::Tie && (self.low..=self.high).contains(&1.0)
    }

    fn read(self, least_lead: f64, widest_tie: f64) -> Verdict {
        if self.high < 1.0 / least_lead {
            Verdict::Faster
        } else if self.low > least_lead {
            Verdict::Slower
        } else if self.low > 1.0 / widest_tie && self.high < widest_tie {
            Verdict::Tie
        } else {
            Verdict::Unclear
        }
    }
}

/// Writes `1.65x (1.60 to 1.71)`.
impl fmt::Display for Ratio {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = match self.median {
            99.95.. => 0,
            9.995.. => 1,
            0.0995.. => 2,
            0.00995.. => 3,
            _ => 5,
        };
        write!(f, "{:.decimals$}x", self.median)?;
        if self.has_interval() {
            // Written as 1.00, an end would hide which side of a tie it lies on.
            let end = |value: f64| match value {
                0.995..=1.005 => format!("{value:.3}"),
                _ => format!("{value:.decimals$}"),
            };
            write!(f, " ({} to {})", end(self.low), end(self.high))?;
        }
        Ok(())
    }
}
