//! A process that runs cases on request. Old and new code race as two of these.
//!
//! A request is one line, and so is its reply. Baselines keep their executables, so every later
//! version must go on speaking this language.
//!
//! | request | `hanoi-bench: ok` is followed by |
//! | --- | --- |
//! | `check ID` | 0 |
//! | `time RUNS ID` | the nanoseconds that all the runs took |
//! | `peak ID` | the most bytes that one run added to its process |
//!
//! The other reply is `hanoi-bench: failed REASON`.

use std::cell::LazyCell;
use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};

use super::Benchmark;
use super::build::{Build, Task};

const OK: &str = "hanoi-bench: ok ";
const FAILED: &str = "hanoi-bench: failed ";

/// Answers the requests on standard input, until it ends.
pub(super) fn serve(benchmarks: &[Benchmark]) -> Result<()> {
    let jobs: HashMap<_, _> =
        benchmarks.iter().map(|one| (one.id(), LazyCell::new(&one.prepare))).collect();
    let job = |id: &str| jobs.get(id).context("there is no such case");
    let answer = |request: &str| match request.split_once(' ') {
        Some(("check", id)) => (job(id)?.check)().map(|()| 0),
        Some(("time", rest)) => {
            let (runs, id) = rest.split_once(' ').context("`time` takes a number and a case")?;
            Ok((job(id)?.time)(runs.parse()?)?.as_nanos() as u64)
        }
        Some(("peak", id)) => (job(id)?.peak)(),
        _ => bail!("{request:?} is no request"),
    };
    for request in io::stdin().lines() {
        match answer(&request?) {
            Ok(number) => writeln!(io::stdout(), "{OK}{number}")?,
            Err(error) => writeln!(io::stdout(), "{FAILED}{}", one_line(&error))?,
        }
    }
    Ok(())
}

pub(super) fn one_line(error: &anyhow::Error) -> String {
    format!("{error:#}").replace('\n', " ")
}

/// The conductor's end of a worker.
pub(super) struct Worker {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Worker {
    pub(super) fn of(build: &Build) -> Result<Self> {
        Self::start(build.command(&Task::Work))
    }

    pub(super) fn start(mut command: Command) -> Result<Self> {
        let started = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process =
            started.with_context(|| format!("cannot start {:?}", command.get_program()))?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        Ok(Self { process, replies })
    }

    pub(super) fn check(&mut self, id: &str) -> Result<()> {
        self.ask(&format!("check {id}")).map(drop)
    }

    pub(super) fn time(&mut self, id: &str, runs: u64) -> Result<Duration> {
        self.ask(&format!("time {runs} {id}")).map(Duration::from_nanos)
    }

    pub(super) fn peak_bytes(&mut self, id: &str) -> Result<u64> {
        self.ask(&format!("peak {id}"))
    }

    fn ask(&mut self, request: &str) -> Result<u64> {
        let requests = self.process.stdin.as_mut().context("the worker has ended")?;
        requests.write_all(format!("{request}\n").as_bytes())?;
        // Other text is passed over: someone may have left a `print!` in a solver.
        for line in &mut self.replies {
            let line = line?;
            if let Some((_, number)) = line.split_once(OK) {
                return Ok(number.parse()?);
            }
            if let Some((_, reason)) = line.split_once(FAILED) {
                bail!("{reason}");
            }
        }
        Err(anyhow!("it crashed ({})", self.process.wait()?))
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        // Waiting closes its standard input, which ends it.
        let _ = self.process.wait();
    }
}
