//! Which figures each chart shows.

use crate::page::units::{size, time};
use crate::page::{Axis, Bar, Chart, Line, Stroke};
use crate::{Measurement, Results, Role, Rows};

/// A race at one job: bars if it has one size, and otherwise lines.
pub fn of_race(job: &str, results: &Results) -> Option<Chart> {
    let rows = results.all();
    let [n] = rows.sizes()[..] else { return growth("race", &title(job, results), &rows) };
    let ranked = if rows.in_role(Role::Tuned).is_empty() { "Solvers" } else { "Not tuned" };
    let groups =
        [(Role::Ranked, ranked), (Role::Tuned, "Tuned"), (Role::ReusesText, "Reusing text")];
    Some(bars("race", &title(&format!("{job}, n = {n}"), results), &rows.largest(), &groups))
}

/// The time of one move in one comparison: a group of bars for each role that has a heading, and then any limit.
pub fn bars(name: &str, title: &str, rivals: &Rows, headings: &[(Role, &str)]) -> Chart {
    let bar = |row: &&Measurement| {
        let (length, ratio) = (row.nanoseconds_a_move()?, row.ratio_to(rivals[0]));
        let ends = [ratio.low, ratio.high].map(|end| length * end / ratio.value);
        Some(Bar {
            name: row.case.name.clone(),
            length,
            interval: ratio.has_interval().then_some(ends),
        })
    };
    let group = |&(role, heading)| (heading, rivals.in_role(role).iter().filter_map(bar).collect());
    let mut groups = Vec::from_iter(headings.iter().map(group));
    groups.push(("With no solver", rivals.limit().iter().filter_map(bar).collect()));

    let mut title = format!("{title}. Nanoseconds a move (shorter is faster)");
    if rivals.iter().any(|row| row.ratio_to(rivals[0]).has_interval()) {
        title += &format!(", with 95% intervals relative to {}", rivals[0].case.name);
    }
    Chart::of_bars(name, &(title + "."), &groups)
}

/// A chart is copied without its page, so its title carries the run's warning.
pub fn title(subject: &str, results: &Results) -> String {
    let warning = results.noise.warning().map(|_| ". Warning: trust only large gaps in this run");
    format!("{subject}{}", warning.unwrap_or_default())
}

/// The total time against the number of disks, and below it the throughput.
pub fn growth(name: &str, title: &str, rows: &Rows) -> Option<Chart> {
    let disks = Axis::linear("disks, n", |n| n.to_string());
    let throughput =
        Axis::logarithmic("million moves a second (log scale)", |millions| match millions {
            1.0.. => size(millions.round() as u64),
            _ => (millions as f32).to_string(),
        });
    let panels = [
        (disks, time_axis(), lines(rows, |row| Some(row.nanoseconds))),
        (disks, throughput, lines(rows, |row| Some(1e3 / row.nanoseconds_a_move()?))),
    ];
    Chart::of_lines(name, title, &panels)
}

/// Nanoseconds, on a logarithmic scale.
pub fn time_axis() -> Axis {
    Axis::logarithmic("total time (log scale)", |nanoseconds| {
        time(nanoseconds).replace(".00", "").replace(".0", "")
    })
}

/// A line for each entrant, of its `value` against n. A tuned form is dashed.
pub fn lines(rows: &Rows, value: impl Fn(&Measurement) -> Option<f64>) -> Vec<Line> {
    let line = |(number, curve): (usize, &Rows)| {
        let stroke = match curve[0].case.role {
            Role::Tuned => Stroke::Dashed(number),
            Role::Limit => Stroke::Dotted,
            _ => Stroke::Solid(number),
        };
        let points = curve.iter().filter_map(|row| Some((row.case.n.into(), value(row)?)));
        (curve[0].case.name.clone(), stroke, points.collect())
    };
    rows.curves().iter().enumerate().map(line).collect()
}
