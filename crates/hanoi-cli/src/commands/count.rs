use anyhow::bail;
use hanoi_count::{Backend, MAX_DISKS};

use crate::arguments::{one_of, up_to};
use crate::output::Output;

/// Print the number of moves, 2^N - 1
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi count 64
  hanoi count 1,000,000 --backend num-bigint -o count.txt"
)]
pub(crate) struct Count {
    /// The number of disks, 0 to 200,000,000
    #[arg(value_name = "N", value_parser = up_to(MAX_DISKS, "use fewer disks"))]
    disks: u32,
    /// How to compute it [default: the fastest for N]
    #[arg(long, value_parser = one_of(Backend::ALL.iter().copied(), Backend::name), ignore_case = true)]
    backend: Option<Backend>,
    #[command(flatten)]
    output: Output,
}

impl Count {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let Self { disks, .. } = self;
        let fastest = Backend::fastest_for(disks);
        let backend = self.backend.unwrap_or(fastest);
        if disks > backend.max_disks() {
            let refusal = hanoi_count::Error::TooManyDisks { backend, disks };
            bail!("{refusal}; use --backend {}, or leave the flag out", fastest.name());
        }
        let output = self.output.open()?;
        output.write_all((backend.decimal(disks)? + "\n").as_bytes())
    }
}
