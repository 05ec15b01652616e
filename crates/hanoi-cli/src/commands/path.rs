use anyhow::bail;
use hanoi_core::{Peg, Position, Puzzle};
use hanoi_plan::{Error, Plan, distance};

use crate::listing::Listing;
use crate::output::Output;

/// Print a shortest way between two positions
///
/// A position lists each peg's disks from the bottom up, with / between pegs: 3,2,1// is the
/// start of three disks. It may contain up to 10,000 disks.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  hanoi path 3/2,1/
  hanoi path 3/2,1/ 2,1/3/ --format sentence
  hanoi path '5, 2 / 4, 1 / 3' --count")]
pub(crate) struct Path {
    /// The position to start from
    from: Position,
    /// The position to reach [default: every disk on peg 3]
    to: Option<Position>,
    /// Print only the number of moves
    #[arg(long)]
    count: bool,
    #[command(flatten)]
    listing: Listing,
    #[command(flatten)]
    output: Output,
}

impl Path {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let to = self.to.unwrap_or(Puzzle::new(self.from.disks(), Peg::A, Peg::C)?.goal());
        if self.from.pegs().len().max(to.pegs().len()) > 3 {
            bail!("there is no peg 4: `path` works on three pegs, so a position has two slashes");
        }
        if self.count {
            let length = distance(&self.from, &to)?;
            return self.output.open()?.write_all(format!("{length}\n").as_bytes());
        }
        match Plan::between(&self.from, &to) {
            Err(error @ Error::TooLongToList) => bail!("{error}; --count gives its length"),
            plan => self.listing.write(plan?, 0, &self.output).map(drop),
        }
    }
}
