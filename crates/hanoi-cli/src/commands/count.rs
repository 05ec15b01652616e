use anyhow::{bail, ensure};
use hanoi_count::{Backend, MAX_DISKS};
use hanoi_plan::{MAX_COUNTED_DISKS, fewest_moves};

use crate::arguments::{self, one_of, up_to};
use crate::output::Output;
use crate::progress;
use crate::summary::summary;
use crate::terminal::note_on_pegs;

/// Print the number of moves, 2^N - 1
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi count 64
  hanoi count 1,000,000 --backend num-bigint -o count.txt
  hanoi count 136,279,841 --summary
  hanoi count 64 --pegs 4"
)]
pub(crate) struct Count {
    /// The number of disks: up to 200,000,000, or 1,000,000 on more than three pegs
    #[arg(value_name = "N", value_parser = up_to(MAX_DISKS, "beyond it, use the formula 2^N - 1, which has about 0.30103 N digits"))]
    disks: u32,
    /// How to compute it [default: the fastest for N]
    #[arg(long, value_parser = one_of(Backend::ALL.iter().copied(), Backend::name), ignore_case = true)]
    backend: Option<Backend>,
    /// Count for 3 to 9 pegs, by Frame-Stewart: minimal for 3 and 4, presumed minimal above
    #[arg(long, value_name = "P", value_parser = arguments::pegs)]
    pegs: Option<usize>,
    /// Print the number of digits, the first and last twenty, and how long the moves would take
    #[arg(long)]
    summary: bool,
    #[command(flatten)]
    output: Output,
}

impl Count {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        self.check_limits()?;
        let output = self.output.open()?;
        let digits = progress::while_waiting("counting", || self.digits())?;
        output.write_all(if self.summary { summary(&digits) } else { digits + "\n" }.as_bytes())?;
        note_on_pegs(self.pegs);
        Ok(())
    }

    fn more_pegs(&self) -> Option<usize> {
        self.pegs.filter(|&pegs| pegs > 3)
    }

    fn check_limits(&self) -> anyhow::Result<()> {
        let disks = self.disks;
        if self.more_pegs().is_some() {
            ensure!(
                self.backend.is_none(),
                "the back ends compute 2^N - 1, for three pegs; leave out --backend"
            );
            ensure!(
                disks <= MAX_COUNTED_DISKS,
                "{disks} is too large: on more than three pegs the limit is {MAX_COUNTED_DISKS}; three pegs go further"
            );
        }
        if let Some(backend) = self.backend.filter(|backend| disks > backend.max_disks()) {
            let refusal = hanoi_count::Error::TooManyDisks { backend, disks };
            bail!(
                "{refusal}; use --backend {}, or leave the flag out",
                Backend::fastest_for(disks).name()
            );
        }
        Ok(())
    }

    fn digits(&self) -> anyhow::Result<String> {
        Ok(match self.more_pegs() {
            Some(pegs) => fewest_moves(self.disks, pegs)?.to_string(),
            None => self.backend.unwrap_or(Backend::fastest_for(self.disks)).decimal(self.disks)?,
        })
    }
}
