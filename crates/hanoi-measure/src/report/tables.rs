//! The tables. Their captions and headings say what they contain, so that none needs a legend.

use crate::page::units::{figure, time};
use crate::page::{Block, Column};
use crate::statistics::{Rank, Sharing};
use crate::{Estimate, Measurement, Role, Rows};

/// One comparison, with each ratio's interval. The remarks on it follow the table.
pub fn ranking(caption: &str, rivals: &Rows) -> Vec<Block> {
    let has_ranks = rivals.iter().any(|row| row.rank.is_some());
    let has_sizes = rivals.sizes().len() > 1;
    let has_interval = rivals.iter().any(|row| row.ratio.is_some_and(Estimate::has_interval));
    let ratio_heading = if has_interval { "ratio (95% interval)" } else { "ratio" };
    let columns = [
        labels(rivals),
        Column::of_words("rank", rivals, |row| {
            row.rank.map(in_words).or(has_ranks.then(|| "none".into()))
        }),
        Column::of_words(ratio_heading, rivals, |row| row.ratio.map(|ratio| ratio.to_string())),
        Column::of_numbers("n", rivals, |row| has_sizes.then(|| row.case.n.to_string())),
        Column::of_numbers("time", rivals, |row| Some(time(row.nanoseconds))),
        Column::of_numbers("ns/move", rivals, |row| row.nanoseconds_a_move().map(figure)),
    ];
    with_remarks(Block::table(caption, columns), rivals)
}

/// Each algorithm once, with its two forms side by side.
pub fn both_forms(caption: &str, rivals: &Rows) -> Vec<Block> {
    let algorithms = rivals
        .only(|case| matches!(case.role, Role::Ranked | Role::Tuned))
        .grouped(|case| case.algorithm());
    let place = |heading, role| {
        Column::of_words(heading, &algorithms, |forms| {
            let row = *forms.in_role(role).first()?;
            Some(format!("#{}: {}", row.rank?.place, row.standing()?))
        })
    };
    let cost = |role| {
        Column::of_numbers("ns/move", &algorithms, |forms| {
            forms.in_role(role).first()?.nanoseconds_a_move().map(figure)
        })
    };
    let columns = [
        Column::of_words("solver", &algorithms, |forms| Some(forms[0].case.algorithm().into())),
        place("textbook form", Role::Ranked),
        cost(Role::Ranked),
        place("tuned form", Role::Tuned),
        cost(Role::Tuned),
        Column::of_numbers("gain", &algorithms, |forms| {
            Some(format!("{:.1}x", forms.last()?.gain?.value))
        }),
    ];
    with_remarks(Block::table(caption, columns), rivals)
}

/// A row for each size, and a column for each contestant.
pub fn by_size(caption: &str, rows: &Rows, cell: impl Fn(&Measurement) -> Option<String>) -> Block {
    let sizes = rows.sizes();
    let mut columns = vec![Column::of_numbers("n", &sizes, |n| Some(n.to_string()))];
    for curve in rows.curves() {
        columns
            .push(Column::of_numbers(&curve[0].case.label, &sizes, |&n| cell(curve.at_size(n)?)));
    }
    Block::table(caption, columns)
}

/// A row for each contestant, and a column for each of these sets of rows, under its heading.
pub fn by_contestant(
    caption: &str,
    sets: &[(String, Rows)],
    cell: impl Fn(&Measurement) -> Option<String>,
) -> Block {
    let all = Rows::from_iter(sets.iter().flat_map(|(_, rows)| rows.iter().copied()));
    let contestants = Rows::from_iter(all.curves().iter().map(|curve| curve[0]));
    let mut columns = vec![labels(&contestants)];
    for (heading, rows) in sets {
        columns.push(Column::of_numbers(heading, &contestants, |row| {
            cell(rows.named(&row.case.name)?)
        }));
    }
    Block::table(caption, columns)
}

/// The first column of most tables.
pub fn labels(rows: &Rows) -> Column {
    Column::of_words("name", rows, |row| Some(row.case.label.clone()))
}

fn with_remarks(table: Block, rivals: &Rows) -> Vec<Block> {
    let remarks = rivals.iter().filter_map(|row| row.case.remark);
    [table].into_iter().chain(remarks.map(|remark| Block::Paragraph(remark.into()))).collect()
}

fn in_words(Rank { place, sharing }: Rank) -> String {
    match sharing {
        Sharing::Alone => place.to_string(),
        Sharing::Tie => format!("{place}, tie"),
        Sharing::TooNoisy => format!("{place}, unsure"),
    }
}
