mod text;

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Context;
use hanoi_check::{MAX_DISKS, Report, Verdict, check_as};
use serde_json::json;

use super::exit_code;
use crate::arguments::{self, Route, Saved, Written, up_to};
use crate::output::{print, shown};

/// Replay a list of moves, and say what is wrong with it
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi check 3 moves.txt
  echo 3 | python3 hanoi.py | hanoi check 3
  hanoi check 4 moves.txt --labels 012 --to 2 --json
  hanoi check 3 moves.txt --pattern '{to} gets disk {disk} of {from}' --names oak,elm,ash"
)]
pub(crate) struct Check {
    /// The number of disks, 0 to 1,000
    #[arg(value_name = "N", value_parser = up_to(MAX_DISKS, "`hanoi count` gives the count for more"))]
    disks: u16,
    /// The moves, in any usual notation [default: standard input]
    file: Option<PathBuf>,
    #[command(flatten)]
    route: Route,
    /// The number of pegs, 3 to 9
    #[arg(long, value_name = "P", default_value = "3", value_parser = arguments::pegs)]
    pegs: usize,
    #[command(flatten)]
    written: Written,
    #[command(flatten)]
    saved: Saved,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let puzzle = self.route.puzzle(self.disks, self.pegs)?;
        let (encoding, notation) = (self.saved.encoding, self.written.notation());
        let report = match self.file.filter(|path| path.as_os_str() != "-") {
            Some(path) => {
                let checked = File::open(&path)
                    .map_err(Into::into)
                    .and_then(|file| check_as(encoding.decode(file), puzzle, &notation));
                checked.with_context(|| format!("cannot check {}", shown(&path)))?
            }
            None => {
                if io::stdin().is_terminal() {
                    eprintln!(
                        "Type or paste the moves, then press Ctrl-D (on Windows, Ctrl-Z and Enter)."
                    );
                }
                check_as(encoding.decode(io::stdin().lock()), puzzle, &notation)?
            }
        };
        print(if self.json { as_json(&report) } else { text::describe(&report)? })?;
        Ok(exit_code(report.verdict == Verdict::Optimal))
    }
}

fn as_json(report: &Report) -> String {
    let fields = json!({
        "verdict": report.verdict.id(),
        "moves": report.moves,
        "first_bad_move": report.illegal.as_ref().map(|bad| bad.number),
        "causes": report.causes().into_iter().map(|cause| cause.id()).collect::<Vec<_>>(),
        "fewest": report.fewest.to_string(),
        "notes": report.notes,
    });
    format!("{fields}\n")
}
