//! A run's checks on itself.

use sysinfo::{CpuRefreshKind, RefreshKind, System};

use crate::{BATCHES, Estimate};

/// With this many cores at other work throughout, the race may never have had one to itself.
pub(crate) const TOO_MANY_BUSY_CORES: f64 = 0.5;

/// How steady the machine was.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Noise {
    /// Whether the race was too short to tell.
    pub is_too_short: bool,
    /// The id of the case that also raced against itself, and how that came out. The truth is 1.
    pub control: Option<(String, Estimate)>,
    /// The fewest cores that other programs kept busy while the race paused, if the system says.
    pub busy_cores: Option<f64>,
    /// The share of the headline's samples that had an undisturbed core, where that is known.
    pub calm_share: Option<f64>,
    /// How many batches the headline gained by waiting for a quiet moment.
    pub extra_batches: usize,
}

impl Noise {
    /// Whether the run may never have had an undisturbed core.
    pub fn was_disturbed(&self) -> bool {
        self.disturbance().is_some()
    }

    /// What spoilt the run, if anything did, and what to do about it.
    pub fn warning(&self) -> Option<String> {
        if let Some((cause, advice)) = self.disturbance() {
            return Some(format!("Warning: {cause}, so only large gaps are sure. {advice}"));
        }
        let (_, control) = self.control.as_ref().filter(|(_, ratio)| ratio.is_sure())?;
        Some(format!(
            "Warning: one case also raced against itself, and came out at {control} instead of 1. \
             The other ratios may be as far off. Run the race again."
        ))
    }

    /// The 10th percentile needs a calm tenth of each entrant's samples. Ten batches need another
    /// tenth as room for luck, which shrinks with the square root of their number.
    fn enough_calm(&self) -> f64 {
        0.1 + 0.1 * (BATCHES as f64 / (BATCHES + self.extra_batches) as f64).sqrt()
    }

    /// Programs on this machine also lower the calm share, so they are named first.
    fn disturbance(&self) -> Option<(String, &str)> {
        match (self.busy_cores, self.calm_share) {
            _ if self.is_too_short => Some((
                "this was a quick race".into(),
                "A full one needs a release build, and no --quick.",
            )),
            (Some(cores @ TOO_MANY_BUSY_CORES..), _) => Some((
                format!("other programs kept {cores:.1} cores busy"),
                "Close them, and run the race again.",
            )),
            (_, Some(share)) if share < self.enough_calm() => Some((
                format!(
                    "the core ran at full speed in only {:.0}% of the samples",
                    (share * 100.0).floor()
                ),
                "On a virtual machine, other guests of its host can cause that. Try again later.",
            )),
            _ => None,
        }
    }
}

/// How many cores are at work while this process pauses for a moment, if the system says.
pub(crate) fn busy_cores() -> Option<f64> {
    let usage = RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing().with_usage());
    let mut system = System::new_with_specifics(usage).ok()?;
    std::thread::sleep(sysinfo::MINIMUM_CPU_UPDATE_INTERVAL);
    system.refresh_cpu_usage();
    let usages = system.cpus().iter().map(|cpu| f64::from(cpu.usage()) / 100.0);
    usages.reduce(|sum, usage| sum + usage).filter(|busy| busy.is_finite())
}
