//! Reading criterion's samples from `raw.csv`, its documented format.

use std::path::{Path, PathBuf};

use hanoi_bench::Measurement;

#[derive(serde::Deserialize)]
struct Sample {
    sample_measured_value: f64,
    iteration_count: f64,
}

pub(super) fn file_of(criterion_folder: &Path, group: &str, row: &Measurement) -> PathBuf {
    let folder =
        |name: &str| name.replace(['?', '"', '/', '\\', '*', '<', '>', ':', '|', '^'], "_");
    let case = criterion_folder.join(folder(group)).join(folder(&row.name)).join(row.n.to_string());
    case.join("new").join("raw.csv")
}

/// Fills in the row's times. There are none after `--test` or `--profile-time`.
pub(super) fn summarise(file: &Path, row: &mut Measurement) -> Option<()> {
    let samples = csv::Reader::from_path(file).ok()?.into_deserialize();
    let samples: Vec<Sample> = samples.collect::<Result<_, _>>().ok()?;
    let mut times: Vec<_> =
        samples.iter().map(|s| s.sample_measured_value / s.iteration_count).collect();
    times.sort_by(f64::total_cmp);
    let last = times.len().checked_sub(1)? as f64;
    let percentile = |share: f64| {
        let place = share * last;
        let (below, above) = (times[place.floor() as usize], times[place.ceil() as usize]);
        ((below + (above - below) * place.fract()) * 10.0).round() / 10.0
    };
    [row.low_ns, row.median_ns, row.high_ns] = [0.1, 0.5, 0.9].map(percentile);
    Some(())
}
