//! The tables, each under its caption.

use super::captions::{self, label};
use super::document::Block;
use super::table::{Column, Table};
use super::units::{figure, size, time};
use crate::{Change, Measurement, Method, Results, grouped};

type Row<'a> = &'a Measurement;

fn captioned(caption: String, columns: impl IntoIterator<Item = Column>) -> Block {
    Block::Table { caption, table: Table::new(columns) }
}

fn names(rows: &[Row]) -> Column {
    Column::of_words("case", rows, |row| Some(label(&row.case)))
}

/// One comparison. The ratio stands next to the name, where no narrow window hides it.
pub(super) fn ranking(rows: &[Row], method: Method) -> Block {
    let first = &rows[0].case;
    let ranks = Column::of_words("rank", rows, |row| {
        row.standing.map(|standing| format!("{}{}", standing.rank, standing.company.mark()))
    });
    let columns = [
        ranks,
        names(rows),
        Column::of_words("ratio", rows, |row| row.ratio.map(|ratio| ratio.to_string())),
        Column::of_numbers("ns a move", rows, |row| row.per_move(row.timing.median_ns).map(figure)),
        Column::of_numbers("n", rows, |row| first.suite.mixes_sizes().then(|| size(row.case.n))),
        Column::of_numbers(captions::typical_time(method), rows, |row| {
            Some(time(row.timing.median_ns))
        }),
        Column::of_numbers("quickest", rows, |row| Some(time(row.timing.low_ns))),
        Column::of_numbers("MB/s", rows, |row| row.megabytes_per_second().map(figure)),
        Column::of_numbers(captions::memory(method), rows, |row| {
            row.counts.peak_bytes.map(|bytes| figure(bytes as f64 / f64::from(1 << 20)))
        }),
    ];
    let rounds = rows[0].rounds.map(|rounds| format!(" ({rounds} rounds)")).unwrap_or_default();
    captioned(captions::of_comparison(first) + &rounds, columns)
}

/// One scene at every size, if it has several.
pub(super) fn by_size(scene: &[Row], method: Method) -> Option<Block> {
    let mut sizes: Vec<u32> = scene.iter().map(|row| row.case.n).collect();
    sizes.sort_unstable();
    sizes.dedup();
    let cases = grouped(scene.iter().copied(), |row| &row.case.name);
    let at_size = |&n: &u32| {
        Column::of_numbers(&format!("n = {}", size(n)), &cases, |case| {
            let row = case.iter().find(|row| row.case.n == n)?;
            let nanoseconds = row.timing.median_ns;
            Some(row.per_move(nanoseconds).map_or(time(nanoseconds), figure))
        })
    };
    let names = Column::of_words("case", &cases, |case| Some(label(&case[0].case)));
    let first = &scene[0].case;
    let caption = format!(
        "{}: the {} time at each size{}",
        captions::of_scene(first),
        captions::typical_time(method),
        if first.moves.is_some() { ", in nanoseconds a move" } else { "" }
    );
    (sizes.len() > 1)
        .then(|| captioned(caption, [names].into_iter().chain(sizes.iter().map(at_size))))
}

pub(super) fn counters(rows: &[Row]) -> Option<Block> {
    let is_counted = |row: &Row| row.counts.instructions.or(row.counts.branch_misses).is_some();
    let rows: Vec<Row> = rows.iter().copied().filter(is_counted).collect();
    let per_move = |heading, count: fn(Row) -> Option<u64>| {
        Column::of_numbers(heading, &rows, |row| row.per_move(count(row)? as f64).map(figure))
    };
    let caption = format!(
        "What the processor does for one move, outside the kernel, n = {}",
        rows.first()?.case.n
    );
    let columns = [
        names(&rows),
        per_move("instructions", |row| row.counts.instructions),
        per_move("conditional branches", |row| row.counts.branches),
        per_move("mispredicted branches", |row| row.counts.branch_misses),
    ];
    Some(captioned(caption, columns))
}

pub(super) fn changes(results: &Results) -> Option<Block> {
    let rows: Vec<(Row, Change)> =
        results.rows.iter().filter_map(|row| Some((row, row.change?))).collect();
    let columns = [
        Column::of_words("case", &rows, |(row, _)| Some(row.case.id())),
        Column::of_words("change", &rows, |(_, change)| {
            let remark = if matches!(change, Change::Unpaired(_)) { " (unpaired)" } else { "" };
            Some(format!("{}{remark}", change.word()))
        }),
        Column::of_words("ratio", &rows, |(_, change)| change.ratio().map(|r| r.to_string())),
    ];
    let caption = "Each case's time now, divided by its time in the baseline";
    (!rows.is_empty()).then(|| captioned(caption.into(), columns))
}

pub(super) fn failures(results: &Results) -> Option<Block> {
    let rows = &results.failures;
    let columns = [
        Column::of_words("case", rows, |failure| Some(failure.case.id())),
        Column::of_words("what went wrong", rows, |failure| Some(failure.reason.clone())),
    ];
    (!rows.is_empty()).then(|| captioned("Cases that could not be timed".into(), columns))
}
