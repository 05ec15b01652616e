//! Blocks: write a few towers' text once, and hand it over again and again.
//!
//! Cut the recursion off at some height, and a tall tower's text is a row of small towers with
//! one line after each. Those small towers go round the pegs in one direction, so only three
//! of them differ. Five disks, cut at three:
//!
//! ```text
//! [A to C] disk 4 | [C to B] disk 5 | [B to A] disk 4 | [A to C]
//! ```
//!
//! A block is such a tower with the line that follows it. A small block is copied into the
//! buffer. A large one, built from small ones, is worth a system call of its own, and a pipe
//! can take it without any copy.

use std::collections::HashMap;
use std::convert::Infallible;
use std::io;
use std::rc::Rc;

use hanoi_core::{Move, Sink, Step, Tower};

use crate::buffer::Buffer;
use crate::destination::SharedText;
use crate::encoder::{DiskLines, Encoder, PegLines};
use crate::writer::MoveWriter;
use crate::{Destination, Error, Style};

const SMALL_HEIGHT: u16 = 6;
/// A tower is cut into blocks only if it holds at least 2^this of them.
const REUSE_LEVELS: u16 = 5;
/// The limit on the cache, counting the operating system's copy of each block.
const CACHE_BYTES: usize = 6 << 20;

/// Writes the steps as text, reusing the text of small towers.
///
/// A format that numbers its lines is refused, before anything is written.
pub fn write_blocks(
    steps: impl IntoIterator<Item = Step>,
    style: Style,
    destination: &mut Destination,
) -> Result<(), Error> {
    if style.format.is_numbered() {
        return Err(Error::NumberedLines(style.format));
    }
    let steps = &mut steps.into_iter();
    Ok(match style.format.before_disk() {
        None => Blocks::open(style, PegLines::new(style), destination)?.write(steps),
        Some(_) => Blocks::open(style, DiskLines::new(style), destination)?.write(steps),
    }?)
}

/// A piece of a solution. Equal blocks have equal text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Block {
    /// The moves of a small tower.
    pub tower: Tower,
    /// The move that follows them, unless they are the last.
    pub then: Option<Move>,
}

impl Block {
    /// A whole solution as one block.
    pub const fn whole(tower: Tower) -> Self {
        Self { tower, then: None }
    }

    /// Passes this block to `visit` in pieces of at most `height` disks.
    pub fn cut<E>(
        self,
        height: u16,
        visit: &mut impl FnMut(Self) -> Result<(), E>,
    ) -> Result<(), E> {
        match self.tower.split() {
            Some((before, largest, after)) if self.tower.height() > height => {
                Self { tower: before, then: Some(largest) }.cut(height, visit)?;
                Self { tower: after, ..self }.cut(height, visit)
            }
            _ => visit(self),
        }
    }
}

struct Blocks<'a, 'd, E> {
    style: Style,
    large_bytes: usize,
    lines: MoveWriter<'a, 'd, E>,
    cache: HashMap<Block, Rc<SharedText>>,
    cached_bytes: usize,
}

impl<'a, 'd, E: Encoder> Blocks<'a, 'd, E> {
    fn open(style: Style, encoder: E, destination: &'a mut Destination<'d>) -> io::Result<Self> {
        let large_bytes = destination.block_bytes();
        let lines = MoveWriter { encoder, buffer: Buffer::open(style, destination)? };
        Ok(Self { style, large_bytes, lines, cache: HashMap::new(), cached_bytes: 0 })
    }

    fn write(mut self, steps: &mut dyn Iterator<Item = Step>) -> io::Result<()> {
        for step in steps {
            match step {
                Step::Move(single) => self.lines.push(single)?,
                Step::Tower(tower) => {
                    let height = self.block_height(tower);
                    Block::whole(tower).cut(height, &mut |block| self.write_block(block))?;
                }
            }
        }
        self.lines.buffer.close()
    }

    /// The tallest size of block that this tower repeats often enough; 0 for none.
    fn block_height(&self, tower: Tower) -> u16 {
        let pays = |height| tower.height() >= height + REUSE_LEVELS;
        if !pays(SMALL_HEIGHT) {
            return 0;
        }
        let lines = self.large_bytes / self.style.line_bytes(tower.disk(1));
        let large = lines.next_power_of_two().ilog2() as u16;
        if pays(large) { large } else { SMALL_HEIGHT }
    }

    fn write_block(&mut self, block: Block) -> io::Result<()> {
        if block.tower.height() == 0 {
            return block.then.map_or(Ok(()), |single| self.lines.push(single));
        }
        let text = self.text_of(block);
        if block.tower.height() > SMALL_HEIGHT {
            self.lines.buffer.hand_over(&text)
        } else {
            self.lines.buffer.copy(text.bytes())
        }
    }

    fn text_of(&mut self, mut block: Block) -> Rc<SharedText> {
        // Where the text does not name disks, blocks that differ only in a disk can share it.
        if let (None, Some(single)) = (self.style.format.before_disk(), &mut block.then) {
            single.disk = 1;
        }
        if let Some(text) = self.cache.get(&block) {
            return Rc::clone(text);
        }
        let text = Rc::new(SharedText::new(self.render(block)));
        let cost = 2 * text.bytes().len();
        if self.cached_bytes + cost > CACHE_BYTES {
            // Only a few blocks are in frequent use at a time, so starting afresh costs little.
            self.cache.clear();
            self.cached_bytes = 0;
        }
        self.cached_bytes += cost;
        self.cache.insert(block, Rc::clone(&text));
        text
    }

    fn render(&mut self, block: Block) -> Vec<u8> {
        let steps = block.then.map(Step::Move).into_iter().chain([block.tower.into()]);
        let mut text = Vec::with_capacity(self.style.byte_count(steps) as usize);
        let part_height = if block.tower.height() > SMALL_HEIGHT { SMALL_HEIGHT } else { 0 };
        let Ok(()) = block.cut(part_height, &mut |part| {
            if part_height > 0 {
                text.extend_from_slice(self.text_of(part).bytes());
            } else if let Some(single) = part.then {
                let mut slot = [0; _];
                let length = self.lines.encoder.encode(single, &mut slot);
                text.extend_from_slice(&slot[..length]);
            }
            Ok::<_, Infallible>(())
        });
        text
    }
}
