//! Where text goes, and how to get every byte there.

use std::cell::OnceCell;
use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Write};

use crate::platform::{self, SealedText};

/// A pipe's usual size. Output that fits in it gains nothing from a larger pipe.
const SMALL_OUTPUT: u128 = 64 << 10;

/// Somewhere to write text. It does no buffering of its own.
pub struct Destination<'a> {
    target: Target<'a>,
    written: u128,
    on_progress: Option<Box<dyn FnMut(u128) + 'a>>,
}

enum Target<'a> {
    Writer(Box<dyn Write + 'a>),
    File { file: File, can_splice: bool },
}

/// Text that will be written many times.
pub(crate) struct SharedText {
    bytes: Vec<u8>,
    sealed: OnceCell<Option<SealedText>>,
}

impl SharedText {
    pub(crate) fn new(bytes: Vec<u8>) -> Self {
        Self { bytes, sealed: OnceCell::new() }
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.bytes
    }
}

impl<'a> Destination<'a> {
    /// Any writer, such as a `Vec<u8>`.
    pub fn writer(writer: impl Write + 'a) -> Self {
        Self::new(Target::Writer(Box::new(writer)))
    }

    /// A file, device, socket or pipe. On Linux, a pipe is given blocks without copying.
    pub fn file(file: File) -> Self {
        Self::new(Target::File { can_splice: platform::can_splice_into(&file), file })
    }

    /// The writing end of a pipe.
    pub fn pipe(pipe: io::PipeWriter) -> Self {
        Self::file(platform::pipe_as_file(pipe))
    }

    /// Standard output, without the line buffering of [`io::Stdout`].
    pub fn stdout() -> Self {
        let stdout = io::stdout();
        // A Windows console needs the standard library to convert the text.
        let is_console = cfg!(windows) && stdout.is_terminal();
        match platform::duplicate(&stdout) {
            Ok(file) if !is_console => Self::file(file),
            _ => Self::writer(stdout),
        }
    }

    fn new(target: Target<'a>) -> Self {
        Self { target, written: 0, on_progress: None }
    }

    /// Calls `report` after each write, with the number of bytes written so far.
    #[must_use]
    pub fn with_progress(self, report: impl FnMut(u128) + 'a) -> Self {
        Self { on_progress: Some(Box::new(report)), ..self }
    }

    /// Fails if this is a file on a disk that is known to lack room for `bytes` more.
    pub fn check_room(&self, bytes: u128) -> io::Result<()> {
        let Target::File { file, .. } = &self.target else { return Ok(()) };
        match platform::room_in(file) {
            Some(room) if bytes > room.into() => Err(io::Error::new(
                ErrorKind::StorageFull,
                format!(
                    "the output takes at least {bytes} bytes, and there is room for only {room}; \
                     if it would fit, as on a disk that compresses, send it through a pipe: `| cat > FILE`"
                ),
            )),
            _ => Ok(()),
        }
    }

    /// If this is a file, its length now, whoever has written to it. On Windows it must not be a pipe.
    pub fn file_length(&self) -> Option<u64> {
        let Target::File { file, .. } = &self.target else { return None };
        file.metadata().ok().map(|metadata| metadata.len())
    }

    /// Whether each write is known to be a system call.
    pub(crate) fn is_file(&self) -> bool {
        matches!(self.target, Target::File { .. })
    }

    /// Whether a reader will copy straight from our blocks.
    pub(crate) fn can_splice(&self) -> bool {
        matches!(self.target, Target::File { can_splice: true, .. })
    }

    /// The shortest text that is worth a write of its own.
    pub(crate) fn least_write(&self) -> usize {
        if self.is_file() { 30 << 10 } else { 7 << 10 }
    }

    /// Writes `text` from byte `start` on, without copying it if the destination allows.
    pub(crate) fn write_shared(&mut self, text: &SharedText, mut start: usize) -> io::Result<()> {
        while let Target::File { file, can_splice: can_splice @ true } = &mut self.target
            && start < text.bytes.len()
        {
            let sealed = text.sealed.get_or_init(|| SealedText::new(&text.bytes));
            let range = start..text.bytes.len();
            match sealed.as_ref().map(|s| patiently(file, || s.splice_into(file, range.clone()))) {
                Some(Ok(count @ 1..)) => {
                    start += count;
                    self.advance(count);
                }
                // If the fault is real, the plain write below meets it too, and reports it.
                _ => *can_splice = false,
            }
        }
        self.write_all(&text.bytes[start..])
    }

    fn advance(&mut self, count: usize) {
        let was_small = self.written < SMALL_OUTPUT;
        self.written += count as u128;
        if let Target::File { file, can_splice: true } = &self.target
            && was_small
            && self.written >= SMALL_OUTPUT
        {
            platform::enlarge_pipe(file);
        }
        if let Some(report) = &mut self.on_progress {
            report(self.written);
        }
    }
}

impl Write for Destination<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let count = match &mut self.target {
            Target::Writer(writer) => writer.write(bytes),
            Target::File { file, .. } => patiently(file, || (&*file).write(bytes)),
        }?;
        self.advance(count);
        Ok(count)
    }

    fn flush(&mut self) -> io::Result<()> {
        match &mut self.target {
            Target::Writer(writer) => writer.flush(),
            Target::File { .. } => Ok(()),
        }
    }
}

/// Repeats a call that a signal interrupted, or that found a non-blocking file full.
fn patiently(file: &File, mut call: impl FnMut() -> io::Result<usize>) -> io::Result<usize> {
    loop {
        match call() {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => platform::wait_for_room(file),
            result => return result,
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Seek};

    use super::*;

    #[test]
    fn a_refused_splice_falls_back_to_plain_writes() {
        let mut file = tempfile::tempfile().unwrap();
        let mistaken = Target::File { file: file.try_clone().unwrap(), can_splice: true };
        Destination::new(mistaken).write_shared(&SharedText::new(b",[1,3]".into()), 1).unwrap();

        let mut text = String::new();
        file.rewind().unwrap();
        file.read_to_string(&mut text).unwrap();
        assert_eq!(text, "[1,3]");
    }
}
