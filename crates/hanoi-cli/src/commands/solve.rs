use anyhow::{Context, ensure};
use hanoi_core::Tower;
use hanoi_plan::{MAX_LISTED_DISKS, MoveCount, Plan};

use crate::arguments::{self, Route, up_to};
use crate::listing::Listing;
use crate::output::Output;
use crate::terminal::note_on_pegs;

/// Print the moves of the shortest solution
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi solve 3
  hanoi solve 4 --format sentence --from B --to A
  hanoi solve 25 --solver greedy -o moves.txt
  hanoi solve 64 --skip 1,000,000,000,000 --take 10
  hanoi solve 10 --pegs 4"
)]
pub(crate) struct Solve {
    /// The number of disks: up to 64, or 1,000 on more than three pegs
    #[arg(value_name = "N", value_parser = up_to(MAX_LISTED_DISKS, "on three pegs it is 64, and `hanoi count` gives the number of moves"))]
    disks: u16,
    #[command(flatten)]
    listing: Listing,
    #[command(flatten)]
    route: Route,
    /// Use 3 to 9 pegs, by Frame-Stewart: minimal for 3 and 4, presumed minimal above
    #[arg(long, value_name = "P", value_parser = arguments::pegs)]
    pegs: Option<usize>,
    /// Begin after move K
    #[arg(long, value_name = "K", default_value = "0")]
    skip: MoveCount,
    /// Print at most M moves
    #[arg(long, value_name = "M")]
    take: Option<MoveCount>,
    #[command(flatten)]
    output: Output,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let (disks, pegs) = (self.disks, self.pegs.unwrap_or(3));
        ensure!(
            pegs > 3 || disks <= Tower::MAX_HEIGHT,
            "{disks} is too large: on three pegs the limit is 64; `hanoi count` gives the number of moves, and `hanoi at` any one of them"
        );
        let plan = Plan::solve(self.route.puzzle(disks, pegs)?)?;
        let last = plan.move_count();
        let skip = self.skip.to_u64().filter(|&skip| skip <= last);
        let skip =
            skip.with_context(|| format!("--skip is past the end: the last move is move {last}"))?;
        let take = self.take.and_then(|take| take.to_u64()).unwrap_or(u64::MAX);

        if self.listing.write(plan.slice(skip, take), skip, &self.output)? {
            note_on_pegs(self.pegs);
        }
        Ok(())
    }
}
