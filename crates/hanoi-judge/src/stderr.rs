//! The two ends of a program's standard error, read as it comes so that a flood cannot block it.

use std::collections::VecDeque;
use std::io::{self, PipeWriter, Read};
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::Duration;

const KEPT_BYTES: usize = 4096;

#[derive(Default)]
struct Ends {
    head: Vec<u8>,
    tail: VecDeque<u8>,
}

pub(crate) struct Stderr {
    ends: Arc<Mutex<Ends>>,
    /// It is closed when the stream has ended.
    reading: Receiver<()>,
}

impl Stderr {
    /// Also returns what the program should write to.
    pub(crate) fn new() -> io::Result<(Self, PipeWriter)> {
        let ((mut stream, writer), (open, reading)) = (io::pipe()?, mpsc::channel());
        let ends = Arc::new(Mutex::new(Ends::default()));
        let shared = Arc::clone(&ends);
        thread::Builder::new().spawn(move || {
            let mut chunk = [0; 1 << 14];
            while let (Ok(count @ 1..), Ok(mut ends)) = (stream.read(&mut chunk), shared.lock()) {
                let Ends { head, tail } = &mut *ends;
                head.extend(&chunk[..count.min(KEPT_BYTES - head.len())]);
                tail.extend(&chunk[..count]);
                tail.drain(..tail.len().saturating_sub(KEPT_BYTES));
            }
            drop(open);
        })?;
        Ok((Self { ends, reading }, writer))
    }

    /// Waits only briefly: where descendants cannot be followed, one may still hold the pipe.
    pub(crate) fn head_and_tail(self) -> [String; 2] {
        let _ = self.reading.recv_timeout(Duration::from_millis(500));
        let Ends { head, tail } = &mut *self.ends.lock().expect("the reader does not panic");
        [head, tail.make_contiguous()].map(|bytes| String::from_utf8_lossy(bytes).into_owned())
    }
}
