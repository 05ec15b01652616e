//! A case's samples: the nanoseconds that one run took.

use std::path::{Path, PathBuf};

use hanoi_bench::Measurement;

use super::Timer;

pub(super) const COUNT: usize = 10;
const KEPT: usize = 5;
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

/// A few more samples of a case whose time is roughly known.
pub(super) fn take(mut timer: impl Timer, expected_ns: f64) -> [f64; 2] {
    let repeats = (SAMPLE_NS / expected_ns).ceil();
    [(); _].map(|()| timer(repeats as u64).as_nanos() as f64 / repeats)
}

/// Fills in the row's times. Noise only ever adds time, so the quickest samples are the truest.
pub(super) fn summarise(times: &mut [f64], row: &mut Measurement) {
    times.sort_by(f64::total_cmp);
    // `--quick` takes fewer samples than are kept.
    let at = |place: usize| (times[place.min(times.len() - 1)] * 10.0).round() / 10.0;
    [row.low_ns, row.median_ns, row.high_ns] = [0, KEPT / 2, KEPT - 1].map(at);
    row.slowest_ns = Some(at(times.len() - 1));
}
