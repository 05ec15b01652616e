//! What is said about each suite. The terminal, the report and the docs all show these.

use crate::ranking::rank;
use crate::results::{at_largest_size, grouped};
use crate::table::Table;
use crate::units::{figure, time, with_commas};
use crate::{Measurement, Results, Suite};

pub(crate) const LEGEND: &str = "Ratio is the time against the best ranked case; `=` marks a tie within the noise. \
    Median and spread are those of the five quickest samples.";

pub(crate) struct Section {
    pub(crate) suite: Suite,
    pub(crate) ranked: Table,
    /// Further tables, each under a caption.
    pub(crate) details: Vec<(String, Table)>,
}

pub(crate) fn sections(results: &Results) -> Vec<Section> {
    let section = |rows: Vec<&Measurement>| {
        let suite = rows[0].suite;
        let scenes = grouped(&rows, |row| &row.scene);
        let mut details = Vec::from_iter(counters(&rows));
        let comparisons: Vec<_> = match suite {
            // Their cases run at different sizes, and are compared per move.
            Suite::Ladder | Suite::Plans => scenes,
            Suite::Peers => grouped(&rows, |row| (&row.scene, row.n)),
            _ => {
                details.extend(scenes.iter().filter_map(|scene| by_size(scene)));
                scenes.iter().map(|scene| at_largest_size(scene)).collect()
            }
        };
        Section { suite, ranked: ranked_table(&comparisons), details }
    };
    grouped(&Vec::from_iter(&results.rows), |row| row.suite).into_iter().map(section).collect()
}

/// The ranked tables that `cargo bench` ends with.
pub fn summary(results: &Results) -> String {
    let section = |Section { suite, ranked, .. }| {
        format!("\n{suite:?}: {}\n{}", suite.caption(), ranked.text())
    };
    format!(
        "{}\n{}\n",
        sections(results).into_iter().map(section).collect::<String>(),
        LEGEND.replace(". ", ".\n")
    )
}

pub(crate) fn provenance(results: &Results) -> String {
    let crate::Machine { cpu, os, compiler, commit } = &results.machine;
    hanoi_input::escaped(&format!("Measured on {cpu}; {os}; {compiler}; commit {commit}."))
}

pub(crate) fn noise(results: &Results) -> String {
    let percentiles = |of: fn(&Measurement) -> f64| {
        let mut values: Vec<_> = results.rows.iter().map(|row| of(row) * 100.0).collect();
        values.sort_by(f64::total_cmp);
        [50, 90].map(|share| values[(values.len() - 1) * share / 100])
    };
    let [spread_of_half, spread_of_most] = percentiles(Measurement::spread);
    let [drift_of_half, drift_of_most] =
        percentiles(|row| row.slowest_ns.map_or(0.0, |slowest| slowest / row.median_ns - 1.0));
    format!(
        "Of the {} cases, half have a spread within ±{spread_of_half:.1}% and nine in ten within \
         ±{spread_of_most:.1}%. The slowest sample of all was within {drift_of_half:.0}% of the median for \
         half of them, and within {drift_of_most:.0}% for nine in ten.",
        results.rows.len()
    )
}

fn or_blank<T>(value: Option<T>, show: impl Fn(T) -> String) -> String {
    value.map(show).unwrap_or_default()
}

pub(crate) fn ranked_table(comparisons: &[Vec<&Measurement>]) -> Table {
    let heading = [
        "scene", "rank", "case", "n", "median", "spread", "ns/move", "MB/s", "ratio", "of limit",
        "peak MiB",
    ];
    let mut body = Vec::new();
    for comparison in comparisons {
        for (index, standing) in rank(comparison).into_iter().enumerate() {
            let row = standing.row;
            body.push(vec![
                if index == 0 && comparisons.len() > 1 { row.scene.clone() } else { String::new() },
                standing.place,
                row.label(),
                with_commas(row.n.into()),
                time(row.median_ns, figure),
                format!("±{:.1}%", row.spread() * 100.0),
                or_blank(row.per_move(row.median_ns), figure),
                or_blank(row.megabytes_per_second(), figure),
                or_blank(standing.ratio, |ratio| figure(ratio) + "x"),
                or_blank(standing.share_of_limit, |share| format!("{:.0}%", share * 100.0)),
                or_blank(row.peak_bytes, |bytes| figure(bytes as f64 / f64::from(1 << 20))),
            ]);
        }
    }
    Table::new(heading.map(String::from).into(), body, 3)
}

/// One scene at every size, if it has several.
fn by_size(scene: &[&Measurement]) -> Option<(String, Table)> {
    let sizes: Vec<_> = grouped(scene, |row| row.n).iter().map(|rows| rows[0].n).collect();
    let cell = |row: &&Measurement| {
        row.per_move(row.median_ns).map_or(time(row.median_ns, figure), figure)
    };
    let line = |case: Vec<&Measurement>| {
        let cells = sizes.iter().map(|&n| or_blank(case.iter().find(|row| row.n == n), cell));
        [case[0].label()].into_iter().chain(cells).collect()
    };
    let heading = ["n".into()].into_iter().chain(sizes.iter().map(|&n| with_commas(n.into())));
    let body = grouped(scene, |row| &row.name).into_iter().map(line);
    let unit = if scene[0].moves.is_some() { "Nanoseconds a move" } else { "Median time" };
    let caption = format!("{unit} at each size: {}", scene[0].scene);
    (sizes.len() > 1).then(|| (caption, Table::new(heading.collect(), body.collect(), 1)))
}

fn counters(rows: &[&Measurement]) -> Option<(String, Table)> {
    let counted: Vec<_> =
        rows.iter().filter(|row| row.instructions.or(row.branch_misses).is_some()).collect();
    let line = |row: &&&Measurement| {
        let events = [row.instructions, row.branches, row.branch_misses];
        let cells = events
            .map(|count| or_blank(count.and_then(|count| row.per_move(count as f64)), figure));
        [row.label()].into_iter().chain(cells).collect()
    };
    let heading =
        ["case", "instructions", "conditional branches", "branch misses"].map(String::from);
    let caption = format!("Events a move, outside the kernel, at n = {}", counted.first()?.n);
    Some((caption, Table::new(heading.into(), counted.iter().map(line).collect(), 1)))
}
