//! Which library leads at which sizes, in words.

use hanoi_rounds::{Company, Ratio, Verdict};

use super::{Row, stages};
use crate::report::captions;
use crate::report::document::Block;
use crate::report::units::{figure, listed, size};
use crate::results::comparisons;
use crate::{Results, Suite, grouped};

/// The few sentences that a run opens with.
pub(in crate::report) fn headline(results: &Results) -> impl Iterator<Item = String> {
    let whole = results.of_scene(Suite::Count, "whole");
    [leaders(&whole), ibig_against_num_bigint(results)].into_iter().flatten()
}

/// A sentence for each stage, and the versions that they are about.
pub(super) fn by_stage(results: &Results) -> Vec<Block> {
    let points: Vec<_> = stages(results).iter().filter_map(|stage| leaders(stage)).collect();
    if points.is_empty() {
        return Vec::new();
    }
    let libraries = grouped(results.of(Suite::Count), |row| &row.case.name);
    let versions = libraries.iter().filter_map(|rows| {
        Some(format!("{} {}", rows[0].case.name, rows[0].library_version.as_ref()?))
    });
    let introduction = format!(
        "The big-number libraries, stage by stage: {}. A lead is the time of the next Rust library \
         over the fastest one's.",
        listed(versions)
    );
    vec![Block::Paragraph(introduction), Block::Points(points)]
}

/// What happened at one size.
struct Outcome {
    /// Its place among the stage's sizes.
    place: usize,
    n: u32,
    words: String,
    /// The next library's time over the fastest one's.
    lead: Option<f64>,
}

fn outcome(place: usize, race: &[Row]) -> Option<Outcome> {
    let ranked: Vec<_> = race.iter().filter_map(|row| Some((row, row.standing?))).collect();
    let [(first, standing), _, ..] = ranked[..] else { return None };
    let (ahead, behind) = ranked.split_at(ranked.partition_point(|(_, place)| place.rank == 1));
    let mut names: Vec<_> = ahead.iter().map(|(row, _)| row.case.name.clone()).collect();
    names.sort();
    let mut ratios = ahead.iter().filter_map(|(row, _)| row.ratio);
    let has_sure_gap = ratios.any(|ratio| ratio.verdict() == Verdict::Slower);
    let words = match (standing.company, behind.is_empty()) {
        (Company::TooNoisy, true) => "it was too noisy to rank".into(),
        (_, true) if has_sure_gap => "each is too close to the next to call".into(),
        (_, true) => "it is a tie".into(),
        (Company::Alone, false) => format!("{} leads", listed(names)),
        (_, false) => format!("{} lead", listed(names)),
    };
    let lead = behind.first().and_then(|(row, _)| row.ratio).map(|ratio| ratio.median);
    Some(Outcome { place, n: first.case.n, words, lead })
}

fn leaders(stage: &[Row]) -> Option<String> {
    let races = comparisons(stage);
    let outcomes: Vec<_> =
        races.iter().enumerate().filter_map(|(place, race)| outcome(place, race)).collect();
    let clause = |alike: Vec<&Outcome>| {
        let runs = alike.chunk_by(|a, b| a.place + 1 == b.place);
        let mut leads: Vec<f64> = alike.iter().filter_map(|outcome| outcome.lead).collect();
        leads.sort_by(f64::total_cmp);
        let by = match leads[..] {
            [] => String::new(),
            [only] => format!(", by {}x", figure(only)),
            [least, .., most] => format!(", by between {}x and {}x", figure(least), figure(most)),
        };
        format!("{} at n = {}{by}", alike[0].words, listed(runs.flat_map(sizes)))
    };
    let clauses: Vec<_> =
        grouped(&outcomes, |outcome| &outcome.words).into_iter().map(clause).collect();
    let caption = captions::of_scene(&stage.first()?.case);
    (!clauses.is_empty()).then(|| format!("{caption}: {}.", clauses.join("; ")))
}

/// Neighbouring sizes, as a range if there are many.
fn sizes(run: &[&Outcome]) -> Vec<String> {
    match run {
        [first, _, _, .., last] => vec![format!("{} to {}", size(first.n), size(last.n))],
        _ => run.iter().map(|outcome| size(outcome.n)).collect(),
    }
}

/// The two best-known libraries, at each stage's largest size.
fn ibig_against_num_bigint(results: &Results) -> Option<String> {
    let at_largest = |stage: &Vec<Row>| {
        let ibig =
            stage.iter().filter(|row| row.case.name == "ibig").max_by_key(|row| row.case.n)?;
        let name = captions::of_stage(&ibig.case.scene).to_lowercase();
        Some((name, ibig.yardstick.as_ref()?.ratio))
    };
    let stages: Vec<(String, Ratio)> = stages(results).iter().filter_map(at_largest).collect();
    let clause = |alike: Vec<&(String, Ratio)>| {
        let verdict = match alike[0].1.verdict() {
            Verdict::Faster => "ibig is faster",
            Verdict::Slower => "num-bigint is faster",
            Verdict::Tie => "they are too close to call",
            Verdict::Unclear => "they were too noisy to rank",
        };
        let stages = alike.iter().map(|(name, ratio)| format!("{name}, {ratio}"));
        format!("{verdict} at {}", stages.collect::<Vec<_>>().join(", and at "))
    };
    let clauses: Vec<_> =
        grouped(&stages, |(_, ratio)| ratio.verdict()).into_iter().map(clause).collect();
    (!clauses.is_empty()).then(|| {
        format!(
            "The time of ibig against that of num-bigint, at each stage's largest n: {}.",
            clauses.join("; ")
        )
    })
}
