mod agreement;
mod entrant;
mod json;
mod notes;
mod processes;
mod reading;
mod solvers;
mod standings;
mod text;

use std::ffi::OsString;
use std::time::Duration;

use hanoi_core::{Peg, Tower};

use super::Outcome;
use crate::arguments::{self, up_to};
use crate::output::print;
use crate::{programs, terminal};
use entrant::Entrant;

const MAX_DISKS: u16 = 30;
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
  hanoi compare 10 15 20 25
  hanoi compare --with mine.py --with './a.out {\x1b[0mn}'
  hanoi compare 20 --json"
)]
pub(crate) struct Compare {
    /// The numbers of disks, 0 to 30 [default: 25, or 20 with --with]
    #[arg(value_name = "N")]
    #[arg(value_parser = up_to(MAX_DISKS, "to go further, time `hanoi solve N --solver S`"))]
    sizes: Vec<u16>,
    #[arg(
        help = "A source file or a command to race; it gets N on standard input, and in place of {\x1b[0mn}"
    )]
    #[arg(long, value_name = "PROGRAM")]
    with: Vec<OsString>,
    /// Seconds for one run of such a program
    #[arg(long, value_name = "S", default_value = "10", value_parser = arguments::seconds)]
    time_limit: Duration,
    /// Print the results as JSON, one line for each N
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub(crate) fn run(mut self) -> anyhow::Result<Outcome> {
        if self.sizes.is_empty() {
            self.sizes.push(if self.with.is_empty() { USUAL_DISKS } else { DISKS_FOR_PROGRAMS });
        }
        let runner = (!self.with.is_empty()).then(programs::runner).transpose()?;
        let mut entrants = Vec::new();
        if let Some(runner) = &runner {
            for given in &self.with {
                entrants.push(Entrant::prepare(runner, given, self.time_limit)?);
            }
        }

        let mut all = Vec::new();
        for &disks in &self.sizes {
            let tower = Tower::new(disks, Peg::A, Peg::C)?;
            let first_times = match agreement::confirm(tower)? {
                Ok(times) => times,
                Err(disagreement) => {
                    terminal::note(&disagreement);
                    return Ok(Outcome::WrongAnswer);
                }
            };
            let standings = match &runner {
                Some(runner) => processes::race(runner, tower, &entrants)?,
                None => solvers::race(tower, &first_times)?,
            };
            print(if self.json { json::line(&standings) } else { text::section(&standings) })?;
            all.push(standings);
        }
        if !self.json {
            print(text::cost_by_size(&all) + &notes::on(&all))?;
        }
        Ok(Outcome::of(all.iter().all(|standings| standings.failures.is_empty())))
    }
}
