//! The tables that only the benchmarks have, and captions for the others.

use hanoi_measure::page::units::{figure, size, time};
use hanoi_measure::page::{Block, Column};
use hanoi_measure::report::tables;
use hanoi_measure::{Case, Counts, Measurement, Results, Rows};

use super::captions;

pub(super) fn ranking(rivals: &Rows) -> Option<Block> {
    Some(tables::ranking(&captions::of_comparison(&rivals.first()?.case), rivals))
}

/// Cases that had no rival.
pub(super) fn times(rows: &Rows) -> Option<Block> {
    let columns = [
        Column::of_words("case", rows, |row| Some(row.case.id())),
        Column::of_numbers("time", rows, |row| Some(time(row.nanoseconds))),
        Column::of_numbers("ns/move", rows, |row| row.nanoseconds_a_move().map(figure)),
    ];
    (!rows.is_empty()).then(|| Block::table("", columns))
}

/// Each entrant's time at each size of one job.
pub(super) fn growth(job: &Rows) -> Option<Block> {
    let cell = |row: &Measurement| {
        let smaller = job.only(|case| case.name == row.case.name && case.n < row.case.n);
        let factor = |before: &&Measurement| figure(row.nanoseconds / before.nanoseconds);
        let growth = smaller.largest().first().map(|before| format!(" ({}x)", factor(before)));
        Some(time(row.nanoseconds) + &growth.unwrap_or_default())
    };
    let subject = captions::of_scenario(&job.first()?.case);
    let caption = format!("{subject}: the total time, and its growth from the size before");
    Some(tables::by_size(&caption, job, cell))
}

/// The time of a move, with a column for each scenario.
pub(super) fn costs_by_scenario(caption: &str, suite: &Rows) -> Option<Block> {
    let scenarios = suite.grouped(|case| &case.scenario).into_iter();
    let sets =
        Vec::from_iter(scenarios.map(|rows| (rows[0].case.scenario.clone(), rows.largest())));
    let cost = |row: &Measurement| row.nanoseconds_a_move().map(figure);
    (!suite.is_empty()).then(|| tables::by_entrant(caption, &sets, cost))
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
    (!measured.is_empty()).then(|| tables::by_entrant(caption, &Vec::from_iter(sets), mebibytes))
}

/// What each solver needs. The call stack is given at every size, to show how it grows.
pub(super) fn memory(rows: &Rows) -> Option<Block> {
    let measured =
        Rows::from_iter(rows.iter().copied().filter(|row| row.counts.stack_bytes.is_some()));
    let largest = *measured.sizes().last()?;
    let solvers = measured.only(|case| case.n == largest);
    let column = |what: &str, n: u32, count: fn(Counts) -> Option<u64>| {
        let at_size = measured.only(|case| case.n == n);
        Column::of_numbers(&format!("{what}, n = {n}"), &solvers, |row| {
            count(at_size.named(&row.case.name)?.counts).map(size)
        })
    };
    let mut columns = vec![tables::names(&solvers)];
    columns.extend(measured.sizes().into_iter().map(|n| column("stack", n, |it| it.stack_bytes)));
    columns.push(column("heap", largest, |counts| counts.heap_bytes));
    columns.push(column("allocations", largest, |counts| counts.allocations));
    Some(Block::table("Bytes of call stack and of heap", columns))
}

/// A table for each job in which instructions were counted.
pub(super) fn counters(rows: &Rows) -> Vec<Block> {
    let is_counted =
        |row: &&Measurement| row.counts.instructions.or(row.counts.branch_misses).is_some();
    let table = |job: &Rows| {
        let per_move = |heading, count: fn(Counts) -> Option<u64>| {
            Column::of_numbers(heading, job, |row| {
                row.per_move(count(row.counts)? as f64).map(figure)
            })
        };
        let columns = [
            tables::names(job),
            per_move("instructions", |counts| counts.instructions),
            per_move("branches", |counts| counts.branches),
            per_move("mispredicted", |counts| counts.branch_misses),
        ];
        let subject = captions::of_comparison(&job[0].case);
        Block::table(
            format!("{subject}: what the processor does for one move, outside the kernel"),
            columns,
        )
    };
    let counted = Rows::from_iter(rows.iter().copied().filter(is_counted));
    counted.grouped(Case::comparison).iter().map(table).collect()
}

/// The tables that only some runs have.
pub(super) fn exceptions(results: &Results) -> impl Iterator<Item = Block> {
    [failures(results), changes(results), instruction_changes(results)].into_iter().flatten()
}

fn changes(results: &Results) -> Option<Block> {
    let rows = Vec::from_iter(results.rows.iter().filter(|row| row.change.is_some()));
    let columns = [
        Column::of_words("case", &rows, |row| Some(row.case.id())),
        Column::of_words("change", &rows, |row| Some(row.change?.word().into())),
        Column::of_words("ratio", &rows, |row| Some(row.change?.ratio()?.to_string())),
    ];
    (!rows.is_empty())
        .then(|| Block::table("Each case's time now, divided by its time in the baseline", columns))
}

fn instruction_changes(results: &Results) -> Option<Block> {
    let counted = results.rows.iter().filter_map(|row| {
        let [before, after] = [row.counts.baseline_instructions?, row.counts.instructions?];
        Some((row.case.id(), row.per_move(before as f64)?, row.per_move(after as f64)?))
    });
    let rows = Vec::from_iter(counted);
    let columns = [
        Column::of_words("case", &rows, |(id, ..)| Some(id.clone())),
        Column::of_numbers("before", &rows, |&(_, before, _)| Some(figure(before))),
        Column::of_numbers("after", &rows, |&(.., after)| Some(figure(after))),
        Column::of_numbers("ratio", &rows, |(_, before, after)| {
            Some(format!("{:.3}x", after / before))
        }),
    ];
    let caption =
        "Instructions a move. Noise does not change them, but equal counts can take unequal times.";
    (!rows.is_empty()).then(|| Block::table(caption, columns))
}

fn failures(results: &Results) -> Option<Block> {
    let rows = &results.failures;
    let columns = [
        Column::of_words("case", rows, |failure| Some(failure.case.id())),
        Column::of_words("what went wrong", rows, |failure| Some(failure.reason.clone())),
    ];
    (!rows.is_empty()).then(|| Block::table("Cases that could not be timed", columns))
}
