//! A judgement, in words.

use std::time::Duration;

use hanoi_input::{escaped, excerpt};
use hanoi_judge::{Difference, Judgement, Language, Run, Verdict};

use super::Judge;
use crate::terminal::{advice, counted, duration, wrapped};

const STDERR_LINES: usize = 8;
const STDERR_LINE_BYTES: usize = 300;
/// What runtimes say when recursion goes too deep. C says nothing, and gets SIGSEGV.
const STACK_OVERFLOW_SIGNS: [&str; 6] = [
    "RecursionError",
    "StackOverflow",
    "stack overflow",
    "overflowed its stack",
    "call stack size",
    "SIGSEGV",
];

impl Judge {
    pub(super) fn describe_success(
        &self,
        Judgement { run, passed, .. }: &Judgement,
        ours: Duration,
    ) -> String {
        let limits = self.limits();
        let memory = match run.peak_bytes {
            Some(bytes) => {
                format!("{:.1} MB of {} MB", bytes as f64 / f64::from(1 << 20), limits.megabytes)
            }
            None => "not measured on this system, and so not limited".into(),
        };
        format!(
            "accepted: all {passed} cases passed.\n\nThe slowest was input {}:\n  time    {} of {} s (`hanoi answer` takes {})\n  memory  {memory}\n{}",
            name_of(&run.input),
            duration(run.time.as_secs_f64()),
            limits.time.as_secs_f64(),
            duration(ours.as_secs_f64()),
            self.allowance(),
        )
    }

    pub(super) fn describe_failure(&self, judgement: &Judgement) -> String {
        let Judgement { verdict, passed, run, difference, findings, .. } = judgement;
        let mut text = format!(
            "{} on input {}, after {} passed.\n",
            verdict.id(),
            name_of(&run.input),
            counted(passed, "case")
        );
        if *verdict != Verdict::WrongAnswer {
            text += &wrapped(
                &format!(
                    "{} {}",
                    self.conduct(*verdict, run),
                    state_of_output(run, difference.as_ref())
                ),
                "",
            );
        }
        if let Some(difference) = difference
            .as_ref()
            .filter(|difference| *verdict == Verdict::WrongAnswer || !difference.is_unfinished)
        {
            let [expected, actual] =
                [&difference.expected, &difference.actual].map(|line| match line.as_deref() {
                    None => "(the end of the output)",
                    Some("") => "(a blank line)",
                    Some(line) => line,
                });
            text += &format!(
                "  line {}\n  expected: {expected}\n  actual:   {actual}\n",
                difference.line
            );
        }
        if *verdict == Verdict::RuntimeError && !run.stderr_tail.trim().is_empty() {
            let lines: Vec<_> = run.stderr_tail.trim_end().lines().collect();
            text += "\nIts standard error ends:\n";
            text.extend(lines[lines.len().saturating_sub(STDERR_LINES)..].iter().map(|line| {
                format!(
                    "  {}\n",
                    escaped(
                        &line[..line.floor_char_boundary(STDERR_LINE_BYTES)].replace('\t', "  ")
                    )
                )
            }));
        }
        text.extend(findings.iter().map(|finding| advice(finding.cause, finding.detail)));
        if let Some(hint) = hint(judgement) {
            text += &format!("\n{}", wrapped(hint, ""));
        }
        if matches!(verdict, Verdict::TimeLimit | Verdict::MemoryLimit) {
            text += &self.allowance();
        }
        text + &format!("\nTo see it yourself:\n  {}\n", self.reproduction(&run.input))
    }

    fn conduct(&self, verdict: Verdict, run: &Run) -> String {
        let limits = self.limits();
        match verdict {
            Verdict::MemoryLimit => format!("It used more than {} MB.", limits.megabytes),
            Verdict::TimeLimit => {
                format!("It was still running after {} s.", limits.time.as_secs_f64())
            }
            Verdict::OutputLimit => {
                format!("It printed more than {} MB.", limits.output_bytes >> 20)
            }
            _ => format!("It ended with {}.", run.failure.as_deref().unwrap_or("a failure")),
        }
    }

    fn allowance(&self) -> String {
        let overridden = if self.time_limit.is_some() || self.memory_limit.is_some() {
            ", where no flag sets the limit"
        } else {
            ""
        };
        let sentence = |language: Language| {
            format!("\n{}", wrapped(&format!("{}{overridden}.", language.allowance()), ""))
        };
        Language::of(&self.command).map(sentence).unwrap_or_default()
    }

    /// A line for a POSIX shell.
    fn reproduction(&self, input: &str) -> String {
        let quoted =
            |word: &str| shlex::try_quote(&escaped(word)).map_or(String::new(), Into::into);
        let feed = match input.lines().collect::<Vec<_>>()[..] {
            [line] => format!("echo {line}"),
            ref lines @ [first, .., last] if is_a_range(lines) => format!("seq {first} {last}"),
            ref lines => format!(
                "printf '%s\\n' {}",
                lines.iter().map(|line| quoted(line)).collect::<Vec<_>>().join(" ")
            ),
        };
        let command: Vec<_> =
            self.command.iter().map(|word| quoted(&word.to_string_lossy())).collect();
        format!("{feed} | {}", command.join(" "))
    }
}

fn is_a_range(lines: &[&str]) -> bool {
    lines
        .array_windows()
        .all(|[one, next]| one.parse::<u64>().is_ok_and(|one| next.parse() == Ok(one + 1)))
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

fn hint(Judgement { verdict, run, difference, findings, .. }: &Judgement) -> Option<&'static str> {
    let says = |sign: &&str| {
        run.stderr_tail.contains(sign)
            || run.failure.as_ref().is_some_and(|failure| failure.contains(sign))
    };
    Some(match verdict {
        Verdict::TimeLimit => {
            "The usual reasons are a flush per line (println!, endl or System.out.println: use a buffer), \
             and counting the moves by recursing (use 2^n - 1)."
        }
        Verdict::MemoryLimit => {
            "The usual reason is storing every move; print each as it is made. A recursion with no base case can also fill the memory."
        }
        Verdict::OutputLimit if findings.is_empty() => {
            "Look for a loop or a recursion that never ends."
        }
        Verdict::RuntimeError if difference.is_none() => {
            "A judge also wants exit status 0. In C, write `int main` and `return 0`, not `void main`."
        }
        Verdict::RuntimeError if STACK_OVERFLOW_SIGNS.iter().any(says) => {
            "This looks like a stack overflow. Check that the recursion has a base case, that it returns there, and that each call gets n - 1."
        }
        _ => return None,
    })
}
