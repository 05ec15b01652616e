//! The tables.

use crate::page::units::{figure, size, time};
use crate::page::{Block, Column};
use crate::statistics::Tie;
use crate::{Measurement, Role, Rows};

/// One comparison. Every ratio is to its first row, which is the fastest textbook form if one raced.
pub fn ranking(caption: &str, rivals: &Rows) -> Block {
    let has_ranks = rivals.iter().any(|row| row.rank.is_some());
    let has_sizes = rivals.sizes().len() > 1;
    let has_interval = rivals.iter().any(|row| row.ratio_to(rivals[0]).has_interval());
    let ratio_heading = if has_interval { "ratio (95% interval)" } else { "ratio" };
    let columns = [
        names(rivals),
        Column::of_words("rank", rivals, |row| has_ranks.then(|| rank_in_words(row))),
        Column::of_words(ratio_heading, rivals, |row| Some(row.ratio_to(rivals[0]).to_string())),
        Column::of_numbers("n", rivals, |row| has_sizes.then(|| row.case.n.to_string())),
        Column::of_numbers("time", rivals, |row| Some(time(row.nanoseconds))),
        Column::of_numbers("ns/move", rivals, |row| row.nanoseconds_a_move().map(figure)),
    ];
    let reference = rivals.first().map_or("", |row| &row.case.name);
    Block::table(
        format!("{caption}. Each ratio is a time divided by that of {reference}."),
        columns,
    )
}

/// What each entrant costs apart from time, if that was measured.
pub fn costs(rivals: &Rows) -> Option<Block> {
    let rows =
        Rows::from_iter(rivals.iter().copied().filter(|row| row.counts.stack_bytes.is_some()));
    let columns = [
        names(&rows),
        Column::of_numbers("stack bytes", &rows, |row| row.counts.stack_bytes.map(size)),
        Column::of_numbers("heap bytes", &rows, |row| row.counts.heap_bytes.map(size)),
        Column::of_numbers("allocations", &rows, |row| row.counts.allocations.map(size)),
        Column::of_numbers("instructions a move", &rows, |row| {
            row.per_move(row.counts.instructions? as f64).map(figure)
        }),
    ];
    Some(Block::table(format!("Other costs, n = {}", rows.first()?.case.n), columns))
}

/// A row for each size, and a column for each entrant.
pub fn by_size(caption: &str, rows: &Rows, cell: impl Fn(&Measurement) -> Option<String>) -> Block {
    let sizes = rows.sizes();
    let mut columns = vec![Column::of_numbers("n", &sizes, |n| Some(n.to_string()))];
    for curve in rows.curves() {
        let at_size = |&n: &u32| cell(curve.iter().copied().find(|row| row.case.n == n)?);
        columns.push(Column::of_numbers(&curve[0].case.name, &sizes, at_size));
    }
    Block::table(caption, columns)
}

/// A row for each entrant, and a column for each of these sets of rows, under its heading.
pub fn by_entrant(
    caption: &str,
    sets: &[(String, Rows)],
    cell: impl Fn(&Measurement) -> Option<String>,
) -> Block {
    let all = Rows::from_iter(sets.iter().flat_map(|(_, rows)| rows.iter().copied()));
    let entrants = Rows::from_iter(all.curves().iter().map(|curve| curve[0]));
    let mut columns = vec![names(&entrants)];
    for (heading, rows) in sets {
        columns
            .push(Column::of_numbers(heading, &entrants, |row| cell(rows.named(&row.case.name)?)));
    }
    Block::table(caption, columns)
}

/// The first column of most tables.
pub fn names(rows: &Rows) -> Column {
    Column::of_words("name", rows, |row| Some(row.case.name.clone()))
}

fn rank_in_words(row: &Measurement) -> String {
    let is_limit = matches!(row.case.role, Role::Limit | Role::Harness);
    let Some(rank) = row.rank else { return if is_limit { "limit" } else { "none" }.into() };
    let form = if row.case.role == Role::Tuned { "tuned " } else { "" };
    let tie = match rank.tie {
        Tie::None => "",
        Tie::TooClose => ", tie",
        Tie::TooNoisy => ", unsure",
    };
    format!("{form}{}{tie}", rank.place)
}
