//! A program that was given with `--with`, and whether it has earned a place in the race.

use std::ffi::{OsStr, OsString};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, anyhow};
use hanoi_check::{Cause, Report};
use hanoi_core::{Peg, Puzzle};
use hanoi_input::{escaped, excerpt};
use hanoi_judge::{CompileError, Error, Language, Limits, Program, Run, Runner, Verdict};

use super::reading::Reading;
use crate::advice::on_crash;
use crate::programs;
use crate::terminal::counted;

/// No judge's limit: it only keeps a runaway from taking the machine down.
pub(super) const MEGABYTES: u64 = 4096;
/// Checking a program's output may take this many times as long as writing it.
const SLOWEST_READING: u32 = 50;

pub(super) struct Entrant {
    /// As it was given, escaped.
    pub(super) name: String,
    pub(super) limits: Limits,
    program: Result<Program, CompileError>,
}

/// Why a program does not race.
pub(super) struct Failure {
    pub(super) name: String,
    pub(super) verdict: &'static str,
    pub(super) first_bad_move: Option<u64>,
    pub(super) causes: Vec<Cause>,
    /// Lines for people, not escaped.
    pub(super) reasons: Vec<String>,
}

impl Entrant {
    /// `given` is a file's name, whatever it holds; or else words, quoted as in a shell.
    pub(super) fn prepare(
        runner: &Runner,
        given: &OsStr,
        time_limit: Duration,
    ) -> anyhow::Result<Self> {
        let name = escaped(&given.to_string_lossy());
        let words = if Path::new(given).is_file() {
            vec![given.to_owned()]
        } else {
            let words = shlex::split(&given.to_string_lossy()).filter(|words| !words.is_empty());
            let words = words
                .with_context(|| format!("--with `{name}` is empty, or leaves a quote open"))?;
            words.into_iter().map(OsString::from).collect()
        };
        let program = programs::prepare(runner, &words, None)?;
        Ok(Self { name, limits: Limits::new(time_limit, MEGABYTES), program })
    }

    pub(super) fn language(&self) -> Option<Language> {
        self.program.as_ref().ok()?.language()
    }

    pub(super) fn command(&self, disks: u16) -> Vec<OsString> {
        let filled = |word: &OsString| match word.to_str() {
            Some(text) => text.replace("{n}", &disks.to_string()).into(),
            None => word.clone(),
        };
        self.program.iter().flat_map(Program::command).map(filled).collect()
    }

    /// Runs it once, and reads its output as `check` does.
    pub(super) fn verify(
        &self,
        runner: &Runner,
        disks: u16,
    ) -> anyhow::Result<Result<(), Failure>> {
        if let Err(CompileError { message, .. }) = &self.program {
            return Ok(Err(
                self.failure(Verdict::CompileError.id(), message.lines().map(Into::into))
            ));
        }
        let puzzle = Puzzle::new(disks, Peg::A, Peg::C)?;
        let (command, input) = (self.command(disks), format!("{disks}\n"));
        let attempt =
            |limits| runner.stream(&command, &input, limits, |output| Reading::of(output, puzzle));
        let mut limits = self.limits;
        let (mut run, mut reading) = attempt(limits).map_err(|error| match error {
            Error::Run { .. } if Path::new(&command[0]).is_file() => {
                anyhow!("{error}\n{}", programs::ENDINGS)
            }
            error => error.into(),
        })?;
        if run.time > limits.time && reading.held_up(run.time) {
            // The delay was ours. The rounds will hold the program to its limit.
            limits.time = limits.time.saturating_mul(SLOWEST_READING);
            (run, reading) = attempt(limits)?;
        }

        let Reading { report, has_ended, .. } = reading;
        let output_is_right = report.as_ref().is_ok_and(Report::has_right_moves);
        // If the reading gave up, it was we who ended the program.
        let misconduct = self.misconduct(&run, limits, output_is_right).filter(|_| has_ended);
        let failure = match (misconduct, report) {
            (Some(failure), Ok(report)) if report.illegal.is_some() => {
                let illegal = self.wrong_moves(&report);
                Failure {
                    verdict: failure.verdict,
                    reasons: [failure.reasons, illegal.reasons].concat(),
                    ..illegal
                }
            }
            (Some(failure), _) => failure,
            (None, Ok(report))
                if report.verdict == hanoi_check::Verdict::Optimal && report.has_right_moves() =>
            {
                return Ok(Ok(()));
            }
            (None, Ok(report)) if has_ended || report.illegal.is_some() => {
                self.wrong_moves(&report)
            }
            (None, Ok(_)) => {
                self.failure(Verdict::OutputLimit.id(), ["Its moves do not end.".into()])
            }
            (None, Err(unreadable)) => {
                self.failure(Verdict::WrongAnswer.id(), [unreadable.to_string()])
            }
        };
        Ok(Err(failure))
    }

    pub(super) fn misconduct(
        &self,
        run: &Run,
        limits: Limits,
        output_is_right: bool,
    ) -> Option<Failure> {
        let verdict = Verdict::of_conduct(run, limits)?;
        let program = self.program.as_ref().ok()?;
        let mut reasons = vec![programs::misdeed(verdict, run, limits)];
        if verdict == Verdict::RuntimeError {
            reasons.extend(programs::last_words(program, run));
            if let Some(hint) = on_crash(run, output_is_right, program) {
                reasons.extend(textwrap::wrap(&hint, 76).into_iter().map(String::from));
            }
        }
        Some(self.failure(verdict.id(), reasons))
    }

    fn wrong_moves(&self, report: &Report) -> Failure {
        if report.is_count_only() {
            let failure = self.failure(
                hanoi_check::Verdict::Unsolved.id(),
                ["It printed a count, and no moves.".into()],
            );
            return Failure { causes: report.causes(), ..failure };
        }
        let bad_move = report.illegal.as_ref().or(report.detour.as_ref());
        let bad_move = bad_move
            .map(|bad| format!("Move {}, `{}`: {}.", bad.number, bad.line.text, bad.reason));
        let count = report.count.as_ref().filter(|count| !count.is_right);
        let count = count
            .map(|count| format!("Its count, {}, is not {}.", excerpt(&count.text), report.fewest));
        let reason = bad_move
            .or(count)
            .unwrap_or(format!("It stopped after {}.", counted(report.moves, "move")));
        let failure =
            self.failure(report.verdict.id(), [reason].into_iter().chain(report.notes.clone()));
        Failure {
            first_bad_move: report.illegal.as_ref().map(|bad| bad.number),
            causes: report.causes(),
            ..failure
        }
    }

    fn failure(&self, verdict: &'static str, reasons: impl IntoIterator<Item = String>) -> Failure {
        let (name, reasons) = (self.name.clone(), reasons.into_iter().collect());
        Failure { name, verdict, first_bad_move: None, causes: Vec::new(), reasons }
    }
}
