//! Which big-number library to pick, and every library at every stage.

use hanoi_measure::page::units::{listed, size, time};
use hanoi_measure::page::{Block, Column};
use hanoi_measure::report::verdicts::on_references;
use hanoi_measure::{Results, Role, Rows};

use super::{charts, tables};

/// The others are under MIT or Apache-2.0.
const UNDER_LGPL: [&str; 2] = ["malachite", "GMP"];

/// The tables and the chart.
pub(super) fn figures(results: &Results) -> Vec<Block> {
    let (counts, whole) = (results.all().only(|case| case.suite == "count"), whole_job(results));
    let mut blocks = vec![stages(&counts)];
    blocks.extend(charts::counts(&whole, results));
    blocks.extend(tables::peak_memory(&whole));

    let version =
        |rows: &Rows| Some(format!("{} {}", rows[0].case.name, rows[0].library_version.as_ref()?));
    let versions = listed(counts.curves().iter().filter_map(version));
    if !versions.is_empty() {
        blocks.push(Block::Paragraph(format!("The versions measured are {versions}.")));
    }
    blocks
}

/// Which library to pick at the largest size, and how the others compare with num-bigint there.
pub(super) fn verdict(results: &Results) -> Option<String> {
    let rivals = whole_job(results).largest();
    let (libraries, picks) = (permissive(&rivals), picks(&rivals));
    if picks.is_empty() {
        return None;
    }
    let choice = if picks.len() == libraries.len() {
        "this run finds no library faster than another".into()
    } else {
        format!("pick {}", picks.join(" or "))
    };
    let mut sentences = vec![format!(
        "For the count, 2^n - 1, u128 is enough up to 128 disks. At {} disks, {choice}.",
        size(rivals[0].case.n)
    )];
    sentences
        .extend(libraries.iter().filter_map(|row| on_references(&row.case.name, &row.references)));
    Some(sentences.join(" "))
}

/// The libraries outside the LGPL that share the best rank among those.
fn picks<'a>(rivals: &Rows<'a>) -> Vec<&'a str> {
    let libraries = permissive(rivals);
    let [best, _, ..] = libraries[..] else { return Vec::new() };
    let best_place = best.rank.map(|rank| rank.place);
    let equals =
        libraries.iter().filter(|row| row.rank.is_some_and(|it| Some(it.place) == best_place));
    equals.map(|row| row.case.name.as_str()).collect()
}

fn whole_job(results: &Results) -> Rows<'_> {
    results.all().only(|case| case.suite == "count" && case.scenario == "whole")
}

fn permissive<'a>(rivals: &Rows<'a>) -> Rows<'a> {
    rivals.in_role(Role::Ranked).only(|case| !UNDER_LGPL.contains(&case.name.as_str()))
}

/// Every library at every stage, at its smallest and its largest size.
fn stages(counts: &Rows) -> Block {
    let libraries = counts.only(|case| case.role != Role::Specialised);
    let mut jobs = Vec::new();
    for stage in libraries.grouped(|case| &case.scenario) {
        let mut sizes = stage.comparisons().into_iter();
        jobs.extend(sizes.next().into_iter().chain(sizes.last()));
    }
    let stage = |job: &Rows| Some(format!("{}, n = {}", job[0].case.scenario, size(job[0].case.n)));
    let mut columns = vec![Column::of_words("stage", &jobs, stage)];
    for library in libraries.curves() {
        let name = library[0].case.name.as_str();
        let times = Column::of_numbers(name, &jobs, |job| Some(time(job.named(name)?.nanoseconds)));
        columns.push(times.bold_where(&jobs, |job| picks(job).contains(&name)));
    }
    let caption = "The time of each stage. Bold marks the fastest library that is not under the LGPL, \
        and any that shares its rank.";
    Block::table(caption, columns)
}
