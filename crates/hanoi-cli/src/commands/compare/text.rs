//! A race's tables.

use comfy_table::{CellAlignment, Table, presets};
use indicatif::HumanCount;

use super::agreement::bytes_of;
use super::entrant::Failure;
use super::standings::{Row, Standings};
use crate::terminal::{self, duration, megabytes, quoted};

const BAR_WIDTH: f64 = 12.0;

pub(super) fn section(standings: &Standings) -> String {
    format!(
        "{} disks: {} moves, {} bytes. All solvers give the same bytes.\n\n{}\n{}",
        standings.tower.height(),
        HumanCount(standings.tower.move_count()),
        HumanCount(bytes_of(standings.tower)),
        ranking(standings),
        standings.failures.iter().map(|(_, failure)| account(failure)).collect::<String>(),
    )
}

fn ranking(standings: &Standings) -> String {
    let (who, last_two) = match standings.are_processes {
        true => ("program", ["bytes", "memory"]),
        false => ("solver", ["quickest", "MB/s"]),
    };
    let cells = |row @ Row { contestant, seconds, .. }: &Row| {
        let rank =
            row.place.map_or("*".into(), |place| format!("{}{}", place.rank, place.company.mark()));
        let [one, two] = match standings.are_processes {
            true => [
                HumanCount(contestant.bytes).to_string(),
                contestant.peak_bytes.map_or("-".into(), megabytes),
            ],
            false => [
                duration(seconds.quickest),
                format!("{:.0}", contestant.bytes as f64 / seconds.median / 1e6),
            ],
        };
        vec![
            rank,
            contestant.name.clone(),
            row.ratio.to_string(),
            duration(seconds.median),
            cost(standings, row),
            one,
            two,
        ]
    };
    let failed = standings
        .failures
        .iter()
        .map(|(_, failure)| vec!["x".into(), failure.name.clone(), failure.verdict.into()]);
    let header = ["", who, "ratio", "median", "ns a move", last_two[0], last_two[1]];
    let lines =
        lines(header.map(String::from).into(), standings.rows.iter().map(cells).chain(failed), 3);

    // Programs differ by too much for bars, and their names need the room.
    let slowest = standings.rows.iter().map(|row| row.ratio.median).fold(1.0, f64::max);
    let bars = standings
        .rows
        .iter()
        .filter(|_| !standings.are_processes)
        .map(|row| bar(row.ratio.median / slowest));
    let bars = [String::new()].into_iter().chain(bars).chain(std::iter::repeat(String::new()));
    lines
        .into_iter()
        .zip(bars)
        .map(|(line, bar)| (line + &bar).trim_end().to_owned() + "\n")
        .collect()
}

fn account(failure: &Failure) -> String {
    let causes = failure
        .causes
        .iter()
        .map(|cause| format!("Likely cause: {}. {}", cause.id(), cause.explanation()));
    let reasons: Vec<_> = failure.reasons.iter().cloned().chain(causes).collect();
    let (name, verdict) = (&failure.name, failure.verdict);
    format!("x {name} did not race: {verdict}.\n{}\n", quoted(reasons.iter().map(String::as_str)))
}

/// With several sizes, what a move costs at each.
pub(super) fn cost_by_size(all: &[Standings]) -> String {
    let [_, .., last] = all else { return String::new() };
    let sizes = all.iter().map(|standings| format!("n = {}", standings.tower.height()));
    let mut names: Vec<&String> = Vec::new();
    for row in last.rows.iter().chain(all.iter().flat_map(|standings| &standings.rows)) {
        names.extend((!names.contains(&&row.contestant.name)).then_some(&row.contestant.name));
    }
    let cells = |&name: &&String| {
        let cell = |standings: &Standings| {
            let row = standings.rows.iter().find(|row| row.contestant.name == *name);
            row.map_or("-".into(), |row| cost(standings, row))
        };
        [name.clone()].into_iter().chain(all.iter().map(cell)).collect()
    };
    let lines =
        lines(["ns a move".into()].into_iter().chain(sizes).collect(), names.iter().map(cells), 1);
    lines.iter().map(|line| line.trim_end().to_owned() + "\n").collect::<String>() + "\n"
}

fn cost(standings: &Standings, row: &Row) -> String {
    match standings.nanoseconds_a_move(row) {
        None => "-".into(),
        Some(cost @ ..100.0) => format!("{cost:.2}"),
        Some(cost) => HumanCount(cost as u64).to_string(),
    }
}

fn lines(
    header: Vec<String>,
    rows: impl Iterator<Item = Vec<String>>,
    word_columns: usize,
) -> Vec<String> {
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(header).add_rows(rows);
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if column.index >= word_columns {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    table.lines().collect()
}

fn bar(share: f64) -> String {
    let bar = "█".repeat((share * BAR_WIDTH).ceil() as usize);
    if terminal::wants_colour() { format!("\x1b[36m{bar}\x1b[0m") } else { bar }
}
