//! Trying a program on every case, up to the first that it fails.

use std::time::Duration;

use hanoi_check::{BadMove, Cause};
use hanoi_output::Destination;

use crate::diagnosis::{self, Evidence, Finding};
use crate::difference::normalised;
use crate::{Difference, Error, Limits, Problem, Program, Run, Runner};

/// One small case fits many causes, so this many larger ones are tried too, briefly.
const PROBES: usize = 3;
const PROBE_TIME: Duration = Duration::from_secs(2);

/// The first of these that applies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Verdict {
    /// It used too much memory.
    MemoryLimit,
    /// It ran too long.
    TimeLimit,
    /// It printed too much.
    OutputLimit,
    /// It did not end with status 0.
    RuntimeError,
    /// Its output is not the expected one.
    WrongAnswer,
    /// Nothing is wrong.
    Accepted,
    /// It could not be built, so none of the others can apply.
    CompileError,
}

impl Verdict {
    /// Its name in JSON.
    pub fn id(self) -> &'static str {
        self.into()
    }

    /// The verdict on a run that crashed or passed a limit, whatever it printed.
    pub fn of_failed_run(run: &Run, limits: Limits) -> Option<Self> {
        [
            (run.peak_bytes > Some(limits.megabytes << 20), Self::MemoryLimit),
            (run.time > limits.time, Self::TimeLimit),
            (run.output.len() as u64 > limits.output_bytes, Self::OutputLimit),
            (run.failure.is_some(), Self::RuntimeError),
        ]
        .into_iter()
        .find_map(|(applies, verdict)| applies.then_some(verdict))
    }
}

/// The verdict on a program, and the case that decided it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Judgement {
    /// The verdict.
    pub verdict: Verdict,
    /// How many cases passed.
    pub passed: usize,
    /// The case that failed; or the slowest, if all passed.
    pub run: Run,
    /// Where that case's output first goes wrong.
    pub difference: Option<Difference>,
    /// The causes that fit this case, those that passed, and a few larger ones.
    pub findings: Vec<Finding>,
    /// The first move in that case's output that breaks a rule.
    pub illegal: Option<BadMove>,
    /// The length of the right output for that case.
    pub expected_bytes: usize,
    /// The time of the slowest case that passed, if any did.
    pub slowest_pass: Option<Duration>,
}

/// Tests one program against one problem.
pub struct Judge<'a> {
    runner: &'a Runner,
    problem: Problem,
    program: &'a Program,
    limits: Limits,
}

impl<'a> Judge<'a> {
    /// The limits apply to each case.
    pub fn new(runner: &'a Runner, problem: Problem, program: &'a Program, limits: Limits) -> Self {
        Self { runner, problem, program, limits }
    }

    /// Runs the problem's cases in order, and calls `on_pass` after each that passes.
    pub fn judge(&self, mut on_pass: impl FnMut()) -> Result<Judgement, Error> {
        let cases = self.problem.cases();
        let mut slowest: Option<(Run, usize)> = None;
        for (passed, input) in cases.iter().enumerate() {
            let run = self.run(input, self.limits)?;
            let evidence = self.evidence(input, Some(&run))?;
            let (difference, expected_bytes) = (evidence.difference(), evidence.expected.len());
            let wrong_answer = difference.is_some().then_some(Verdict::WrongAnswer);
            let Some(verdict) = Verdict::of_failed_run(&run, self.limits).or(wrong_answer) else {
                slowest = slowest
                    .into_iter()
                    .chain([(run, expected_bytes)])
                    .max_by_key(|(run, _)| run.time);
                on_pass();
                continue;
            };
            // Output that was stopped while it was still right shows no mistake.
            let is_wrong = difference
                .as_ref()
                .is_some_and(|it| verdict == Verdict::WrongAnswer || !it.is_unfinished);
            let (mut findings, illegal) = if is_wrong {
                (
                    self.diagnose(&evidence, &cases[..passed], &cases[passed + 1..])?,
                    evidence.illegal_move(),
                )
            } else {
                (Vec::new(), None)
            };
            // A list left over from an earlier run has an end, so it does not explain endless output.
            if matches!(verdict, Verdict::TimeLimit | Verdict::OutputLimit) {
                findings.retain(|finding| finding.cause != Cause::RepeatedOutput);
            }
            let slowest_pass = slowest.map(|(run, _)| run.time);
            return Ok(Judgement {
                verdict,
                passed,
                run,
                difference,
                findings,
                illegal,
                expected_bytes,
                slowest_pass,
            });
        }
        let (run, expected_bytes) = slowest.expect("every problem has a first case");
        Ok(Judgement {
            verdict: Verdict::Accepted,
            passed: cases.len(),
            slowest_pass: Some(run.time),
            run,
            difference: None,
            findings: Vec::new(),
            illegal: None,
            expected_bytes,
        })
    }

    fn run(&self, input: &str, limits: Limits) -> Result<Run, Error> {
        self.runner.run(self.program.command(), self.program.folder(), input, limits)
    }

    /// Without a run, it is that of a case that passed.
    fn evidence(&self, input: &str, run: Option<&Run>) -> Result<Evidence, Error> {
        let mut right = Vec::new();
        self.problem.answer(input.as_bytes(), &mut Destination::writer(&mut right))?;
        let printed = run.map_or(&right, |run| &run.output);
        let [expected, actual] = [&right, printed].map(|text| normalised(self.problem, text));
        Ok(Evidence {
            problem: self.problem,
            input: input.into(),
            expected,
            actual,
            printed: printed.clone(),
        })
    }

    fn diagnose(
        &self,
        failed: &Evidence,
        passed: &[String],
        larger: &[String],
    ) -> Result<Vec<Finding>, Error> {
        let passed = passed.iter().map(|input| self.evidence(input, None));
        let passed = passed.collect::<Result<Vec<_>, _>>()?;
        let limits = Limits { time: self.limits.time.min(PROBE_TIME), ..self.limits };
        let mut probes = Vec::new();
        for input in larger.iter().take(PROBES) {
            let run = self.run(input, limits)?;
            // Output that was cut short says nothing either way.
            if !matches!(Verdict::of_failed_run(&run, limits), None | Some(Verdict::RuntimeError)) {
                break;
            }
            probes.push(self.evidence(input, Some(&run))?);
        }
        Ok(diagnosis::findings(failed, &passed, &probes))
    }
}
