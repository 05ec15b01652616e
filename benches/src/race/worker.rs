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
//! | `probe` | the nanoseconds of each reading of the contention probe; no baseline is asked this |
//!
//! The other reply is `hanoi-bench: failed REASON`.

use std::collections::HashMap;
use std::io::{self, BufRead, BufReader, Lines, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail};
use hanoi_measure::statistics::probe;

use crate::benchmark::Benchmark;
use crate::platform;

/// The variable and the value that start an executable as a worker. Saved builds know them too.
pub(super) const TASK: &str = "HANOI_BENCH_TASK";
pub(super) const WORK: &str = "work";
const OK: &str = "hanoi-bench: ok ";
const FAILED: &str = "hanoi-bench: failed ";

/// Answers the requests on standard input, until it ends.
pub(super) fn serve(benchmarks: &[Benchmark]) -> Result<()> {
    let by_id: HashMap<_, _> = benchmarks.iter().map(|one| (one.case.id(), one)).collect();
    let case = |id: &str| by_id.get(id).context("there is no such case");
    let answer = |request: &str| match request.split_once(' ') {
        Some(("check", id)) => (case(id)?.check)().map(|()| "0".into()),
        Some(("time", rest)) => {
            let (runs, id) = rest.split_once(' ').context("`time` takes a number and a case")?;
            Ok((case(id)?.time)(runs.parse()?)?.as_nanos().to_string())
        }
        Some(("peak", id)) => {
            let time = &case(id)?.time;
            // No runs at all make only the input, which is not counted.
            time(0)?;
            Ok(platform::memory_added_by(|| time(1))?.to_string())
        }
        None if request == "probe" => {
            Ok(Vec::from_iter(probe().iter().map(f64::to_string)).join(" "))
        }
        _ => bail!("{request:?} is no request"),
    };
    for request in io::stdin().lines() {
        match answer(&request?) {
            Ok(reply) => writeln!(io::stdout(), "{OK}{reply}")?,
            Err(error) => writeln!(io::stdout(), "{FAILED}{}", one_line(&error))?,
        }
    }
    Ok(())
}

pub(super) fn one_line(error: &anyhow::Error) -> String {
    format!("{error:#}").replace('\n', " ")
}

/// The race's end of a worker.
pub(super) struct Worker {
    process: Child,
    replies: Lines<BufReader<ChildStdout>>,
}

impl Worker {
    pub(super) fn of(executable: &Path) -> Result<Self> {
        Self::start(&mut Command::new(executable))
    }

    pub(super) fn start(command: &mut Command) -> Result<Self> {
        let started = command.env(TASK, WORK).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn();
        let mut process =
            started.with_context(|| format!("cannot start {:?}", command.get_program()))?;
        let replies = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        Ok(Self { process, replies })
    }

    pub(super) fn check(&mut self, id: &str) -> Result<()> {
        self.ask(&format!("check {id}")).map(drop)
    }

    pub(super) fn time(&mut self, id: &str, runs: u64) -> Result<Duration> {
        Ok(Duration::from_nanos(self.ask(&format!("time {runs} {id}"))?.parse()?))
    }

    pub(super) fn peak_bytes(&mut self, id: &str) -> Result<u64> {
        Ok(self.ask(&format!("peak {id}"))?.parse()?)
    }

    pub(super) fn probe(&mut self) -> Result<Vec<f64>> {
        Ok(self.ask("probe")?.split(' ').map(str::parse).collect::<Result<_, _>>()?)
    }

    fn ask(&mut self, request: &str) -> Result<String> {
        let requests = self.process.stdin.as_mut().context("the worker has ended")?;
        requests.write_all(format!("{request}\n").as_bytes())?;
        // Other text is skipped: someone may have left a `print!` in a solver.
        for line in &mut self.replies {
            let line = line?;
            if let Some((_, reply)) = line.split_once(OK) {
                return Ok(reply.into());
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
