mod csv;
mod failure;
mod json;
mod operands;
mod probe;
mod processes;
mod reading;
mod remedy;
mod submission;
mod text;
mod verification;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};
use hanoi_measure::report::charts;
use hanoi_measure::{Results, Rows};
use hanoi_race::Race;
use hanoi_solvers::TextSolver;

use super::exit_code;
use crate::arguments::{self, Route, Saved, Written};
use crate::output::{OpenOutput, print};
use crate::{programs, progress, terminal};
use operands::Operands;
use processes::Entry;
use submission::Submission;

const USUAL_DISKS: u16 = 25;
/// Python takes a second or two for these.
const DISKS_FOR_PROGRAMS: u16 = 20;

// clap turns `{n}` into a line break, unless a code that shows nothing stands inside it.
/// Race the solvers, and your own programs, and rank them
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi compare
  hanoi compare 10,15,20 --csv
  hanoi compare 10..20 --solver recursive,greedy --markdown --svg times.svg
  hanoi compare --with mine.py --with './a.out {\x1b[0mn}'
  hanoi compare 15 --with class/*.py
  hanoi compare 20 --json"
)]
pub(crate) struct Compare {
    #[command(flatten)]
    operands: Operands,
    /// Race only these solvers, such as recursive,greedy [default: all]
    #[arg(long, value_parser = arguments::solver(), value_delimiter = ',', ignore_case = true)]
    solver: Vec<TextSolver>,
    /// Seconds for one run of such a program
    #[arg(long, value_name = "S", default_value = "10", value_parser = arguments::seconds)]
    time_limit: Duration,
    /// Print the results as JSON, one line for each N
    #[arg(long)]
    json: bool,
    /// Print the tables as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Print the results as CSV, one row for each N and entrant
    #[arg(long, conflicts_with_all = ["json", "markdown"])]
    csv: bool,
    /// Draw a chart too: bars for one N, and time and throughput against N for several
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For the programs")]
    route: Route,
    #[command(flatten)]
    written: Written,
    #[command(flatten)]
    saved: Saved,
}

/// What a race found. Without programs, there are no entries.
struct Findings {
    sizes: Vec<u16>,
    results: Results,
    entries: Vec<Entry>,
}

impl Compare {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let (sizes, given) = self.operands.sizes_and_programs()?;
        let usual = if given.is_empty() { USUAL_DISKS } else { DISKS_FOR_PROGRAMS };
        let sizes = if sizes.is_empty() { vec![usual] } else { sizes };
        let puzzles = sizes.iter().map(|&disks| self.route.puzzle(disks, 3));
        let puzzles = puzzles.collect::<anyhow::Result<Vec<_>>>()?;
        let has_moves = sizes.iter().any(|&disks| disks > 0);
        ensure!(
            has_moves || self.svg.is_none(),
            "--svg has nothing to draw, as 0 disks make no moves"
        );
        let svg_file =
            self.svg.as_deref().map(|path| OpenOutput::with_ending(path, "svg")).transpose()?;
        let solvers =
            TextSolver::all().filter(|it| self.solver.is_empty() || self.solver.contains(it));

        let (results, entries) = if given.is_empty() {
            let race = Race::at_sizes(sizes.clone()).against(solvers);
            match progress::while_waiting("racing", || race.run()) {
                Ok(results) => (results, Vec::new()),
                Err(wrong_solver) => {
                    terminal::note(&wrong_solver.to_string());
                    return Ok(ExitCode::FAILURE);
                }
            }
        } else {
            let (runner, notation) = (programs::runner()?, self.written.notation());
            notation.fits(puzzles[0])?;
            let prepare = |it| {
                Submission::prepare(&runner, it, self.time_limit, self.saved.encoding, &notation)
            };
            let mut submissions = Vec::from_iter(given.iter().map(|program| prepare(program)));
            submission::give_distinct_names(&mut submissions);
            processes::race(&runner, &puzzles, &Vec::from_iter(solvers), &submissions)?
        };
        let findings = Findings { sizes, results, entries };

        print(if self.json {
            json::lines(&findings)
        } else if self.csv {
            csv::table(&findings)?
        } else {
            text::page(&findings, self.markdown)
        })?;
        if let Some(file) = svg_file {
            let chart = charts::of_race(findings.job(), &findings.results);
            file.write_all(chart.context("there is nothing to draw")?.svg().as_bytes())?;
        }
        Ok(exit_code(findings.entries.iter().all(|entry| entry.failure.is_none())))
    }
}

impl Findings {
    /// Everyone who raced on so many disks, the fastest of each form first.
    fn rivals(&self, disks: u16) -> Rows<'_> {
        self.results.all().only(|case| case.n == u32::from(disks)).largest()
    }

    fn job(&self) -> &'static str {
        if self.entries.is_empty() {
            "Finding the moves and writing them as text in memory"
        } else {
            "Whole processes, printing the moves into a pipe"
        }
    }
}
