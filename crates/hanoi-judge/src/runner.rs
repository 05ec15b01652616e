//! Running a program once, under limits.

use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStderr, Command, Stdio};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use serde::{Deserialize, Serialize};
use tempfile::TempDir;

use crate::supervisor::Request;
use crate::{Error, Limits, platform};

/// More bytes than any input takes, and than a full disk may have left over.
const ROOM_TO_RUN: usize = 64 << 10;

/// What a program did on one input.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Run {
    /// What it was given.
    pub input: String,
    /// What it printed, up to just past the limit.
    pub output: Vec<u8>,
    /// The beginning of its standard error, not escaped.
    pub stderr_head: String,
    /// The end of its standard error, not escaped.
    pub stderr_tail: String,
    /// How it ended, unless that was with status 0.
    pub failure: Option<String>,
    /// Its time on the clock.
    pub time: Duration,
    /// The time that it spent running on a processor, where the system tells.
    pub processor_time: Option<Duration>,
    /// Its peak resident memory, where the system tells.
    pub peak_bytes: Option<u64>,
    /// The largest stack that it was seen to have, where the system tells.
    pub stack_bytes: Option<u64>,
}

/// Runs programs, one at a time. This is no full sandbox: at most, it limits where a program writes.
pub struct Runner {
    supervisor: PathBuf,
    argument: &'static str,
    running: Mutex<Option<Child>>,
    /// The folders of the programs that were built.
    folders: Mutex<Vec<PathBuf>>,
}

impl Runner {
    /// `supervisor argument` must be a command that calls [`supervise`](crate::supervise).
    pub fn new(supervisor: PathBuf, argument: &'static str) -> Self {
        Self { supervisor, argument, running: Mutex::new(None), folders: Mutex::default() }
    }

    /// Runs `command` directly, with no shell. When this returns, it and its children have ended.
    ///
    /// With a `folder`, it runs there. It can then write nowhere else, if this system
    /// [can confine writes](crate::can_confine_writes).
    pub fn run(
        &self,
        command: &[OsString],
        folder: Option<&Path>,
        input: &str,
        limits: Limits,
    ) -> Result<Run, Error> {
        // Output goes to a file, so no child that lingers can hold a pipe open.
        let mut file = tempfile::tempfile().map_err(Error::temporary)?;
        let stdout = file.try_clone().map_err(Error::temporary)?;
        let request = Request::new(command, folder, input, limits);
        let outcome = self.send(&request, stdout.into(), || ());
        // If the folder is full now, the program may have failed only because it could not print.
        check_temporary_folder(ROOM_TO_RUN)?;
        let (mut run, ()) = outcome?;
        file.rewind().map_err(Error::temporary)?;
        let mut output = file.take(limits.output_bytes.saturating_add(1));
        output.read_to_end(&mut run.output).map_err(Error::temporary)?;
        Ok(run)
    }

    /// Like [`run`](Self::run), but the output goes through a pipe to `read`, and is neither kept
    /// nor limited. If `read` returns before the output ends, the program is ended.
    pub fn stream<T>(
        &self,
        command: &[OsString],
        folder: Option<&Path>,
        input: &str,
        limits: Limits,
        read: impl FnOnce(&mut dyn Read) -> T,
    ) -> Result<(Run, T), Error> {
        // The supervisor needs a temporary file. If it fails, the program would get the blame.
        check_temporary_folder(ROOM_TO_RUN)?;
        let limits = Limits { output_bytes: Limits::ANY_OUTPUT, ..limits };
        let request = Request::new(command, folder, input, limits);
        let (mut output, stdout) = io::pipe().map_err(|error| cannot_run(&request, &error))?;
        platform::widen(&output);
        self.send(&request, stdout.into(), || {
            let result = read(&mut output);
            // Closing the supervisor's input tells it to stop.
            drop(self.running().as_mut().and_then(|supervisor| supervisor.stdin.take()));
            result
        })
    }

    /// Ends the running program, removes what was built, and blocks all further runs: for a
    /// process that is about to exit.
    pub fn shut_down(&self) {
        let mut running = self.running();
        // `wait` first closes the supervisor's input, which tells it to stop.
        let _ = running.as_mut().map(Child::wait);
        let folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        for folder in folders.iter() {
            // One whose program was dropped is gone already.
            let _ = std::fs::remove_dir_all(folder);
        }
        std::mem::forget((running, folders));
    }

    pub(crate) fn new_folder(&self) -> Result<TempDir, Error> {
        let mut folders = self.folders.lock().unwrap_or_else(PoisonError::into_inner);
        let folder = TempDir::with_prefix("hanoi-").map_err(Error::temporary)?;
        folders.push(folder.path().into());
        Ok(folder)
    }

    fn running(&self) -> MutexGuard<'_, Option<Child>> {
        self.running.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn send<T>(
        &self,
        request: &Request,
        stdout: Stdio,
        meanwhile: impl FnOnce() -> T,
    ) -> Result<(Run, T), Error> {
        let replies = self.start(request, stdout).map_err(|error| cannot_run(request, &error))?;
        let result = meanwhile();
        let run = self.finish(replies).map_err(|error| cannot_run(request, &error))?;
        Ok((run, result))
    }

    /// Returns the stream that the supervisor replies on.
    fn start(&self, request: &Request, stdout: Stdio) -> io::Result<ChildStderr> {
        let mut command = Command::new(&self.supervisor);
        command.arg(self.argument).stdin(Stdio::piped()).stdout(stdout).stderr(Stdio::piped());
        let mut running = self.running();
        let supervisor = running.insert(platform::in_own_group(&mut command).spawn()?);
        let requests = supervisor.stdin.as_mut().expect("standard input is piped");
        writeln!(requests, "{}", serde_json::to_string(request)?)?;
        Ok(supervisor.stderr.take().expect("standard error is piped"))
    }

    fn finish(&self, replies: ChildStderr) -> io::Result<Run> {
        let reply = io::read_to_string(replies);
        self.running().take().map(|mut supervisor| supervisor.wait()).transpose()?;
        let outcome: Result<Run, String> = serde_json::from_str(&reply?)
            .map_err(|_| io::Error::other("the process that watched it was ended"))?;
        outcome.map_err(io::Error::other)
    }
}

/// Fails unless there is room there for this many bytes.
pub(crate) fn check_temporary_folder(bytes: usize) -> Result<(), Error> {
    let written = tempfile::tempfile().and_then(|mut file| file.write_all(&vec![b'\n'; bytes]));
    written.map_err(Error::temporary)
}

fn cannot_run(request: &Request, error: &io::Error) -> Error {
    let program = hanoi_core::escaped(&request.program.to_string_lossy());
    Error::Run { program, reason: error.to_string() }
}
