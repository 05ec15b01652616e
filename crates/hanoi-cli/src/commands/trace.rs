use anyhow::ensure;
use hanoi_draw::Recording;
use hanoi_output::Labels;
use hanoi_solvers::{Algorithm, TextSolver};

use crate::arguments::{self, up_to};
use crate::output::print;

/// Print what a solver does at each step
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi trace 3
  hanoi trace 3 --worksheet
  hanoi trace 4 --solver greedy"
)]
pub(crate) struct Trace {
    /// The number of disks, 0 to 12
    #[arg(value_name = "N", value_parser = up_to(Recording::MAX_DISKS, "`hanoi solve` lists the moves alone"))]
    disks: u16,
    /// The solver to follow
    #[arg(long, default_value = "recursive", value_parser = arguments::solver(), ignore_case = true)]
    solver: TextSolver,
    /// What the pegs are called
    #[arg(long, default_value = "ABC", value_parser = arguments::labels(), ignore_case = true)]
    labels: Labels,
    /// Leave the recursive calls' arguments blank, to fill in by hand
    #[arg(long)]
    worksheet: bool,
}

impl Trace {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let is_recursive = self.solver == TextSolver::PerMove(Algorithm::Recursive);
        ensure!(
            is_recursive || !self.worksheet,
            "--worksheet is for the recursive solver; the trace of {} has no calls to fill in",
            self.solver.name()
        );
        let record = |algorithm| Recording::of(algorithm, self.disks, self.labels);
        print(match self.solver {
            TextSolver::PerMove(algorithm) if self.worksheet => record(algorithm)?.worksheet(),
            TextSolver::PerMove(algorithm) => record(algorithm)?.trace(),
            // The only other kind is blocks.
            _ => record(Algorithm::Recursive)?.trace_of_blocks(),
        })
    }
}
