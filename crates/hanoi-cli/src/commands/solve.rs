use hanoi_core::Tower;

use crate::arguments::{Listing, Route, up_to};
use crate::output::Output;

/// Print the moves of the shortest solution
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi solve 3
  hanoi solve 4 --format sentence --from B --to A
  hanoi solve 25 --solver greedy -o moves.txt"
)]
pub(crate) struct Solve {
    /// The number of disks, 0 to 64
    #[arg(value_name = "N")]
    #[arg(value_parser = up_to(Tower::MAX_HEIGHT, "`hanoi count` gives the number of moves"))]
    disks: u16,
    #[command(flatten)]
    listing: Listing,
    #[command(flatten)]
    route: Route,
    #[command(flatten)]
    output: Output,
}

impl Solve {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let steps = [self.route.puzzle(self.disks, 3)?.tower()?.into()];
        let (solver, style) = (self.listing.solver()?, self.listing.style());
        self.output.open()?.write(style.byte_count(steps), |to| solver.write(steps, style, to))
    }
}
