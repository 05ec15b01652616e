use std::io::Write;

use anyhow::ensure;
use hanoi_count::{Backend, Error, MAX_DISKS, Method};
use hanoi_plan::{MAX_COUNTED_DISKS, fewest_moves};

use crate::arguments::{self, one_of, up_to};
use crate::output::Output;
use crate::progress;
use crate::summary::summary;
use crate::terminal::note_on_pegs;

/// The library that `--method` uses unless another is named: the quickest at most sizes.
const DEFAULT_LIBRARY: Backend = Backend::DashuInt;

/// Print the number of moves, 2^N - 1
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi count 64
  hanoi count 1,000,000 --backend num-bigint -o count.txt
  hanoi count 100,000 --backend ibig --method recurrence --summary
  hanoi count 136,279,841 --summary
  hanoi count 64 --pegs 4"
)]
pub(crate) struct Count {
    /// The number of disks: up to 200,000,000, or 1,000,000 on more than three pegs
    #[arg(value_name = "N", value_parser = up_to(MAX_DISKS, "beyond it, use the formula 2^N - 1, which has about 0.30103 N digits"))]
    disks: u32,
    /// How to compute it [default: the fastest for N, or dashu-int with --method]
    #[arg(long, value_parser = one_of(Backend::ALL.iter().copied(), Backend::name), ignore_case = true)]
    backend: Option<Backend>,
    /// How a big-number library gets there: (1 << N) - 1, c = 2c + 1 for each disk, or by squaring [default: shift]
    #[arg(long, value_parser = one_of(Method::ALL.iter().copied(), Method::name), ignore_case = true)]
    method: Option<Method>,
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
        if self.summary {
            output.write_all(summary(&digits).as_bytes())?;
        } else {
            // Appending the line's end could take as much memory again as the digits.
            output.write(digits.len() as u128 + 1, |to| Ok(writeln!(to, "{digits}")?))?;
        }
        note_on_pegs(self.pegs);
        Ok(())
    }

    fn more_pegs(&self) -> Option<usize> {
        self.pegs.filter(|&pegs| pegs > 3)
    }

    fn backend(&self) -> Backend {
        match (self.backend, self.method) {
            (Some(backend), _) => backend,
            (None, Some(_)) => DEFAULT_LIBRARY,
            (None, None) => Backend::fastest_for(self.disks),
        }
    }

    fn check_limits(&self) -> anyhow::Result<()> {
        let (disks, backend) = (self.disks, self.backend());
        if self.more_pegs().is_some() {
            ensure!(
                self.backend.is_none() && self.method.is_none(),
                "the back ends compute 2^N - 1, for three pegs; leave out --backend and --method"
            );
            ensure!(
                disks <= MAX_COUNTED_DISKS,
                "{disks} is too large: on more than three pegs the limit is {MAX_COUNTED_DISKS}; three pegs go further"
            );
        }
        if let Some(method) = self.method {
            check_method(method, backend, disks)?;
        }
        ensure!(
            disks <= backend.max_disks(),
            "{}; use --backend {}, or leave the flag out",
            Error::TooManyDisks { backend, disks },
            Backend::fastest_for(disks).name()
        );
        Ok(())
    }

    fn digits(&self) -> anyhow::Result<String> {
        Ok(match (self.more_pegs(), self.method) {
            (Some(pegs), _) => fewest_moves(self.disks, pegs)?.to_string(),
            (None, Some(method)) => self.backend().compute_by(method, self.disks)?.to_decimal()?,
            (None, None) => self.backend().decimal(self.disks)?,
        })
    }
}

fn check_method(method: Method, backend: Backend, disks: u32) -> anyhow::Result<()> {
    let libraries = Backend::ALL.iter().filter(|backend| backend.is_library());
    ensure!(
        backend.is_library(),
        "{}; --method is for {}",
        Error::TakesNoMethod(backend),
        libraries.map(|library| library.name()).collect::<Vec<_>>().join(", ")
    );
    let instead = match Method::ALL.iter().find(|other| disks <= other.max_disks()) {
        Some(other) => format!("use --method {}", other.name()),
        None => "leave out --method and --backend".into(),
    };
    ensure!(
        disks <= method.max_disks(),
        "{}; {instead}",
        Error::TooManyDisksForMethod { method, disks }
    );
    Ok(())
}
