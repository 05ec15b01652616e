//! A race as a whole program, with its command line.

use std::io::{self, Write};
use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use hanoi_core::escaped;
use hanoi_measure::report::{self, charts};
use hanoi_measure::{Measurement, callgrind, page};
use hanoi_output::Replacement;
use lexopt::{Arg, ValueExt};

use crate::memory::without_counting;
use crate::{Error, Race};

const USAGE: &str =
    "the arguments are [--markdown] [--svg FILE.svg], or NAME N to run one entrant once";

#[derive(Default)]
struct Arguments {
    is_markdown: bool,
    svg: Option<PathBuf>,
    operands: Vec<String>,
}

impl Race {
    /// Runs the race, and prints each entrant's time, its memory and, if valgrind is installed, its instructions.
    ///
    /// It reads the command line. `--markdown` prints Markdown, and `--svg FILE` draws a chart.
    /// A name and a number of disks run that entrant [once](Self::run_once), for a profiler.
    /// The exit code is 1 for a wrong solver, and 2 for any other error.
    pub fn main(self) -> ExitCode {
        let Err(error) = self.run_as_asked() else { return ExitCode::SUCCESS };
        eprintln!("error: {}", escaped(&format!("{error:#}")));
        let is_wrong = matches!(error.downcast_ref(), Some(Error::Wrong { .. }));
        ExitCode::from(if is_wrong { 1 } else { 2 })
    }

    fn run_as_asked(mut self) -> Result<()> {
        let arguments = Arguments::read()?;
        match &arguments.operands[..] {
            [] => self.report(&arguments),
            [name, disks] => {
                self.sizes = vec![disks.parse().context("N must be a number of disks")?];
                Ok(without_counting(|| self.run_once(name))?)
            }
            _ => bail!(USAGE),
        }
    }

    fn report(&self, arguments: &Arguments) -> Result<()> {
        if let Some(path) = &arguments.svg {
            Replacement::check_ending(path, "svg")
                .with_context(|| format!("--svg would overwrite {}", path.display()))?;
        }
        let mut results = without_counting(|| self.run())?;
        let largest = results.all().sizes().pop();
        for row in results.rows.iter_mut().filter(|row| Some(row.case.n) == largest) {
            self.add_costs(row)?;
        }
        if results.rows.iter().all(|row| row.counts.instructions.is_none()) {
            eprintln!("Instructions are counted by valgrind, which could not be run here.");
        }

        let blocks = report::page(&results);
        let text =
            if arguments.is_markdown { page::markdown(&blocks, "") } else { page::text(&blocks) };
        io::stdout().write_all(text.as_bytes())?;
        if let Some(path) = &arguments.svg {
            let job =
                if self.prints { "Printing the moves into memory" } else { "Finding the moves" };
            let chart = charts::of_race(job, &results).context("there is nothing to draw")?;
            fs::write(path, chart.svg())
                .with_context(|| format!("cannot write to {}", path.display()))?;
        }
        Ok(())
    }

    fn add_costs(&self, Measurement { case, counts, .. }: &mut Measurement) -> Result<()> {
        let solvers = self.all_solvers()?;
        let solver = solvers.iter().find(|it| it.name == case.name);
        if let Some(memory) = solver.and_then(|it| it.work.memory(case.n as u16)) {
            counts.stack_bytes = Some(memory.stack_bytes);
            counts.heap_bytes = Some(memory.heap_bytes);
            counts.allocations = Some(memory.allocations);
            let instructions = instructions_a_move(&case.name).zip(case.moves);
            counts.instructions = instructions.map(|(each, moves)| (each * moves as f64) as u64);
        }
        Ok(())
    }
}

/// Runs this program twice under valgrind. The sixteenth disk adds 2^15 moves, and nothing else.
fn instructions_a_move(name: &str) -> Option<f64> {
    let log = |disks| {
        let output =
            callgrind::command().arg(env::current_exe().ok()?).args(["--", name, disks]).output();
        String::from_utf8(output.ok()?.stderr).ok()
    };
    let added = callgrind::difference(&log("15")?, &log("16")?)?;
    Some(added.instructions as f64 / f64::from(1 << 15))
}

impl Arguments {
    fn read() -> Result<Self> {
        let (mut arguments, mut parser) = (Self::default(), lexopt::Parser::from_env());
        while let Some(argument) = parser.next()? {
            match argument {
                Arg::Long("markdown") => arguments.is_markdown = true,
                Arg::Long("svg") => arguments.svg = Some(parser.value()?.into()),
                Arg::Value(operand) => arguments.operands.push(operand.string()?),
                _ => bail!(USAGE),
            }
        }
        Ok(arguments)
    }
}
