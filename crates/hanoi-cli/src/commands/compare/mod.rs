mod race;
mod table;

use hanoi_core::{Peg, Tower};

use super::Outcome;
use crate::arguments::up_to;
use crate::output::print;

const MAX_DISKS: u16 = 30;

/// Race the solvers, and rank them
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi compare
  hanoi compare 20 --json"
)]
pub(crate) struct Compare {
    /// The number of disks, 0 to 30
    #[arg(value_name = "N", default_value = "25")]
    #[arg(value_parser = up_to(MAX_DISKS, "to go further, time `hanoi solve N --solver S`"))]
    disks: u16,
    /// Print the results as JSON
    #[arg(long)]
    json: bool,
}

impl Compare {
    pub(crate) fn run(self) -> anyhow::Result<Outcome> {
        match race::run(Tower::new(self.disks, Peg::A, Peg::C)?) {
            Ok(standings) => {
                print(if self.json { table::json(&standings) } else { table::text(&standings) })?;
                Ok(Outcome::Done)
            }
            Err(error) if error.is::<race::Disagreement>() => {
                crate::terminal::note(&error.to_string());
                Ok(Outcome::WrongAnswer)
            }
            Err(error) => Err(error),
        }
    }
}
