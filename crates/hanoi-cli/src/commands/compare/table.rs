//! A race's results, for people and for programs.

use std::time::Duration;

use hanoi_solvers::TextSolver;
use indicatif::HumanCount;
use serde_json::json;

use super::race::Race;
use crate::terminal;

const BAR_WIDTH: f64 = 24.0;

struct Row {
    solver: TextSolver,
    seconds: f64,
    moves_per_second: f64,
    bytes_per_second: f64,
    /// Its time over that of the fastest algorithm.
    ratio: f64,
}

fn rows(race: &Race) -> impl Iterator<Item = Row> {
    race.results.iter().map(|&(solver, time)| Row {
        solver,
        seconds: time.as_secs_f64(),
        moves_per_second: race.tower.move_count() as f64 / time.as_secs_f64(),
        bytes_per_second: race.bytes as f64 / time.as_secs_f64(),
        ratio: time.div_duration_f64(race.results[0].1),
    })
}

pub(super) fn json(race: &Race) -> String {
    let solvers = rows(race).map(|row| {
        json!({
            "name": row.solver.name(),
            "seconds": row.seconds,
            "moves_per_second": row.moves_per_second,
            "bytes_per_second": row.bytes_per_second,
            "ratio": row.ratio,
            "reuses_text": row.solver == TextSolver::Blocks,
        })
    });
    let report = json!({
        "disks": race.tower.height(),
        "moves": race.tower.move_count(),
        "bytes": race.bytes as u64,
        "rounds": race.rounds,
        "solvers": solvers.collect::<Vec<_>>(),
    });
    format!("{report}\n")
}

pub(super) fn text(race: &Race) -> String {
    let slowest = race.results.iter().map(|&(_, time)| time).max().unwrap_or(Duration::MAX);
    let mut text = format!(
        "{} disks: {} moves, {} bytes. All solvers give the same bytes.\n\n\
         \x20  solver          time  M moves/s     MB/s   ratio\n",
        race.tower.height(),
        HumanCount(race.tower.move_count()),
        HumanCount(race.bytes as u64),
    );
    for (place, row) in (1..).zip(rows(race)) {
        let rank = if row.solver == TextSolver::Blocks { "\n*".into() } else { place.to_string() };
        text += &format!(
            "{rank}  {:<10}{:>10}{:>11.1}{:>9.0}{:>7.2}x  {}\n",
            row.solver.name(),
            terminal::duration(row.seconds),
            row.moves_per_second / 1e6,
            row.bytes_per_second / 1e6,
            row.ratio,
            bar(row.seconds / slowest.as_secs_f64()),
        );
    }
    text += &format!(
        "\n* Not ranked: blocks reuses text instead of finding each move.\n\
         Timed: finding the moves, writing them as `pairs` text in memory, and a checksum\n\
         of every byte; no pipe or file. Best of {} rounds. Ratio and bar show the time,\n\
         against the fastest algorithm. `cargo bench` measures with more care.\n",
        race.rounds
    );
    if cfg!(debug_assertions) {
        text += "This is a debug build: run with --release for times that mean something.\n";
    }
    text
}

fn bar(share: f64) -> String {
    let bar = "█".repeat((share * BAR_WIDTH).ceil() as usize);
    if terminal::wants_colour() { format!("\x1b[36m{bar}\x1b[0m") } else { bar }
}
