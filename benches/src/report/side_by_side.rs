//! The tables that show several runs, with columns for each processor.

use hanoi_measure::page::units::figure;
use hanoi_measure::page::{Block, Column};
use hanoi_measure::report::tables::names;
use hanoi_measure::{Case, Measurement, Results, Role, Rows};

/// The time of a move for each solver, in its two forms.
pub(super) fn solvers(runs: &[Results], is_job: impl Fn(&Case) -> bool) -> Block {
    let races = Vec::from_iter(runs.iter().map(|run| run.all().only(&is_job)));
    let solvers = races.last().map(|race| race.in_role(Role::Ranked)).unwrap_or_default();
    let mut columns = vec![Column::of_words("solver", &solvers, |row| Some(row.case.name.clone()))];
    for (run, race) in runs.iter().zip(&races) {
        for (heading, suffix) in [(&*run.machine.processor(), ""), ("tuned", "-tuned")] {
            columns.push(Column::of_numbers(heading, &solvers, |row| {
                race.named(&format!("{}{suffix}", row.case.name))?.nanoseconds_a_move().map(figure)
            }));
        }
    }
    Block::table("Nanoseconds a move, printing 25 disks into memory", columns)
}

/// Each entrant's time, and its ratio to the fastest textbook form of that run.
pub(super) fn ranking(runs: &[Results], is_job: impl Fn(&Case) -> bool) -> Block {
    let rankings = Vec::from_iter(runs.iter().map(|run| run.all().only(&is_job).largest()));
    let all = Rows::from_iter(rankings.iter().rev().flat_map(|ranking| ranking.iter().copied()));
    let entrants = Rows::from_iter(all.curves().iter().map(|curve| curve[0]));

    let mut columns = vec![names(&entrants)];
    for (run, ranking) in runs.iter().zip(&rankings) {
        let own = |row: &&Measurement| ranking.named(&row.case.name);
        let heading = format!("{}, ns/move", run.machine.processor());
        columns.extend([
            Column::of_numbers(&heading, &entrants, |row| {
                own(row)?.nanoseconds_a_move().map(figure)
            }),
            Column::of_words("ratio", &entrants, |row| {
                Some(own(row)?.ratio_to(ranking[0]).to_string())
            }),
        ]);
    }
    Block::table("", columns)
}
