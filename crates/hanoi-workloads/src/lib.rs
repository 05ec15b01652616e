//! The work that is timed, and the check of its answers. The benchmarks and `hanoi-race` share it.

mod cases;
mod check;
mod fault;

use std::convert::Infallible;
use std::hint::black_box;
use std::io::{self, BufWriter, Write};

use hanoi_core::{Move, Peg, Sink, Solver, Tower};
use hanoi_output::{Destination, Format, Style};
use hanoi_solvers::TextSolver;
use xxhash_rust::xxh3::Xxh3Default;

pub use cases::{TUNED_GREEDY, harness_case, own_case, role_of, solver_case};
pub use check::{catching_panics, check_moves, right_moves, sizes_to_check};
pub use fault::Fault;

/// The most disks that are timed. With so many, a race takes minutes.
pub const MAX_DISKS: u16 = 30;

/// Lines such as `1 3`.
pub const PAIRS: Style = Style::new(Format::Pairs);

/// So many disks, from peg A to peg C.
///
/// # Panics
///
/// Above 64 disks.
pub fn tower(disks: u16) -> Tower {
    Tower::new(disks, Peg::A, Peg::C).expect("a tower has at most 64 disks")
}

/// Finds every move, and prints nothing.
pub fn checksum(solver: &impl Solver, tower: Tower) -> Checksum {
    let mut checksum = Checksum::default();
    let Ok(()) = solver.solve(tower, &mut checksum);
    checksum
}

/// Adds as many moves to a checksum as a solver would, reading them from a short list over and over.
pub fn checksum_alone(tower: Tower) -> Checksum {
    const READY: [Move; 1024] = [READY_MOVE; _];
    let (mut checksum, moves) = (Checksum::default(), tower.move_count() as usize);
    for done in (0..moves).step_by(READY.len()) {
        let ready = &black_box(&READY)[..READY.len().min(moves - done)];
        ready.iter().for_each(|&next| checksum.add(next));
    }
    checksum
}

/// The move that [`checksum_alone`] repeats.
pub const READY_MOVE: Move = Move { disk: 1, from: Peg::A, to: Peg::C };

/// A sink that uses every field of every move, so that the compiler cannot skip any.
///
/// The rotation makes each step depend on the one before. Without it, the compiler would add up
/// constant moves in advance.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Checksum(u64);

impl Checksum {
    /// Takes in one more move.
    #[inline]
    pub fn add(&mut self, Move { disk, from, to }: Move) {
        let pegs = 4 * from.index() + to.index();
        self.0 = self.0.rotate_left(7).wrapping_add(u64::from(disk) ^ pegs as u64);
    }

    /// The checksum of moves that are pulled from an iterator.
    #[inline]
    pub fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut checksum = Self::default();
        for next in moves {
            checksum.add(next);
        }
        checksum
    }
}

impl Sink for Checksum {
    type Error = Infallible;

    #[inline]
    fn push(&mut self, next: Move) -> Result<(), Infallible> {
        self.add(next);
        Ok(())
    }
}

/// Finds every move, and prints it as [`PAIRS`].
pub fn print(solver: TextSolver, disks: u16, mut destination: Destination) -> io::Result<()> {
    solver.write([tower(disks).into()], PAIRS, &mut destination).map_err(io::Error::other)
}

/// How many bytes that prints.
pub fn text_length(disks: u16) -> u64 {
    PAIRS.byte_count([tower(disks).into()]) as u64
}

/// A 128-bit hash of all the text that `write` writes. It reads every byte, and keeps none.
pub fn digest<T, E>(write: impl FnOnce(&mut dyn Write) -> Result<T, E>) -> Result<u128, E> {
    let mut hasher = Xxh3Default::new();
    write(&mut hasher)?;
    Ok(hasher.digest128())
}

/// The [`digest`] of the text that `write` sends to a [`Destination`].
pub fn text_digest(
    write: impl FnOnce(&mut Destination) -> Result<(), hanoi_output::Error>,
) -> u128 {
    digest(|hasher| write(&mut Destination::writer(hasher))).expect("a hasher takes any text")
}

/// The digest of the right moves as [`PAIRS`], written without any of the code that is timed.
pub fn right_digest(disks: u16) -> u128 {
    let written = digest(|hasher| {
        let mut out = BufWriter::new(hasher);
        for Move { from, to, .. } in right_moves(disks) {
            out.write_all(&[b'0' + from.number(), b' ', b'0' + to.number(), b'\n'])?;
        }
        out.flush()
    });
    written.expect("a hasher takes any text")
}
