//! The `hanoi` command.

mod advice;
mod arguments;
mod commands;
mod interrupt;
mod listing;
mod output;
mod programs;
mod progress;
mod shell;
mod summary;
mod terminal;

use std::ffi::OsString;
use std::process::ExitCode;

use anyhow::Context;
use clap::Parser;
use commands::Command;

const BAD_INPUT: u8 = 2;
/// How `judge` and `compare` start this same binary as their helper. It is no part of the command's contract.
const SUPERVISE: &str = "--internal-supervisor";

/// Tower of Hanoi solvers, side by side.
#[derive(Parser)]
#[command(
    name = "hanoi",
    version,
    after_help = "Examples:
  hanoi compare
  hanoi solve 3
  echo 100 | hanoi answer boj-1914"
)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

fn main() -> ExitCode {
    run().unwrap_or_else(|error| {
        terminal::note(&format!("error: {error:#}"));
        ExitCode::from(BAD_INPUT)
    })
}

fn run() -> anyhow::Result<ExitCode> {
    if std::env::args_os().nth(1).is_some_and(|first| first == SUPERVISE) {
        hanoi_judge::supervise()?;
        return Ok(ExitCode::SUCCESS);
    }
    match Cli::try_parse_from(arguments()) {
        Ok(cli) => cli.command.run(),
        Err(help) if !help.use_stderr() => {
            let printed = output::forgive_closed_pipe(help.print().map_err(Into::into));
            printed.context("cannot write to standard output").map(|()| ExitCode::SUCCESS)
        }
        Err(error) => {
            // clap quotes the argument that it rejects, so let it complain about an escaped copy.
            let escaped =
                arguments().into_iter().map(|arg| hanoi_core::escaped(&arg.to_string_lossy()));
            Cli::try_parse_from(escaped).err().unwrap_or(error).exit()
        }
    }
}

/// The command line, in which `hanoi 20` is short for `hanoi solve 20`.
fn arguments() -> Vec<OsString> {
    // Windows leaves it to the program to expand `class/*.py`.
    let mut arguments = Vec::from_iter(wild::args_os());
    let is_a_number = |word: &OsString| hanoi_core::digits_of(&word.to_string_lossy()).is_ok();
    if arguments.get(1).is_some_and(is_a_number) {
        arguments.insert(1, "solve".into());
    }
    arguments
}
