mod text;

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::{anyhow, bail};
use hanoi_input::whole_number;
use hanoi_judge::{CompileError, Error, Judgement, Language, Problem, Program, Runner, Verdict};
use serde_json::json;

use super::Outcome;
use crate::output::{print, shown};
use crate::{arguments, programs, progress};
use text::Telling;

const ONE_FILE: &str = "hint: a command goes after `--`, without quotes: -- python3 main.py";

/// Run a program on every case of a judge's problem
///
/// The program runs directly, not through a shell, and with all your rights: this is no sandbox.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi judge 1914 main.cpp
  hanoi judge programmers-12946 solution.py
  hanoi judge boj-11729 --time-limit 2.5 -- ./solution"
)]
pub(crate) struct Judge {
    /// The judge's problem, or just its number
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// A source file in C, C++, Rust, Java, Python or JavaScript
    #[arg(required_unless_present = "command", conflicts_with = "command")]
    file: Vec<PathBuf>,
    /// Seconds for each case, in place of the problem's limit and any language's extra
    #[arg(long, value_name = "S", value_parser = arguments::seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for each case, likewise
    #[arg(long, value_name = "MB", value_parser = |text: &str| whole_number(text, 1..=1_u64 << 30))]
    memory_limit: Option<u64>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// In place of a file: a command, and its arguments
    #[arg(last = true)]
    command: Vec<OsString>,
}

impl Judge {
    pub(crate) fn run(self) -> anyhow::Result<Outcome> {
        let runner = programs::runner()?;
        let is_a_line = |file: &PathBuf| file.to_string_lossy().contains(' ') && !file.exists();
        let program = match &self.file[..] {
            [] => Ok(Program::of_command(self.command.clone())),
            [file] if is_a_line(file) => {
                bail!("cannot read {}: there is no such file\n{ONE_FILE}", shown(file))
            }
            [file] => programs::prepare(&runner, &[file.into()], Some(self.problem))?,
            [..] => bail!("only one file can be judged\n{ONE_FILE}"),
        };
        match program {
            Ok(program) => self.judge(&runner, &program).map_err(|error| self.with_hint(error)),
            Err(error) => {
                print(if self.json {
                    compile_error_as_json(&error)
                } else {
                    text::compile_error(&error, self.problem)
                })?;
                Ok(Outcome::WrongAnswer)
            }
        }
    }

    fn judge(&self, runner: &Runner, program: &Program) -> anyhow::Result<Outcome> {
        let mut limits = self.problem.limits(program.language());
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.megabytes = self.memory_limit.unwrap_or(limits.megabytes);
        let cases = self.problem.cases().len() as u64;
        let bar = progress::bar(cases, "{spinner} {pos} of {len} cases passed {wide_bar}");
        bar.tick();
        let judge = hanoi_judge::Judge::new(runner, self.problem, program.command(), limits);
        let judgement = &judge.judge(|| bar.inc(1))?;
        bar.finish_and_clear();

        let has_own_limit = self.time_limit.is_some() || self.memory_limit.is_some();
        let telling = Telling { problem: self.problem, program, limits, has_own_limit, judgement };
        print(if self.json {
            as_json(judgement)
        } else if judgement.verdict == Verdict::Accepted {
            let ours = programs::ourselves(&["answer", self.problem.name()])?;
            telling
                .success(runner.run(&ours, &judgement.run.input, self.problem.limits(None))?.time)
        } else {
            telling.failure()
        })?;
        Ok(Outcome::of(judgement.verdict == Verdict::Accepted))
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
            _ if has_spaces => anyhow!(
                "{error}\nhint: no shell reads the command, so give its words without quotes around them"
            ),
            Some(_) => anyhow!(
                "{error}\nhint: a source file needs no `--`: hanoi judge {problem} {}",
                shown(first.as_ref())
            ),
            None => error,
        }
    }
}

fn compile_error_as_json(error: &CompileError) -> String {
    let fields = json!({
        "verdict": Verdict::CompileError.id(),
        "input": null,
        "causes": [],
        "passed": 0,
        "seconds": 0.0,
        "peak_bytes": null,
        "message": error.message,
    });
    format!("{fields}\n")
}

fn as_json(Judgement { verdict, run, findings, passed, .. }: &Judgement) -> String {
    let fields = json!({
        "verdict": verdict.id(),
        "input": (*verdict != Verdict::Accepted).then_some(&run.input),
        "causes": findings.iter().map(|finding| finding.cause.id()).collect::<Vec<_>>(),
        "passed": passed,
        "seconds": run.time.as_secs_f64(),
        "peak_bytes": run.peak_bytes,
    });
    format!("{fields}\n")
}
