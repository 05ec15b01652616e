//! Writing move by move.

use std::io;

use hanoi_core::{Move, Sink, Solver, Step};

use crate::buffer::Buffer;
use crate::encoder::{DiskLines, Encoder, NumberedLines, PairLines, PegTable};
use crate::{Destination, Error, Format, Style};

/// Writes the steps as text, with `solver` finding the moves of each tower.
pub fn write_moves(
    solver: &impl Solver,
    steps: impl IntoIterator<Item = Step>,
    style: Style,
    destination: &mut Destination,
) -> Result<(), Error> {
    let steps = &mut steps.into_iter();
    let buffer = Buffer::open(style, destination)?;
    // The format is settled here, once, so that each loop is compiled for its own encoder.
    Ok(match style.format {
        Format::Pairs => MoveWriter { encoder: PairLines::new(style), buffer }.write(solver, steps),
        Format::Arrow | Format::Json => {
            MoveWriter { encoder: PegTable::<16>::new(style), buffer }.write(solver, steps)
        }
        Format::Sentence | Format::Korean => {
            MoveWriter { encoder: DiskLines::new(style), buffer }.write(solver, steps)
        }
        Format::Csv => {
            MoveWriter { encoder: NumberedLines::new(style), buffer }.write(solver, steps)
        }
    }?)
}

pub(crate) struct MoveWriter<'a, 'd, E> {
    pub(crate) encoder: E,
    pub(crate) buffer: Buffer<'a, 'd>,
}

impl<E: Encoder> MoveWriter<'_, '_, E> {
    fn write(
        mut self,
        solver: &impl Solver,
        steps: &mut dyn Iterator<Item = Step>,
    ) -> io::Result<()> {
        for step in steps {
            match step {
                Step::Move(single) => self.push(single)?,
                Step::Tower(tower) => solver.solve(tower, &mut self)?,
            }
        }
        self.buffer.close()
    }
}

impl<E: Encoder> Sink for MoveWriter<'_, '_, E> {
    type Error = io::Error;

    #[inline]
    fn push(&mut self, next: Move) -> io::Result<()> {
        self.buffer.line(|slot| self.encoder.encode(next, slot))
    }
}
