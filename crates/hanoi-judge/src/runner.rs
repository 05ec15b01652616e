//! Running a program once, under limits.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::supervisor::{Account, Order};
use crate::{Error, Limits, platform};

/// What a program did on one input.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Run {
    /// What it was given.
    pub input: String,
    /// What it printed, up to just past the limit.
    pub output: Vec<u8>,
    /// The end of its standard error, not escaped.
    pub stderr_tail: String,
    /// How it ended, unless that was with status 0.
    pub failure: Option<String>,
    /// Its time on the clock.
    pub time: Duration,
    /// Its peak resident memory, where the system tells.
    pub peak_bytes: Option<u64>,
}

/// Runs programs, one at a time. This is no sandbox: a program can do whatever its user can.
pub struct Runner {
    supervisor: PathBuf,
    argument: &'static str,
    running: Mutex<Option<Child>>,
}

impl Runner {
    /// `supervisor argument` must be a command that calls [`supervise`](crate::supervise).
    pub fn new(supervisor: PathBuf, argument: &'static str) -> Self {
        Self { supervisor, argument, running: Mutex::new(None) }
    }

    /// Runs `command` directly, with no shell. When this returns, it and its children have ended.
    pub fn run(&self, command: &[OsString], input: &str, limits: Limits) -> Result<Run, Error> {
        let program = command.first().cloned().unwrap_or_default();
        let name = hanoi_input::escaped(&program.to_string_lossy());
        let order = Order {
            program,
            arguments: command.iter().skip(1).cloned().collect(),
            input: input.into(),
            limits,
        };
        self.carry_out(order)
            .map_err(|error| Error::Run { program: name, reason: error.to_string() })
    }

    /// Ends the running program, and blocks all further runs: for a process that is about to exit.
    pub fn shut_down(&self) {
        let mut running = self.running();
        // `wait` first closes the supervisor's input, which tells it to stop.
        let _ = running.as_mut().map(Child::wait);
        std::mem::forget(running);
    }

    fn running(&self) -> MutexGuard<'_, Option<Child>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn carry_out(&self, order: Order) -> io::Result<Run> {
        // Output goes to a file, so no child that lingers can hold a pipe open.
        let mut output_file = tempfile::tempfile()?;
        let mut command = Command::new(&self.supervisor);
        command
            .arg(self.argument)
            .stdin(Stdio::piped())
            .stdout(output_file.try_clone()?)
            .stderr(Stdio::piped());
        let replies = {
            let mut running = self.running();
            let supervisor = running.insert(platform::in_own_group(&mut command).spawn()?);
            let orders = supervisor.stdin.as_mut().expect("standard input is piped");
            writeln!(orders, "{}", serde_json::to_string(&order)?)?;
            supervisor.stderr.take().expect("standard error is piped")
        };
        let reply = io::read_to_string(replies);
        self.running().take().map(|mut supervisor| supervisor.wait()).transpose()?;
        let account: Result<Account, String> = serde_json::from_str(&reply?)
            .map_err(|_| io::Error::other("the process that watched it was ended"))?;
        let Account { time, peak_bytes, failure, stderr_tail } =
            account.map_err(io::Error::other)?;

        let mut output = Vec::new();
        output_file.rewind()?;
        output_file.take(order.limits.output_bytes.saturating_add(1)).read_to_end(&mut output)?;
        Ok(Run { input: order.input, output, stderr_tail, failure, time, peak_bytes })
    }
}
