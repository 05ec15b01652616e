//! The small process that stands between the judge and the program.
//!
//! It exists for two reasons. A child's peak memory starts from its parent's size, so the parent
//! must be small and fresh. And it sees its standard input close however the judge ends, so it
//! can always end the program too.
//!
//! It reads an [`Order`] from standard input, lends its standard output to the program, and writes
//! an [`Account`] to standard error.

use std::collections::VecDeque;
use std::ffi::OsString;
use std::io::{self, Read, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};

use crate::{Limits, platform};

const POLL: Duration = Duration::from_micros(500);
const MEMORY_POLL: Duration = Duration::from_millis(15);
const STDERR_TAIL_BYTES: usize = 4096;

#[derive(Serialize, Deserialize)]
pub(crate) struct Order {
    pub(crate) program: OsString,
    pub(crate) arguments: Vec<OsString>,
    pub(crate) input: String,
    pub(crate) limits: Limits,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Account {
    pub(crate) time: Duration,
    pub(crate) peak_bytes: Option<u64>,
    /// How it ended, unless that was with status 0.
    pub(crate) failure: Option<String>,
    pub(crate) stderr_tail: String,
}

/// The whole work of the helper process that a [`Runner`](crate::Runner) starts.
pub fn supervise() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let account = run(&serde_json::from_str(&line)?).map_err(|error| error.to_string());
    io::stderr().write_all(&serde_json::to_vec(&account)?)
}

fn run(order: &Order) -> io::Result<Account> {
    // Input from a file cannot block us, whether or not the program reads it.
    let mut input = tempfile::tempfile()?;
    input.write_all(order.input.as_bytes())?;
    input.rewind()?;
    let output = hanoi_output::Destination::stdout();
    let judge = thread::spawn(|| io::copy(&mut io::stdin(), &mut io::sink()));

    platform::adopt_orphans();
    let mut command = Command::new(&order.program);
    command.args(&order.arguments).stdin(input).stderr(Stdio::piped());
    let start = Instant::now();
    let mut child = platform::in_own_group(&mut command).spawn()?;
    let stderr = Tail::of(&mut child);

    let (mut polled_peak, mut next_memory_poll) = (None, MEMORY_POLL);
    while matches!(child.try_wait(), Ok(None))
        && !judge.is_finished()
        && start.elapsed() <= order.limits.time
    {
        if start.elapsed() > next_memory_poll {
            polled_peak = polled_peak.max(platform::resident_bytes());
            next_memory_poll = start.elapsed() + MEMORY_POLL;
        }
        if polled_peak > Some(order.limits.megabytes << 20)
            || output.file_length() > Some(order.limits.output_bytes)
        {
            break;
        }
        thread::sleep(POLL);
    }
    let time = start.elapsed();

    platform::end_group(&child);
    let _ = child.kill();
    let status = child.wait();
    platform::end_descendants();
    let failure = Some(status?).filter(|status| !status.success()).map(|status| status.to_string());
    Ok(Account {
        time,
        peak_bytes: polled_peak.max(platform::peak_bytes()),
        failure,
        stderr_tail: stderr.finish(),
    })
}

/// The end of a child's standard error, read as it comes so that a flood cannot block the child.
struct Tail {
    bytes: Arc<Mutex<VecDeque<u8>>>,
    reader: JoinHandle<()>,
}

impl Tail {
    fn of(child: &mut Child) -> Self {
        let mut stream = child.stderr.take().expect("standard error is piped");
        let bytes = Arc::new(Mutex::new(VecDeque::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let (Ok(count @ 1..), Ok(mut tail)) = (stream.read(&mut chunk), shared.lock()) {
                tail.extend(&chunk[..count]);
                let excess = tail.len().saturating_sub(STDERR_TAIL_BYTES);
                tail.drain(..excess);
            }
        });
        Self { bytes, reader }
    }

    /// Waits only briefly: where descendants cannot be followed, one may still hold the pipe.
    fn finish(self) -> String {
        let start = Instant::now();
        while !self.reader.is_finished() && start.elapsed() < Duration::from_millis(500) {
            thread::sleep(POLL);
        }
        let mut tail = self.bytes.lock().expect("the reader does not panic");
        String::from_utf8_lossy(tail.make_contiguous()).into_owned()
    }
}
