//! A race's results, for people and for programs.

use comfy_table::{CellAlignment, Table, presets};
use hanoi_rounds::Company;
use hanoi_solvers::TextSolver;
use indicatif::HumanCount;
use serde_json::json;

use super::race::{Row, Standings};
use crate::terminal::{self, wrapped};

const BAR_WIDTH: f64 = 12.0;
/// The columns before these hold words.
const FIRST_NUMBER_COLUMN: usize = 3;

pub(super) fn json(standings: &Standings) -> String {
    let solvers = standings.rows.iter().map(|row| {
        json!({
            "name": row.solver.name(),
            "seconds": row.seconds.median,
            "moves_per_second": standings.tower.move_count() as f64 / row.seconds.median,
            "bytes_per_second": standings.bytes as f64 / row.seconds.median,
            "ratio": row.ratio.median,
            "reuses_text": row.solver == TextSolver::Blocks,
            "quickest_seconds": row.seconds.quickest,
            "rank": row.place.map(|place| place.rank),
            "ratio_low": row.ratio.low,
            "ratio_high": row.ratio.high,
            "too_noisy": row.place.map(|place| place.company == Company::TooNoisy),
        })
    });
    let report = json!({
        "disks": standings.tower.height(),
        "moves": standings.tower.move_count(),
        "bytes": standings.bytes as u64,
        "rounds": standings.rounds,
        "solvers": solvers.collect::<Vec<_>>(),
    });
    format!("{report}\n")
}

pub(super) fn text(standings: &Standings) -> String {
    format!(
        "{} disks: {} moves, {} bytes. All solvers give the same bytes.\n\n{}\n{}",
        standings.tower.height(),
        HumanCount(standings.tower.move_count()),
        HumanCount(standings.bytes as u64),
        table(standings),
        notes(standings).iter().map(|note| wrapped(note, "")).collect::<String>(),
    )
}

fn table(standings: &Standings) -> String {
    let cells = |row: &Row| {
        [
            row.place.map_or("*".into(), |place| format!("{}{}", place.rank, place.company.mark())),
            row.solver.name().into(),
            row.ratio.to_string(),
            terminal::duration(row.seconds.median),
            terminal::duration(row.seconds.quickest),
            format!("{:.0}", standings.bytes as f64 / row.seconds.median / 1e6),
        ]
    };
    let mut table = Table::new();
    table.load_style(presets::NOTHING);
    table.set_header(["", "solver", "ratio", "median", "quickest", "MB/s"]);
    table.add_rows(standings.rows.iter().map(cells));
    for column in table.column_iter_mut() {
        column.set_padding((0, 2));
        if column.index >= FIRST_NUMBER_COLUMN {
            column.set_cell_alignment(CellAlignment::Right);
        }
    }
    let slowest = standings.rows.iter().map(|row| row.ratio.median).fold(1.0, f64::max);
    let bars = standings.rows.iter().map(|row| bar(row.ratio.median / slowest));
    let lines = table.lines().zip([String::new()].into_iter().chain(bars));
    lines.map(|(line, bar)| (line + &bar).trim_end().to_owned() + "\n").collect()
}

fn bar(share: f64) -> String {
    let bar = "█".repeat((share * BAR_WIDTH).ceil() as usize);
    if terminal::wants_colour() { format!("\x1b[36m{bar}\x1b[0m") } else { bar }
}

fn notes(standings: &Standings) -> Vec<String> {
    let has = |company| {
        standings.rows.iter().any(|row| row.place.is_some_and(|place| place.company == company))
    };
    let (twin, noise) = standings.twin;
    let mut notes = Vec::new();
    notes.extend(
        has(Company::Tie).then(|| "= Too close to call: a lead must be surely over 10%.".into()),
    );
    notes.extend(has(Company::TooNoisy).then(|| "? Too noisy to rank, which is no tie.".into()));
    notes.push("* Not ranked: blocks reuses text instead of finding each move.\n".into());
    notes.push(format!(
        "Timed: finding the moves, writing them as `pairs` text in memory, and a checksum of \
         every byte; no pipe or file. A ratio is the time against the fastest algorithm in the \
         same round: the median of {} shuffled rounds, with its 95% interval. `cargo bench` \
         measures for longer.",
        standings.rounds
    ));
    notes.push(format!("Noise floor: {} against itself, {noise}.", twin.name()));
    if !noise.is_a_fair_self_race() {
        notes.push("The machine was too busy for close calls.".into());
    }
    if cfg!(debug_assertions) {
        notes.push(
            "This is a debug build: run with --release for times that mean something.".into(),
        );
    }
    notes
}
