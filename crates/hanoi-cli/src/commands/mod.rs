//! One file for each subcommand.

mod answer;
mod at;
mod check;
mod compare;
mod completions;
mod count;
mod judge;
mod path;
mod show;
mod solve;
mod trace;

use std::process::ExitCode;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    Compare(compare::Compare),
    Solve(solve::Solve),
    Count(count::Count),
    At(at::At),
    Path(path::Path),
    Trace(trace::Trace),
    Show(show::Show),
    Answer(answer::Answer),
    Check(check::Check),
    Judge(judge::Judge),
    Completions(completions::Completions),
}

fn exit_code(is_right: bool) -> ExitCode {
    if is_right { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        match self {
            Self::Compare(command) => return command.run(),
            Self::Check(command) => return command.run(),
            Self::Judge(command) => return command.run(),
            Self::Solve(command) => command.run()?,
            Self::Count(command) => command.run()?,
            Self::At(command) => command.run()?,
            Self::Path(command) => command.run()?,
            Self::Trace(command) => command.run()?,
            Self::Show(command) => command.run()?,
            Self::Answer(command) => command.run()?,
            Self::Completions(command) => command.run()?,
        }
        Ok(ExitCode::SUCCESS)
    }
}
