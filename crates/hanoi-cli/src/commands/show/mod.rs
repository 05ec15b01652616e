mod animation;
mod screen;

use std::path::PathBuf;

use anyhow::{anyhow, bail};
use hanoi_draw::Recording;
use hanoi_output::Labels;
use hanoi_solvers::TextSolver;

use crate::arguments::{self, up_to};
use crate::output::{OpenOutput, print};

const MAX_DISKS: u16 = 10;

/// Animate the towers, or draw them as a page or a figure
///
/// Keys: space pauses, the arrows step, + and - change the speed, Tab changes the solver, q quits.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi show 4 --solver bits
  hanoi show 4 --html player.html
  hanoi show 3 --svg tree.svg --tree"
)]
pub(crate) struct Show {
    /// The number of disks, 0 to 10
    #[arg(value_name = "N", value_parser = up_to(MAX_DISKS, "use `hanoi trace` or `hanoi solve`"))]
    disks: u16,
    /// The solver whose state is shown; any but blocks
    #[arg(long, default_value = "recursive", value_parser = arguments::solver(), ignore_case = true)]
    solver: TextSolver,
    /// What the pegs are called
    #[arg(long, default_value = "ABC", value_parser = arguments::labels(), ignore_case = true)]
    labels: Labels,
    /// Write a self-contained page: watch all four solvers, or move the disks yourself
    #[arg(long, value_name = "FILE", conflicts_with_all = ["svg", "step", "tree"])]
    html: Option<PathBuf>,
    /// Write a figure of every position, for up to 5 disks
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// In the figure, draw only the position after move K
    #[arg(long, value_name = "K", requires = "svg", conflicts_with = "tree")]
    #[arg(value_parser = up_to(u32::MAX, "the last move is 2^N - 1"))]
    step: Option<u32>,
    /// In the figure, draw the call tree, for up to 5 disks
    #[arg(long, requires = "svg")]
    tree: bool,
}

impl Show {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let TextSolver::PerMove(algorithm) = self.solver else {
            bail!(
                "blocks works on text, not on disks; see `hanoi trace {} --solver blocks`",
                self.disks
            );
        };
        let recording = Recording::of(algorithm, self.disks, self.labels)?;
        if let Some(path) = &self.html {
            OpenOutput::with_ending(path, "html")?.write_all(recording.html().as_bytes())
        } else if let Some(path) = &self.svg {
            let figure = self.figure(&recording)?;
            OpenOutput::with_ending(path, "svg")?.write_all(figure.as_bytes())
        } else if screen::is_available() {
            animation::play(algorithm, recording, |algorithm| {
                Recording::of(algorithm, self.disks, self.labels)
            })
        } else {
            print(plain_frames(&recording)?)
        }
    }

    fn figure(&self, recording: &Recording) -> anyhow::Result<String> {
        let whole = match self.step {
            Some(step) => return Ok(recording.step_svg(step as usize)?),
            None if self.tree => recording.tree_svg(),
            None => recording.strip_svg(),
        };
        whole.map_err(|error| {
            anyhow!("{error}; use --step K for one position, or --html for a player")
        })
    }
}

fn plain_frames(recording: &Recording) -> anyhow::Result<String> {
    let frame = |step| Ok(recording.frame(step, usize::MAX, usize::MAX)?.join("\n") + "\n");
    Ok((0..=recording.last_step()).map(frame).collect::<anyhow::Result<Vec<_>>>()?.join("\n"))
}
