//! Turning what older files contain into today's results. Nothing outside this module knows of them.

use anyhow::{Result, bail};

use super::sheet::Line;
use crate::results::METHOD;
use crate::{Estimate, Measurement, Results, Role};

const UNPAIRED: &str = " Some changes are unpaired: their two times are from different runs.";

/// What the times are, and the column that has them.
pub(super) fn method_and_time_column(version: u8) -> Result<(&'static str, &'static str)> {
    Ok(match version {
        1 => (
            "These results are from format version 1. Each time is the third quickest sample, memory is \
             that of the whole process, and the ratios have no intervals, so nothing is ranked.",
            "median_ns",
        ),
        2 => (
            "These results are from format version 2. Its times and ratios are medians over all \
             rounds, whether or not other work disturbed them.",
            "median_ns",
        ),
        3 => (METHOD, "undisturbed_ns"),
        _ => bail!("this format may need a newer hanoi"),
    })
}

pub(super) fn convert(results: &mut Results, version: u8, lines: &[Line]) -> Result<()> {
    if version == 1 {
        add_ratios(results);
    }
    for line in lines {
        if line.optional::<String>("pairing")?.is_some_and(|word| word == "unpaired") {
            results.method += UNPAIRED;
            break;
        }
    }
    Ok(())
}

/// Version 1 kept no ratios. Its times can be divided, but that gives no interval and no rank.
fn add_ratios(results: &mut Results) {
    let ranked = results.all().in_role(Role::Ranked);
    let ratio = |row: &Measurement| {
        let rivals = ranked.only(|rival| rival.comparison() == row.case.comparison());
        let best = rivals.iter().map(|rival| rival.cost()).reduce(f64::min)?;
        Some(Estimate::unbounded(row.cost() / best))
    };
    let ratios = Vec::from_iter(results.rows.iter().map(ratio));
    for (row, ratio) in results.rows.iter_mut().zip(ratios) {
        row.ratio = ratio;
    }
}
