mod agreement;
mod chart;
mod entrant;
mod failure;
mod json;
mod notes;
mod operands;
mod probe;
mod processes;
mod reading;
mod remedy;
mod solvers;
mod standings;
mod tables;
mod verification;

use std::path::PathBuf;
use std::time::Duration;

use anyhow::{Context, ensure};
use hanoi_core::{Peg, Tower};
use hanoi_report::Block;

use super::Outcome;
use crate::arguments::{self, Route, Saved};
use crate::drawing::Drawing;
use crate::output::print;
use crate::{programs, terminal};
use entrant::Entrant;
use operands::Operands;
use standings::Standings;

const USUAL_DISKS: u16 = 25;
/// Python takes a second or two for these.
const DISKS_FOR_PROGRAMS: u16 = 20;
/// With more sizes than this, one summary takes the place of a table for each.
const MOST_TABLES: usize = 4;

// clap turns `{n}` into a line break, unless a code that shows nothing stands inside it.
/// Race the solvers, and your own programs, and rank them
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi compare
  hanoi compare 10 15 20 25
  hanoi compare 1..25 --markdown --svg throughput.svg
  hanoi compare --with mine.py --with './a.out {\x1b[0mn}'
  hanoi compare 15 --with class/*.py
  hanoi compare 20 --json"
)]
pub(crate) struct Compare {
    #[command(flatten)]
    operands: Operands,
    /// Seconds for one run of such a program
    #[arg(long, value_name = "S", default_value = "10", value_parser = arguments::seconds)]
    time_limit: Duration,
    /// Print the results as JSON, one line for each N
    #[arg(long)]
    json: bool,
    /// Print the tables as Markdown
    #[arg(long, conflicts_with = "json")]
    markdown: bool,
    /// Draw a chart too: bars for one N, and throughput against N for several
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    #[command(flatten, next_help_heading = "For the programs")]
    route: Route,
    #[command(flatten)]
    saved: Saved,
}

impl Compare {
    pub(crate) fn run(self) -> anyhow::Result<Outcome> {
        let Operands { sizes, programs: given } = &self.operands;
        let usual = [if given.is_empty() { USUAL_DISKS } else { DISKS_FOR_PROGRAMS }];
        let sizes = if sizes.is_empty() { &usual[..] } else { sizes };
        let puzzles = sizes.iter().map(|&disks| self.route.puzzle(disks, 3));
        let puzzles = puzzles.collect::<anyhow::Result<Vec<_>>>()?;
        let has_moves = sizes.iter().any(|&disks| disks > 0);
        ensure!(
            has_moves || self.svg.is_none(),
            "--svg has nothing to draw, as 0 disks make no moves"
        );
        let runner = (!given.is_empty()).then(programs::runner).transpose()?;
        let svg_file = self.svg.as_deref().map(|path| Drawing::Svg.open(path)).transpose()?;
        let mut entrants = Vec::new();
        if let Some(runner) = &runner {
            for program in given {
                entrants.push(Entrant::prepare(
                    runner,
                    program,
                    self.time_limit,
                    self.saved.encoding,
                ));
            }
        }

        let mut all = Vec::new();
        for puzzle in puzzles {
            let tower = Tower::new(puzzle.disks(), Peg::A, Peg::C)?;
            let first_times = match agreement::confirm(tower)? {
                Ok(times) => times,
                Err(disagreement) => {
                    terminal::note(&disagreement);
                    return Ok(Outcome::WrongAnswer);
                }
            };
            let standings = match &runner {
                Some(runner) => processes::race(runner, tower, puzzle, &entrants)?,
                None => solvers::race(tower, &first_times)?,
            };
            if self.json {
                print(json::line(&standings))?;
            } else if sizes.len() <= MOST_TABLES {
                print(self.rendered(&tables::of_one_size(&standings)) + "\n")?;
            }
            all.push(standings);
        }

        if let Some(file) = svg_file {
            let chart = chart::of(&all).context("there is nothing to draw")?;
            file.write_all(chart.svg().as_bytes())?;
        }
        if !self.json {
            self.conclude(&all)?;
        }
        Ok(Outcome::of(all.iter().all(|standings| standings.failures.is_empty())))
    }

    fn conclude(&self, all: &[Standings]) -> anyhow::Result<()> {
        let mut blocks = tables::by_size(all);
        if all.len() > MOST_TABLES {
            blocks.extend(tables::first_failures(all));
        }
        blocks.extend(notes::on(all));
        print(self.rendered(&blocks))
    }

    fn rendered(&self, blocks: &[Block]) -> String {
        if self.markdown { hanoi_report::markdown(blocks, "") } else { hanoi_report::text(blocks) }
    }
}
