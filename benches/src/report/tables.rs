//! The tables that only the benchmarks have, and captions for the others.

use hanoi_measure::page::units::{figure, size, time};
use hanoi_measure::page::{Block, Column};
use hanoi_measure::report::tables;
use hanoi_measure::{Change, Counts, Measurement, Results, Rows};

use super::captions;

/// With more columns than this, a table would not fit a phone. The charts and the CSV have every size.
const MOST_SIZES: usize = 4;

pub(super) fn ranking(rivals: &Rows) -> Vec<Block> {
    let Some(first) = rivals.first() else { return Vec::new() };
    tables::ranking(&captions::of_comparison(&first.case), rivals)
}

pub(super) fn both_forms(rivals: &Rows) -> Vec<Block> {
    let Some(first) = rivals.first() else { return Vec::new() };
    tables::both_forms(&captions::of_comparison(&first.case), rivals)
}

/// One scenario's total times, at a few of its sizes.
pub(super) fn times_by_size(scenario: &Rows) -> Block {
    let sizes = scenario.sizes();
    let shown = sizes.iter().rev().step_by(sizes.len().div_ceil(MOST_SIZES)).rev();
    let sets = at_sizes(scenario, shown.copied());
    tables::by_contestant(&captions::of_scenario(&scenario[0].case), &sets, |row| {
        Some(time(row.nanoseconds))
    })
}

/// The time of a move, with a column for each scenario.
pub(super) fn costs_by_scenario(caption: &str, suite: &Rows) -> Block {
    let scenarios = suite.grouped(|case| &case.scenario).into_iter();
    let sets =
        Vec::from_iter(scenarios.map(|rows| (rows[0].case.scenario.clone(), rows.largest())));
    tables::by_contestant(caption, &sets, |row| row.nanoseconds_a_move().map(figure))
}

pub(super) fn peak_memory(rows: &Rows) -> Option<Block> {
    let measured =
        Rows::from_iter(rows.iter().copied().filter(|row| row.counts.peak_bytes.is_some()));
    let sets = measured.comparisons().into_iter().map(|rivals| {
        (format!("{}, n = {}", rivals[0].case.scenario, size(rivals[0].case.n)), rivals)
    });
    let mebibytes =
        |row: &Measurement| Some(figure(row.counts.peak_bytes? as f64 / f64::from(1 << 20)));
    let caption = "The memory that one run adds to its process, in MiB";
    (!measured.is_empty()).then(|| tables::by_contestant(caption, &Vec::from_iter(sets), mebibytes))
}

/// What each solver needs, with a column for each size.
pub(super) fn memory(rows: &Rows) -> Vec<Block> {
    let measured =
        Rows::from_iter(rows.iter().copied().filter(|row| row.counts.stack_bytes.is_some()));
    let sets = at_sizes(&measured, measured.sizes());
    let table = |caption, count: fn(Counts) -> Option<u64>| {
        tables::by_contestant(caption, &sets, |row| count(row.counts).map(size))
    };
    vec![
        table("Bytes of call stack", |counts| counts.stack_bytes),
        table("Bytes of heap", |counts| counts.heap_bytes),
        table("Allocations", |counts| counts.allocations),
    ]
}

fn at_sizes<'a>(rows: &Rows<'a>, sizes: impl IntoIterator<Item = u32>) -> Vec<(String, Rows<'a>)> {
    sizes.into_iter().map(|n| (format!("n = {}", size(n)), rows.only(|case| case.n == n))).collect()
}

pub(super) fn counters(rows: &Rows) -> Option<Block> {
    let is_counted =
        |row: &&Measurement| row.counts.instructions.or(row.counts.branch_misses).is_some();
    let rows = Rows::from_iter(rows.iter().copied().filter(is_counted));
    let per_move = |heading, count: fn(Counts) -> Option<u64>| {
        Column::of_numbers(heading, &rows, |row| {
            row.per_move(count(row.counts)? as f64).map(figure)
        })
    };
    let columns = [
        tables::labels(&rows),
        per_move("instructions", |counts| counts.instructions),
        per_move("branches", |counts| counts.branches),
        per_move("mispredicted", |counts| counts.branch_misses),
    ];
    let n = rows.first()?.case.n;
    Some(Block::table(
        format!("What the processor does for one move, outside the kernel, n = {n}"),
        columns,
    ))
}

/// The tables that only some runs have.
pub(super) fn exceptions(results: &Results) -> impl Iterator<Item = Block> {
    failures(results).into_iter().chain(changes(results))
}

fn changes(results: &Results) -> Option<Block> {
    let rows =
        Vec::from_iter(results.rows.iter().filter_map(|row| Some((row.case.id(), row.change?))));
    let columns = [
        Column::of_words("case", &rows, |(id, _)| Some(id.clone())),
        Column::of_words("change", &rows, |(_, change)| {
            let remark = if matches!(change, Change::Unpaired(_)) { " (unpaired)" } else { "" };
            Some(format!("{}{remark}", change.word()))
        }),
        Column::of_words("ratio", &rows, |(_, change)| {
            change.ratio().map(|ratio| ratio.to_string())
        }),
    ];
    (!rows.is_empty())
        .then(|| Block::table("Each case's time now, divided by its time in the baseline", columns))
}

fn failures(results: &Results) -> Option<Block> {
    let rows = &results.failures;
    let columns = [
        Column::of_words("case", rows, |failure| Some(failure.case.id())),
        Column::of_words("what went wrong", rows, |failure| Some(failure.reason.clone())),
    ];
    (!rows.is_empty()).then(|| Block::table("Cases that could not be timed", columns))
}
