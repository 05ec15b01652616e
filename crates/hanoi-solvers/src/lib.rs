//! The one list of solvers.
//!
//! The command, the conformance tests and the benchmarks all read it, so nothing is timed that
//! is not tested. It is an enum because [`Solver`] is generic over its sink, and cannot be `dyn`.
//!
//! ```
//! use hanoi_core::{Peg, Solver, Tower};
//! use hanoi_solvers::Algorithm;
//!
//! for algorithm in Algorithm::ALL {
//!     assert_eq!(algorithm.to_vec(Tower::new(10, Peg::A, Peg::C)?)?.len(), 1023);
//! }
//! # Ok::<(), hanoi_core::Error>(())
//! ```

use hanoi_core::{Sink, Solver, Step, Tower};
use hanoi_output::{Destination, Error, Format, Style, write_blocks, write_moves};

/// A solver that finds every move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Algorithm {
    /// See [`hanoi_recursive`].
    Recursive,
    /// See [`hanoi_stack`].
    Stack,
    /// See [`hanoi_bits`].
    Bits,
    /// See [`hanoi_greedy`].
    Greedy,
}

impl Algorithm {
    /// Every algorithm, in the order in which the guide teaches them.
    pub const ALL: &[Self] = &[Self::Recursive, Self::Stack, Self::Bits, Self::Greedy];

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Recursive => "recursive",
            Self::Stack => "stack",
            Self::Bits => "bits",
            Self::Greedy => "greedy",
        }
    }
}

impl Solver for Algorithm {
    fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error> {
        match self {
            Self::Recursive => hanoi_recursive::Recursive.solve(tower, sink),
            Self::Stack => hanoi_stack::Stack.solve(tower, sink),
            Self::Bits => hanoi_bits::Bits.solve(tower, sink),
            Self::Greedy => hanoi_greedy::Greedy.solve(tower, sink),
        }
    }
}

/// A way to produce a solution's text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TextSolver {
    /// An algorithm finds each move, and the writer prints it.
    PerMove(Algorithm),
    /// The text of small towers is reused; see [`write_blocks`].
    Blocks,
}

impl TextSolver {
    /// The algorithms, and then blocks.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        Algorithm::ALL.iter().copied().map(Self::PerMove).chain([Self::Blocks])
    }

    /// The quickest one that can write `format`.
    pub const fn fastest_for(format: Format) -> Self {
        if format.is_numbered() { Self::PerMove(Algorithm::Bits) } else { Self::Blocks }
    }

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::PerMove(algorithm) => algorithm.name(),
            Self::Blocks => "blocks",
        }
    }

    /// Writes the steps as text.
    pub fn write(
        self,
        steps: impl IntoIterator<Item = Step>,
        style: Style,
        destination: &mut Destination,
    ) -> Result<(), Error> {
        self.write_steps(&mut steps.into_iter(), style, destination)
    }

    /// Not generic, so that the command and the benchmarks run the very same machine code.
    fn write_steps(
        self,
        steps: &mut dyn Iterator<Item = Step>,
        style: Style,
        destination: &mut Destination,
    ) -> Result<(), Error> {
        match self {
            Self::PerMove(algorithm) => write_moves(&algorithm, steps, style, destination),
            Self::Blocks => write_blocks(steps, style, destination),
        }
    }
}
