//! The small process that stands between the judge and the program.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's size, so the parent
//! must be small and fresh. And it sees its standard input close however the judge ends, so it
//! can always end the program too.
//!
//! It reads a [`Request`] from standard input, lends its standard output to the program, and writes
//! the [`Run`] to standard error.

use std::ffi::OsString;
use std::io::{self, Seek, Write};
use std::path::Path;
use std::process::{Child, Command};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use hanoi_output::Destination;
use serde::{Deserialize, Serialize};

use crate::environment::as_on_a_judge;
use crate::stderr::Stderr;
use crate::{Limits, Run, platform};

const POLL: Duration = Duration::from_millis(3);
const POLLS_FOR_ONE_OF_MEMORY: u32 = 4;

#[derive(Serialize, Deserialize)]
pub(crate) struct Request {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) input: String,
    pub(crate) limits: Limits,
    /// Where the program runs, and the only folder that it may write in.
    pub(crate) folder: Option<OsString>,
}

impl Request {
    pub(crate) fn new(
        command: &[OsString],
        folder: Option<&Path>,
        input: &str,
        limits: Limits,
    ) -> Self {
        let program = command.first().cloned().unwrap_or_default();
        let arguments = command.iter().skip(1).cloned().collect();
        Self { program, arguments, input: input.into(), limits, folder: folder.map(Into::into) }
    }
}

/// The whole work of the helper process that a [`Runner`](crate::Runner) starts.
pub fn supervise() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let outcome = run(serde_json::from_str(&line)?).map_err(|error| error.to_string());
    io::stderr().write_all(&serde_json::to_vec(&outcome)?)
}

/// The output goes straight to the judge, so the `Run` has none.
fn run(request: Request) -> io::Result<Run> {
    // Input from a file cannot block us, whether or not the program reads it.
    let mut input = tempfile::tempfile()?;
    input.write_all(request.input.as_bytes())?;
    input.rewind()?;
    // Every thread starts before the program, so that a refusal leaves nothing running.
    let no_thread = |error| io::Error::other(format!("there is no thread to watch it: {error}"));
    let listen = || drop(io::copy(&mut io::stdin(), &mut io::sink()));
    let judge = thread::Builder::new().spawn(listen).map_err(no_thread)?;
    let (stderr, stderr_pipe) = Stderr::new().map_err(no_thread)?;
    let ((running, news), limits) = (mpsc::channel(), request.limits);
    let is_terminated = Arc::new(AtomicBool::new(false));
    platform::set_on_termination(&is_terminated)?;
    let must_stop = {
        let is_terminated = Arc::clone(&is_terminated);
        move || judge.is_finished() || is_terminated.load(Ordering::Relaxed)
    };
    let watchdog =
        thread::Builder::new().spawn(move || watch(&news, must_stop, limits)).map_err(no_thread)?;

    platform::adopt_orphans();
    if let Some(bytes) = limits.stack_bytes() {
        platform::set_stack_limit(bytes);
    }
    let mut command = Command::new(&request.program);
    as_on_a_judge(&mut command).args(&request.arguments).stdin(input).stderr(stderr_pipe);
    // Confinement binds a thread for good, so it gets one of its own and the supervisor stays free.
    let (mut child, start) = thread::scope(|scope| {
        let start = || start_in(request.folder.as_deref().map(Path::new), command);
        let starter = thread::Builder::new().spawn_scoped(scope, start).map_err(no_thread)?;
        starter.join().expect("starting a program does not panic")
    })?;
    let _ = running.send((child.id(), start));
    let status = child.wait();
    let time = start.elapsed();

    drop(running);
    let (polled_peak, stack_bytes) = watchdog.join().expect("the watchdog does not panic");
    platform::end_group(child.id());
    platform::end_descendants();
    if is_terminated.load(Ordering::Relaxed) {
        return Err(io::Error::other("the process that watched it was ended"));
    }
    let failure = Some(status?).filter(|status| !status.success()).map(|status| status.to_string());
    let [stderr_head, stderr_tail] = stderr.head_and_tail();
    let peak_bytes = polled_peak.max(platform::peak_bytes());
    let processor_time = platform::processor_time();
    let (input, output) = (request.input, Vec::new());
    Ok(Run {
        input,
        output,
        stderr_head,
        stderr_tail,
        failure,
        time,
        processor_time,
        peak_bytes,
        stack_bytes,
    })
}

/// Returns the program, and when it started.
fn start_in(folder: Option<&Path>, mut command: Command) -> io::Result<(Child, Instant)> {
    if let Some(folder) = folder {
        command.current_dir(folder).env("TMPDIR", folder);
        platform::confine_writes(folder)?;
    }
    let start = Instant::now();
    Ok((platform::in_own_group(&mut command).spawn()?, start))
}

/// Ends the program if it passes a limit or `must_stop`, and returns its peak memory and stack.
/// `news` brings the program's id and start, and is closed when the program ends.
fn watch(
    news: &Receiver<(u32, Instant)>,
    must_stop: impl Fn() -> bool,
    limits: Limits,
) -> (Option<u64>, Option<u64>) {
    // Only output into a file has a limit. Windows does not allow asking a pipe for its length.
    let output = (limits.output_bytes != Limits::ANY_OUTPUT).then(Destination::stdout);
    let Ok((id, start)) = news.recv() else { return (None, None) };
    let (mut peak, mut last, mut stack, mut polls) = (None, None, None, 0);
    while news.recv_timeout(POLL) == Err(RecvTimeoutError::Timeout) {
        polls += 1;
        if polls % POLLS_FOR_ONE_OF_MEMORY == 0 {
            // One reading may count a page twice, while a process forks or ends. Two in a row do not.
            let now = platform::resident_bytes();
            (peak, last) = (peak.max(now.min(last)), now);
            stack = stack.max(platform::stack_bytes(id));
        }
        let is_past_a_limit = start.elapsed() > limits.time
            || peak > Some(limits.megabytes << 20)
            || output.as_ref().and_then(Destination::file_length) > Some(limits.output_bytes);
        if is_past_a_limit || must_stop() {
            platform::end_program(id);
        }
    }
    (peak, stack)
}
