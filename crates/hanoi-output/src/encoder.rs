//! Turning one move into bytes, with the formatting done ahead of time.

use std::array;

use hanoi_core::{Move, Peg};

use crate::Style;
use crate::format::{MAX_AFTER_DISK, MAX_BEFORE_DISK, MAX_WITHOUT_DISK};

/// Room for the longest line of any format, with its padding.
pub(crate) type Slot = [u8; SLOT_BYTES];
const SLOT_BYTES: usize = 72;
// A step has up to 20 digits, and a disk up to 5.
const _: () = assert!(20 + MAX_BEFORE_DISK + 5 + MAX_AFTER_DISK <= SLOT_BYTES);

/// Rows of 16 make the index a shift.
const ROW: usize = 16;

pub(crate) trait Encoder {
    /// Writes the move's text at the start of `slot`, and returns its length.
    fn encode(&mut self, next: Move, slot: &mut Slot) -> usize;
}

/// A ready text for every pair of pegs.
///
/// Each is padded to `WIDTH`, since a copy of fixed size is one or two instructions, where
/// one of any size is a call. The next line overwrites the padding.
pub(crate) struct PegTable<const WIDTH: usize> {
    /// One row for each `from`, end to end. A flat table takes the fewest instructions to index.
    texts: [[u8; WIDTH]; ROW * Peg::ALL.len()],
    length: u8,
}

impl<const WIDTH: usize> PegTable<WIDTH> {
    pub(crate) fn new(style: Style) -> Self {
        // Two texts that differ only in their labels show where the labels go.
        let template = style.pegs_text(Peg::A, Peg::A);
        let place_of =
            |other: String| template.bytes().zip(other.bytes()).position(|(a, b)| a != b);
        let from_at = place_of(style.pegs_text(Peg::B, Peg::A)).expect("a line names both pegs");
        let to_at = place_of(style.pegs_text(Peg::A, Peg::B)).expect("a line names both pegs");
        let texts = array::from_fn(|index| {
            let mut text = padded(&template);
            text[from_at] += (index / ROW) as u8;
            text[to_at] += (index % ROW) as u8;
            text
        });
        Self { texts, length: template.len() as u8 }
    }

    #[inline]
    fn copy(&self, next: Move, into: &mut [u8]) -> usize {
        into[..WIDTH].copy_from_slice(&self.texts[ROW * next.from.index() + next.to.index()]);
        self.length.into()
    }
}

impl<const WIDTH: usize> Encoder for PegTable<WIDTH> {
    #[inline]
    fn encode(&mut self, next: Move, slot: &mut Slot) -> usize {
        self.copy(next, slot)
    }
}

/// Lines that name only the pegs.
pub(crate) type PegLines = PegTable<MAX_WITHOUT_DISK>;

/// Those among them that are exactly one 32-bit store, as in `pairs`.
pub(crate) struct PairLines(PegTable<{ PairLines::BYTES }>);

impl PairLines {
    pub(crate) const BYTES: usize = 4;

    pub(crate) fn new(style: Style) -> Self {
        Self(PegTable::new(style))
    }
}

impl Encoder for PairLines {
    #[inline]
    fn encode(&mut self, next: Move, slot: &mut Slot) -> usize {
        self.0.copy(next, slot);
        Self::BYTES
    }
}

/// Lines that name the disk and then the pegs.
pub(crate) struct DiskLines {
    before_disk: [u8; MAX_BEFORE_DISK],
    disk_at: usize,
    pegs: PegTable<MAX_AFTER_DISK>,
}

impl DiskLines {
    pub(crate) fn new(style: Style) -> Self {
        let before = style.format.before_disk().unwrap_or_default();
        Self { before_disk: padded(before), disk_at: before.len(), pegs: PegTable::new(style) }
    }

    #[inline]
    fn copy(&self, next: Move, into: &mut [u8]) -> usize {
        into[..MAX_BEFORE_DISK].copy_from_slice(&self.before_disk);
        let pegs_at = match next.disk {
            // All but one move in 512.
            disk @ ..10 => {
                into[self.disk_at] = b'0' + disk as u8;
                self.disk_at + 1
            }
            disk => self.disk_at + copy_number(disk, &mut into[self.disk_at..]),
        };
        pegs_at + self.pegs.copy(next, &mut into[pegs_at..])
    }
}

impl Encoder for DiskLines {
    #[inline]
    fn encode(&mut self, next: Move, slot: &mut Slot) -> usize {
        self.copy(next, slot)
    }
}

/// Lines that begin with their step number.
pub(crate) struct NumberedLines {
    step: u64,
    rest: DiskLines,
}

impl NumberedLines {
    pub(crate) fn new(style: Style) -> Self {
        Self { step: style.skipped, rest: DiskLines::new(style) }
    }
}

impl Encoder for NumberedLines {
    #[inline]
    fn encode(&mut self, next: Move, slot: &mut Slot) -> usize {
        self.step = self.step.wrapping_add(1);
        let digits = copy_number(self.step, slot);
        digits + self.rest.copy(next, &mut slot[digits..])
    }
}

#[inline]
fn copy_number(number: impl itoa::Integer, into: &mut [u8]) -> usize {
    let mut buffer = itoa::Buffer::new();
    let digits = buffer.format(number).as_bytes();
    into[..digits.len()].copy_from_slice(digits);
    digits.len()
}

fn padded<const WIDTH: usize>(text: &str) -> [u8; WIDTH] {
    let mut bytes = [0; WIDTH];
    bytes[..text.len()].copy_from_slice(text.as_bytes());
    bytes
}
