//! The one list of solvers, and all that it takes to use them.
//!
//! The command, the conformance tests and the benchmarks all read the list, so nothing is timed
//! that is not tested.
//!
//! ```
//! use hanoi_solvers::{Algorithm, Peg, Solver, Tower};
//!
//! let algorithm: Algorithm = "bits".parse()?;
//! algorithm.for_each(Tower::new(3, Peg::A, Peg::C)?, |step| println!("{algorithm}: {step}"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod text;

pub use hanoi_core::{Error, Move, Peg, Position, Puzzle, Sink, Solver, Step, Tower, UnknownName};
pub use text::TextSolver;

struct Description {
    name: &'static str,
}

/// Makes [`Algorithm`] from its entries. It is an enum because [`Solver`] is generic over its
/// sink, and cannot be `dyn`.
macro_rules! algorithms {
    ($(#[doc = $doc:literal] $variant:ident($name:literal) => $solver:path,)+) => {
        hanoi_core::catalogue! {
            /// A solver that finds every move. They are listed as the guide teaches them.
            pub enum Algorithm, called "algorithm", described by Description {
                $(#[doc = $doc] $variant => Description { name: $name },)+
            }
        }

        impl Solver for Algorithm {
            fn solve<S: Sink>(&self, tower: Tower, sink: &mut S) -> Result<(), S::Error> {
                match self {
                    $(Self::$variant => $solver.solve(tower, sink),)+
                }
            }
        }
    };
}

algorithms! {
    /// See [`hanoi_recursive`].
    Recursive("recursive") => hanoi_recursive::Recursive,
    /// See [`hanoi_stack`].
    Stack("stack") => hanoi_stack::Stack,
    /// See [`hanoi_bits`].
    Bits("bits") => hanoi_bits::Bits,
    /// See [`hanoi_greedy`].
    Greedy("greedy") => hanoi_greedy::Greedy,
}
