mod hint;
mod json;
mod table;
mod text;

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{anyhow, bail};
use hanoi_core::whole_number;
use hanoi_judge::{
    CompileError, Error, Judgement, Language, Limits, Problem, Program, Runner, Verdict,
};

use super::exit_code;
use crate::arguments::Saved;
use crate::output::{print, shown};
use crate::programs::NOT_JUDGED;
use crate::shell::Shell;
use crate::terminal::wrapped;
use crate::{arguments, programs, progress};
use table::Row;

const COMMAND_HINT: &str = "hint: a command goes after `--`, without quotes: -- python3 main.py";

/// Run a program on every case of a judge's problem
///
/// On Linux with Landlock, a source file may write only in its own temporary folder. This is no
/// full sandbox: it can still read your files and use the network, and a command has all your rights.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi judge 1914 main.cpp
  hanoi judge programmers-12946 solution.py
  hanoi judge 11729 class/*.py
  hanoi judge boj-11729 --time-limit 2.5 -- ./solution"
)]
pub(crate) struct Judge {
    /// The judge's problem, or just its number
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// A source file in C, C++, Rust, Java, Python or JavaScript; several get one table
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Vec<PathBuf>,
    /// Seconds for each case, in place of the problem's limit and any language's extra
    #[arg(long, value_name = "S", value_parser = arguments::seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for each case, likewise
    #[arg(long, value_name = "MB", value_parser = |text: &str| whole_number(text, 1..=1_u64 << 30))]
    memory_limit: Option<u64>,
    #[command(flatten)]
    saved: Saved,
    /// Print the verdict as JSON, one line for each file
    #[arg(long)]
    json: bool,
    /// In place of a file: a command, and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

/// One program, and how it fared.
type Attempt = Result<Judged, CompileError>;

struct Judged {
    problem: Problem,
    program: Program,
    limits: Limits,
    judgement: Judgement,
}

fn verdict_of(attempt: &Attempt) -> Verdict {
    attempt.as_ref().map_or(Verdict::CompileError, |judged| judged.judgement.verdict)
}

impl Judge {
    pub(crate) fn run(self) -> anyhow::Result<ExitCode> {
        let runner = programs::runner()?;
        // In `judge 1914 python3 main.py`, the first word is meant as a command.
        let is_a_command = |first: &Path| match self.file.len() {
            1 => first.to_string_lossy().contains(' '),
            _ => Language::of_source(first).is_none(),
        };
        match &self.file[..] {
            [first, ..] if !first.exists() && is_a_command(first) => {
                bail!("cannot read {}: there is no such file\n{COMMAND_HINT}", shown(first))
            }
            [] => self.judge_one(&runner, None),
            [file] => self.judge_one(&runner, Some(file)),
            files => self.judge_several(&runner, files),
        }
    }

    fn judge_one(&self, runner: &Runner, file: Option<&Path>) -> anyhow::Result<ExitCode> {
        let attempt = self.attempt(runner, file);
        if self.json && attempt.is_err() {
            print(json::line(attempt.as_ref(), file))?;
        }
        let attempt = attempt.map_err(|error| self.with_hint(error).context(NOT_JUDGED))?;
        let is_accepted = verdict_of(&attempt) == Verdict::Accepted;
        print(match &attempt {
            _ if self.json => json::line(Ok(&attempt), file),
            Ok(judged) if is_accepted => judged.success(),
            _ => self.failure(&attempt),
        })?;
        Ok(exit_code(is_accepted))
    }

    /// Each failure is described as it comes, and the table comes last.
    fn judge_several(&self, runner: &Runner, files: &[PathBuf]) -> anyhow::Result<ExitCode> {
        let mut rows = Vec::new();
        for file in files {
            let attempt = self.attempt(runner, Some(file));
            let row = Row::new(file, attempt.as_ref().ok());
            if self.json {
                print(json::line(attempt.as_ref(), Some(file)))?;
            } else if !row.is_accepted() {
                let failure = match &attempt {
                    Ok(attempt) => self.failure(attempt),
                    Err(error) => wrapped(&format!("{NOT_JUDGED}: {error:#}"), ""),
                };
                print(format!("== {} ==\n{failure}\n", shown(file)))?;
            }
            rows.push(row);
        }
        if !self.json {
            print(table::of(&rows))?;
        }
        Ok(exit_code(rows.iter().all(Row::is_accepted)))
    }

    /// Without a file, it is the command that is judged.
    fn attempt(&self, runner: &Runner, file: Option<&Path>) -> anyhow::Result<Attempt> {
        let program = match file {
            Some(file) => {
                programs::prepare(runner, &[file.into()], self.saved.encoding, Some(self.problem))?
            }
            None => Ok(Program::of_command(self.command.clone())),
        };
        let program = match program {
            Ok(program) => program,
            Err(error) => return Ok(Err(error)),
        };
        let mut limits = self.problem.limits(program.language());
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.megabytes = self.memory_limit.unwrap_or(limits.megabytes);

        let cases = self.problem.cases().len() as u64;
        let bar = progress::bar(cases, "{spinner} {pos} of {len} cases passed {wide_bar}");
        bar.tick();
        let judge = hanoi_judge::Judge::new(runner, self.problem, &program, limits);
        let judgement = judge.judge(|| bar.inc(1))?;
        bar.finish_and_clear();
        Ok(Ok(Judged { problem: self.problem, program, limits, judgement }))
    }

    fn failure(&self, attempt: &Attempt) -> String {
        match attempt {
            Err(error) => text::compile_error(error, self.problem),
            Ok(judged) => judged.failure(),
        }
    }

    /// Adds what was probably meant by a command that cannot start.
    fn with_hint(&self, error: anyhow::Error) -> anyhow::Error {
        let Some(Error::Run { .. }) = error.downcast_ref() else { return error };
        let Some(first) = self.command.first() else {
            return anyhow!("{error}\n{}", programs::ENDINGS);
        };
        let has_spaces = first.to_string_lossy().contains(' ') && !PathBuf::from(first).exists();
        let problem = self.problem;
        match Language::of_source(first.as_ref()) {
            _ if has_spaces => anyhow!("{error}\n{COMMAND_HINT}"),
            Some(_) => anyhow!(
                "{error}\nhint: a source file needs no `--`: hanoi judge {problem} {}",
                Shell::NATIVE.word(&first.to_string_lossy())
            ),
            None => error,
        }
    }
}
