//! What older files need to become today's results. Each version only added columns.

use crate::{Estimate, Measurement, Results, Role, Statistic};

/// The column whose time stands for a run.
pub(super) fn time_column(statistic: Statistic) -> &'static str {
    match statistic {
        Statistic::ThirdQuickest | Statistic::Median => "median_ns",
        Statistic::TenthPercentile => "undisturbed_ns",
    }
}

/// Version 1 kept no ratios. Its times can be divided, but that gives no interval and no rank.
pub(super) fn add_missing_ratios(results: &mut Results) {
    if results.statistic != Statistic::ThirdQuickest {
        return;
    }
    let cost = |row: &Measurement| row.nanoseconds / row.case.work();
    let ranked = results.all().in_role(Role::Ranked);
    let ratio = |row: &Measurement| {
        let rivals = ranked.only(|rival| rival.comparison() == row.case.comparison());
        let best = rivals.iter().map(|rival| cost(rival)).reduce(f64::min)?;
        Some(Estimate::unbounded(cost(row) / best))
    };
    let ratios = Vec::from_iter(results.rows.iter().map(ratio));
    for (row, ratio) in results.rows.iter_mut().zip(ratios) {
        row.ratio = ratio;
    }
}
