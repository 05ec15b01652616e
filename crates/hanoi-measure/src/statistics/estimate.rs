//! One time over another, and how sure we can be of it.

use std::fmt;

/// An interval that includes 1 is a tie only if it rules out a gap of this factor.
pub(crate) const WIDEST_TIE: f64 = 1.10;

/// Where the linker happens to put a loop can change its time by a tenth, in every round alike.
/// So a gap under this factor may not be there in another build.
pub const LAYOUT_GAP: f64 = 1.15;

/// An entrant's time over its rival's. Above 1, the entrant is the slower.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Estimate {
    /// The ratio of their times.
    pub value: f64,
    /// The lower end of its 95% confidence interval.
    pub low: f64,
    /// The upper end of that interval.
    pub high: f64,
}

/// What a ratio's interval allows us to say of the entrant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl Estimate {
    /// An entrant's samples over those very samples.
    pub const ONE: Self = Self { value: 1.0, low: 1.0, high: 1.0 };

    /// A ratio, between the two ends of its interval.
    pub const fn new(low: f64, value: f64, high: f64) -> Self {
        Self { value, low, high }
    }

    /// A ratio with too little behind it to give an interval.
    pub const fn unbounded(value: f64) -> Self {
        Self { value, low: 0.0, high: f64::INFINITY }
    }

    /// Whether it has an interval to show.
    pub fn has_interval(self) -> bool {
        self.low < self.high && self.high.is_finite()
    }

    /// Which side of 1 the interval lies on, if either.
    pub fn verdict(self) -> Verdict {
        if self.high < 1.0 {
            Verdict::Faster
        } else if self.low > 1.0 {
            Verdict::Slower
        } else if self.low > 1.0 / WIDEST_TIE && self.high < WIDEST_TIE {
            Verdict::Tie
        } else {
            Verdict::Unclear
        }
    }

    /// Whether the interval excludes 1.
    pub fn is_sure(self) -> bool {
        matches!(self.verdict(), Verdict::Faster | Verdict::Slower)
    }

    /// Whether both ends of the interval are within this factor of the ratio.
    pub fn is_within(self, factor: f64) -> bool {
        self.low >= self.value / factor && self.high <= self.value * factor
    }

    /// The verdict for people, such as "about 10% slower".
    pub fn in_words(self) -> String {
        let gap = |factor: f64| match factor {
            ..1.95 => format!("about {:.0}%", (factor - 1.0) * 100.0),
            ..9.95 => format!("{factor:.1} times"),
            ..99.5 => format!("{factor:.0} times"),
            _ => format!("{:.0} times", (factor / 10.0).round() * 10.0),
        };
        match self.verdict() {
            Verdict::Slower => format!("{} slower", gap(self.value)),
            Verdict::Faster => format!("{} faster", gap(1.0 / self.value)),
            Verdict::Tie => "too close to call".into(),
            Verdict::Unclear => "too noisy to tell".into(),
        }
    }
}

/// Writes `1.65x (1.60 to 1.71)`.
impl fmt::Display for Estimate {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let decimals = match self.value {
            99.95.. => 0,
            9.995.. => 1,
            0.0995.. => 2,
            0.00995.. => 3,
            _ => 5,
        };
        write!(f, "{:.decimals$}x", self.value)?;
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
