//! A case's samples: the nanoseconds that one run took.

use std::path::{Path, PathBuf};

use hanoi_bench::Measurement;

use super::Timer;

pub(super) const COUNT: usize = 10;
const SAMPLE_NS: f64 = 20e6;

/// A row of `raw.csv`, criterion's documented format.
#[derive(serde::Deserialize)]
struct Raw {
    sample_measured_value: f64,
    iteration_count: f64,
}

pub(super) fn file_of(criterion_folder: &Path, group: &str, row: &Measurement) -> PathBuf {
    let folder =
        |name: &str| name.replace(['?', '"', '/', '\\', '*', '<', '>', ':', '|', '^'], "_");
    let case = criterion_folder.join(folder(group)).join(folder(&row.name)).join(row.n.to_string());
    case.join("new").join("raw.csv")
}

/// Criterion's samples. There are none after `--test` or `--profile-time`.
pub(super) fn read(file: &Path) -> Option<Vec<f64>> {
    let rows = csv::Reader::from_path(file).ok()?.into_deserialize();
    rows.map(|raw| raw.ok().map(|raw: Raw| raw.sample_measured_value / raw.iteration_count))
        .collect()
}

/// Fresh samples of a case whose time is roughly known.
pub(super) fn take(mut timer: impl Timer, expected_ns: f64) -> Vec<f64> {
    let repeats = (SAMPLE_NS / expected_ns).ceil();
    (0..COUNT).map(|_| timer(repeats as u64).as_nanos() as f64 / repeats).collect()
}

/// Puts one pass's times into the row, if it is the first or the quickest: noise only adds time.
pub(super) fn record(mut times: Vec<f64>, row: &mut Measurement) {
    times.sort_by(f64::total_cmp);
    let [low, median, high] = [0.1, 0.5, 0.9].map(|share| {
        let place = share * (times.len() - 1) as f64;
        let (below, above) = (times[place.floor() as usize], times[place.ceil() as usize]);
        ((below + (above - below) * place.fract()) * 10.0).round() / 10.0
    });
    if row.slowest_pass_ns.is_none() || median < row.median_ns {
        [row.low_ns, row.median_ns, row.high_ns] = [low, median, high];
    }
    row.slowest_pass_ns = Some(median.max(row.slowest_pass_ns.unwrap_or(0.0)));
}
