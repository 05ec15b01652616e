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

pub(crate) enum Outcome {
    Done,
    WrongAnswer,
}

impl Outcome {
    fn of(is_right: bool) -> Self {
        if is_right { Self::Done } else { Self::WrongAnswer }
    }
}

impl Command {
    pub(crate) fn run(self) -> anyhow::Result<Outcome> {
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
        Ok(Outcome::Done)
    }
}
