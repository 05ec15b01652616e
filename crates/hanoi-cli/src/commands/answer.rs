use std::io::{self, IsTerminal};

use anyhow::Context;
use hanoi_judge::{Error, Problem};
use hanoi_output::Destination;

use crate::arguments::{self, Saved};
use crate::output::forgive_closed_pipe;

/// Print a judge's expected output for the input on standard input
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 100 | hanoi answer boj-1914
  hanoi answer cses-2165 < input.txt")]
pub(crate) struct Answer {
    /// The judge's problem
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    #[command(flatten)]
    saved: Saved,
}

impl Answer {
    pub(crate) fn run(self) -> anyhow::Result<()> {
        let destination = &mut Destination::stdout();
        let answered = if io::stdin().is_terminal() {
            self.problem.answer(self.typed_input().map_err(Error::Read)?.as_bytes(), destination)
        } else {
            self.problem.answer(self.saved.encoding.decode(io::stdin().lock()), destination)
        };
        match answered {
            Err(Error::Write(error)) => {
                forgive_closed_pipe(Err(error)).context("cannot write to standard output")
            }
            other => Ok(other?),
        }
    }

    /// A person expects the answer on pressing Enter, with no end-of-file key.
    fn typed_input(&self) -> io::Result<String> {
        crate::terminal::note(&format!("{}. (A blank line ends it.)", self.problem.summary()));
        let mut typed = String::new();
        while !self.problem.is_complete(&typed) && io::stdin().read_line(&mut typed)? > 0 {}
        Ok(typed)
    }
}
