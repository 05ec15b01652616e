//! The three places that text is sent to. Each one really receives every byte.

use std::fs::File;
use std::io::{self, PipeReader, PipeWriter, Read, Seek, Write};
use std::sync::mpsc;
use std::thread;
use std::time::Instant;

use hanoi_output::Destination;

use super::oracle::Digest;
use super::{SCRATCH, Timer, platform, timing};

/// What `cat` reads at a time.
const READ_BYTES: usize = 128 << 10;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Place {
    Pipe,
    Memory,
    File,
}

impl Place {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pipe => "pipe",
            Self::Memory => "memory",
            Self::File => "file",
        }
    }

    /// Checks that `write` delivers the expected text here, and returns a timer for it.
    pub(crate) fn checked<'a>(
        self,
        expected: u128,
        write: impl Fn(&mut Destination) + 'a,
    ) -> Box<dyn Timer + 'a> {
        match self {
            Self::Pipe => {
                Box::new(into_pipe(expected, move |pipe| write(&mut Destination::pipe(pipe))))
            }
            Self::Memory => {
                Box::new(into_memory(expected, move |text| write(&mut Destination::writer(text))))
            }
            Self::File => {
                Box::new(into_file(expected, move |file| write(&mut Destination::file(file))))
            }
        }
    }
}

fn assert_text(expected: u128, mut text: impl Read) {
    assert_eq!(Digest::of(|digest| io::copy(&mut text, digest).map(drop)), expected, "wrong text");
}

/// The check has already touched the buffer's pages, so the clock sees no page faults.
pub(crate) fn into_memory(expected: u128, write: impl Fn(&mut Vec<u8>)) -> impl Timer {
    let mut text = Vec::new();
    write(&mut text);
    assert_text(expected, text.as_slice());
    timing(move || {
        text.clear();
        write(&mut text);
        std::hint::black_box(&text).len()
    })
}

/// The clock stops once the reader, on another thread, has copied the last byte.
pub(crate) fn into_pipe(expected: u128, write: impl Fn(PipeWriter)) -> impl Timer {
    let (reader, writer) = new_pipe();
    let checking = thread::spawn(move || assert_text(expected, reader));
    write(writer);
    checking.join().expect("the text is right");

    let (hand_over, pipes) = mpsc::channel::<PipeReader>();
    let (drained, wait) = mpsc::channel();
    thread::spawn(move || {
        let mut buffer = vec![0; READ_BYTES];
        for mut pipe in pipes {
            while pipe.read(&mut buffer).expect("the pipe can be read") > 0 {}
            drained.send(()).expect("the timer is waiting");
        }
    });
    timing(move || {
        let (reader, writer) = new_pipe();
        hand_over.send(reader).expect("the reader is running");
        write(writer);
        wait.recv().expect("the reader is running");
    })
}

fn new_pipe() -> (PipeReader, PipeWriter) {
    let (reader, writer) = io::pipe().expect("a pipe can be made");
    platform::enlarge(&writer);
    (reader, writer)
}

/// Each run gets a new, nameless file. Making and deleting it is not timed.
fn into_file(expected: u128, write: impl Fn(File)) -> impl Timer {
    let written = move || {
        let file = tempfile::tempfile_in(SCRATCH).expect("the target folder is writable");
        let handle = file.try_clone().expect("a file can be shared");
        let start = Instant::now();
        write(handle);
        (start.elapsed(), file)
    };
    let (_, mut file) = written();
    file.rewind().expect("a file can be rewound");
    assert_text(expected, file);
    move |repeats| (0..repeats).map(|_| written().0).sum()
}

/// What the limits write, over and over.
pub(crate) static CONSTANT: [u8; 256 << 10] = [b'y'; _];

pub(crate) fn write_constant(mut left: usize, out: &mut (impl Write + ?Sized)) -> io::Result<()> {
    while left > 0 {
        left -= out.write(&CONSTANT[..left.min(CONSTANT.len())])?;
    }
    Ok(())
}
