//! Gathering lines, so that the operating system is called rarely.

use std::io;

use crate::destination::SharedText;
use crate::{Destination, Style};

const CAPACITY: usize = 128 << 10;

/// Room for the longest line of any format, with its padding.
pub(crate) type Slot = [u8; SLOT_BYTES];
pub(crate) const SLOT_BYTES: usize = 64;

/// The text of one listing, on its way to a destination.
pub(crate) struct Buffer<'a, 'd> {
    /// A line may begin anywhere below `CAPACITY`, so one more slot follows.
    bytes: Box<[u8; CAPACITY + SLOT_BYTES]>,
    filled: usize,
    /// What is left to drop of the separator before the first move.
    to_drop: usize,
    closing: &'static str,
    destination: &'a mut Destination<'d>,
}

impl<'a, 'd> Buffer<'a, 'd> {
    pub(crate) fn open(style: Style, destination: &'a mut Destination<'d>) -> io::Result<Self> {
        io::Write::write_all(destination, style.opening().as_bytes())?;
        Ok(Self {
            bytes: Box::new([0; _]),
            filled: 0,
            to_drop: style.separator().len(),
            closing: style.closing(),
            destination,
        })
    }

    /// Lets `encode` write a line in place. It returns the line's length.
    #[inline(always)]
    pub(crate) fn line(&mut self, encode: impl FnOnce(&mut Slot) -> usize) -> io::Result<()> {
        let mut start = self.filled;
        if start >= CAPACITY {
            self.flush()?;
            start = 0;
        }
        let slot = self.bytes[start..].first_chunk_mut().expect("a slot follows the capacity");
        self.filled = start + encode(slot);
        Ok(())
    }

    /// Adds text by copying it.
    pub(crate) fn copy(&mut self, mut text: &[u8]) -> io::Result<()> {
        while !text.is_empty() {
            if self.filled >= CAPACITY {
                self.flush()?;
            }
            let (part, rest) = text.split_at(text.len().min(CAPACITY - self.filled));
            self.bytes[self.filled..][..part.len()].copy_from_slice(part);
            self.filled += part.len();
            text = rest;
        }
        Ok(())
    }

    /// Adds a block: as it is, if it is worth a write of its own, and otherwise by copying it.
    pub(crate) fn add(&mut self, text: &SharedText) -> io::Result<()> {
        if text.bytes().len() < self.destination.least_write() {
            return self.copy(text.bytes());
        }
        self.flush()?;
        self.destination.write_shared(text, std::mem::take(&mut self.to_drop))
    }

    pub(crate) fn close(mut self) -> io::Result<()> {
        self.flush()?;
        io::Write::write_all(self.destination, self.closing.as_bytes())?;
        io::Write::flush(self.destination)
    }

    #[cold]
    fn flush(&mut self) -> io::Result<()> {
        let filled = std::mem::take(&mut self.filled);
        if filled == 0 {
            return Ok(());
        }
        let start = std::mem::take(&mut self.to_drop);
        io::Write::write_all(self.destination, &self.bytes[start..filled])
    }
}
