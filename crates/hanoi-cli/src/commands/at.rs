use hanoi_core::Position;
use hanoi_output::Labels;
use hanoi_plan::{Moment, MoveCount};
use serde_json::json;

use crate::arguments::{Route, up_to};
use crate::output::print;

/// Print move K and the position after it, without making the moves before
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi at 3 3
  hanoi at 64 1,000,000,000,000 --json"
)]
pub(crate) struct At {
    /// The number of disks, 0 to 10,000
    #[arg(value_name = "N", value_parser = up_to(Position::MAX_DISKS, "`hanoi count` gives the number of moves for more"))]
    disks: u16,
    /// The move, 0 to 2^N - 1; 0 is the start
    #[arg(value_name = "K")]
    step: MoveCount,
    #[command(flatten)]
    route: Route,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

impl At {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Moment { last_move, position, remaining, .. } =
            hanoi_plan::at(self.route.puzzle(self.disks, 3)?, &self.step)?;
        if self.json {
            let last_move = last_move
                .map(|m| json!({ "disk": m.disk, "from": m.from.number(), "to": m.to.number() }));
            let fields = json!({ "move": last_move, "position": position.to_string(), "remaining": remaining.to_string() });
            return print(format!("{fields}\n"));
        }
        let made = last_move
            .map_or("none yet".into(), |m| format!("disk {}, {} -> {}", m.disk, m.from, m.to));
        let towers = hanoi_draw::towers(&position, Labels::FromOne);
        print(format!(
            "move {}: {made}\n\n{towers}\nposition:  {position}\nremaining: {remaining}\n",
            self.step
        ))
    }
}
