//! A judgement, in words.

use std::ffi::OsString;

use hanoi_core::excerpt;
use hanoi_judge::{CompileError, Difference, Judgement, Problem, Run, Verdict};

use super::Judged;
use super::hint::{self, DRIVER};
use crate::advice::causes;
use crate::programs;
use crate::shell::Shell;
use crate::terminal::{counted, duration, megabytes, quoted, wrapped};

pub(super) const UNMEASURED: &str = ", but memory was not measured or limited";

pub(super) fn compile_error(error: &CompileError, problem: Problem) -> String {
    let text = format!(
        "{}: the first message is\n{}",
        Verdict::CompileError.id(),
        quoted(error.message.lines())
    );
    let lacks_main = ["`main", "'main", "_main"].iter().any(|name| error.message.contains(name));
    if problem == Problem::Programmers12946 && lacks_main {
        text + "\n" + &wrapped(DRIVER, "")
    } else {
        text
    }
}

impl Judged {
    pub(super) fn success(&self) -> String {
        let Judgement { run, passed, .. } = &self.judgement;
        let memory = match run.peak_bytes {
            Some(bytes) => format!("{} of {} MB", megabytes(bytes), self.limits.megabytes),
            None => "not measured on this system".into(),
        };
        format!(
            "{}\n\nThe slowest was input {}:\n  time    {} of {} s\n  memory  {memory}\n{}",
            accepted(*passed, run.peak_bytes),
            name_of(&run.input),
            duration(run.time),
            self.limits.time.as_secs_f64(),
            self.extra(),
        )
    }

    pub(super) fn failure(&self) -> String {
        let Judgement { verdict, passed, run, difference, findings, illegal, .. } = &self.judgement;
        let (input, passed, language) =
            (name_of(&run.input), counted(passed, "case"), self.program.language());
        let mut text = format!("{} on input {input}, after {passed} passed.\n", verdict.id());
        if *verdict != Verdict::WrongAnswer {
            let output = state_of_output(run, difference.as_ref());
            let reason = programs::why_the_run_failed(*verdict, run, self.limits);
            text += &wrapped(&format!("{reason} {output}"), "");
        }
        let is_to_blame = |difference: &&Difference| {
            *verdict == Verdict::WrongAnswer || !difference.is_unfinished
        };
        if let Some(Difference { line, expected, actual, .. }) =
            difference.as_ref().filter(is_to_blame)
        {
            let [expected, actual] = [expected, actual].map(|line| match line.as_deref() {
                None => "(the end of the output)",
                Some("") => "(a blank line)",
                Some(line) => line,
            });
            text += &format!("  line {line}\n  expected: {expected}\n  actual:   {actual}\n");
        }
        if let Some(bad) = illegal.as_ref().filter(|_| *verdict != Verdict::WrongAnswer) {
            text += &wrapped(&format!("Move {} is illegal: {}.", bad.number, bad.reason), "");
        }
        if *verdict == Verdict::RuntimeError {
            let lines = programs::stderr_excerpt(&self.program, run);
            if !lines.is_empty() {
                text += &format!(
                    "\nIts standard error says:\n{}",
                    quoted(lines.iter().map(String::as_str))
                );
            }
        }
        let findings = Vec::from_iter(findings.iter().map(|it| (it.cause, it.detail)));
        text += &causes::paragraphs(&findings, language);
        if let Some(hint) = hint::of(&self.judgement, self.problem, &self.program, self.limits) {
            text += &format!("\n{}", wrapped(&hint, ""));
        }
        if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            text += &self.extra();
        }
        text + &self.reproduction()
    }

    fn extra(&self) -> String {
        let Some(extra) = self.problem.extra_in_words(self.program.language()) else {
            return String::new();
        };
        let has_own_limit = self.limits != self.problem.limits(self.program.language());
        let overridden = if has_own_limit { ", where no flag sets the limit" } else { "" };
        format!("\n{}", wrapped(&format!("On Baekjoon, {extra}{overridden}."), ""))
    }

    fn reproduction(&self) -> String {
        let shell = Shell::NATIVE;
        let line = |words: &[OsString]| {
            shell.command(&Vec::from_iter(words.iter().map(|it| it.to_string_lossy())))
        };
        let Some((run, builds)) = self.program.by_hand().split_last() else { return String::new() };
        let builds: String = builds.iter().map(|build| format!("  {}\n", line(build))).collect();
        let input = shell.printing(&Vec::from_iter(self.judgement.run.input.lines()));
        let place = if shell == Shell::Windows { ", in PowerShell" } else { "" };
        format!("\nTo see it yourself{place}:\n{builds}  {input} | {}\n", line(run))
    }
}

fn accepted(passed: usize, peak_bytes: Option<u64>) -> String {
    let caveat = if peak_bytes.is_none() { UNMEASURED } else { "" };
    format!("accepted: all {passed} cases passed{caveat}.")
}

fn name_of(input: &str) -> String {
    excerpt(&input.trim_end().replace('\n', " / "))
}

fn state_of_output(run: &Run, difference: Option<&Difference>) -> &'static str {
    match difference {
        None => "Its output was right.",
        Some(_) if run.output.is_empty() => "It had printed nothing.",
        Some(difference) if difference.is_unfinished => "Its output so far was right.",
        Some(_) => "Its output was already wrong:",
    }
}

#[cfg(test)]
mod tests {
    use super::accepted;

    #[test]
    fn the_verdict_says_if_memory_was_not_measured() {
        assert_eq!(accepted(16, Some(1)), "accepted: all 16 cases passed.");
        assert!(accepted(16, None).contains("passed, but memory was not measured"));
    }
}
