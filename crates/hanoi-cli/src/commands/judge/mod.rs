mod text;

use std::ffi::OsString;
use std::sync::Arc;
use std::time::Duration;

use hanoi_input::whole_number;
use hanoi_judge::{Judgement, Language, Limits, Problem, Runner, Verdict};
use serde_json::json;

use super::Outcome;
use crate::output::print;
use crate::{SUPERVISE, arguments, interrupt, progress};

/// Run a program on every case of a judge's problem
///
/// The program runs directly, not through a shell, and with all your rights: this is no sandbox.
#[derive(clap::Args)]
#[command(
    allow_negative_numbers = true,
    after_help = "Examples:
  hanoi judge boj-1914 -- python3 solution.py
  hanoi judge boj-11729 --time-limit 2.5 -- ./solution"
)]
pub(crate) struct Judge {
    /// The judge's problem
    #[arg(value_parser = arguments::problem(), ignore_case = true)]
    problem: Problem,
    /// Seconds for each case, in place of the problem's limit and any language's extra
    #[arg(long, value_name = "S", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Megabytes for each case, likewise
    #[arg(long, value_name = "MB", value_parser = |text: &str| whole_number(text, 1..=1_u64 << 30))]
    memory_limit: Option<u64>,
    /// Print the verdict as JSON
    #[arg(long)]
    json: bool,
    /// The program, and its arguments
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let number = hanoi_input::digits_of(text).unwrap_or(text.into()).parse().ok();
    let limit = number.and_then(|number| Duration::try_from_secs_f64(number).ok());
    limit
        .filter(|limit| !limit.is_zero())
        .ok_or("expected a positive number of seconds, such as 2 or 0.5")
}

impl Judge {
    pub(crate) fn run(self) -> anyhow::Result<Outcome> {
        let myself = std::env::current_exe()?;
        let runner = Arc::new(Runner::new(myself.clone(), SUPERVISE));
        let interrupted = Arc::clone(&runner);
        interrupt::clean_up_first(move || interrupted.shut_down())?;

        let bar = progress::bar(
            self.problem.cases().len() as u64,
            "{spinner} {pos} of {len} cases passed {wide_bar}",
        );
        bar.enable_steady_tick(Duration::from_millis(100));
        let judge = hanoi_judge::Judge::new(&runner, self.problem, &self.command, self.limits());
        let judgement = judge.judge(|| bar.inc(1))?;
        bar.finish_and_clear();

        print(if self.json {
            as_json(&judgement)
        } else if judgement.verdict == Verdict::Accepted {
            let ours = [myself.into(), "answer".into(), self.problem.name().into()];
            let our_run = runner.run(&ours, &judgement.run.input, self.problem.limits(None))?;
            self.describe_success(&judgement, our_run.time)
        } else {
            self.describe_failure(&judgement)
        })?;
        Ok(Outcome::of(judgement.verdict == Verdict::Accepted))
    }

    fn limits(&self) -> Limits {
        let mut limits = self.problem.limits(Language::of(&self.command));
        limits.time = self.time_limit.unwrap_or(limits.time);
        limits.megabytes = self.memory_limit.unwrap_or(limits.megabytes);
        limits
    }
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
