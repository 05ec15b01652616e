//! The four algorithms alone: moves go into a checksum, and there is no text.

use std::convert::Infallible;
use std::hint::black_box;

use hanoi_bench::{Role, Suite};
use hanoi_core::{Move, Peg, Sink, Solver};
use hanoi_solvers::Algorithm;

use crate::harness::{Bench, Case, oracle, timing, tower};

/// Depends on every field of every move, and on their order, so no move can be skipped.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Checksum(u64);

impl Checksum {
    #[inline]
    pub(crate) fn add(&mut self, Move { disk, from, to }: Move) {
        let packed = u64::from(disk) * 16 + from.index() as u64 * 4 + to.index() as u64;
        self.0 = self.0.rotate_left(5).wrapping_add(packed);
    }

    pub(crate) fn of(moves: impl IntoIterator<Item = Move>) -> Self {
        let mut checksum = Self::default();
        moves.into_iter().for_each(|next| checksum.add(next));
        checksum
    }

    pub(crate) fn streamed(algorithm: Algorithm, disks: u16) -> Self {
        let mut checksum = Self::default();
        let Ok(()) = algorithm.solve(black_box(tower(disks)), &mut checksum);
        checksum
    }

    pub(crate) fn expected(disks: u16) -> Self {
        let mut checksum = Self::default();
        oracle::moves(disks, &mut |next| checksum.add(next));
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

pub(crate) fn measure(bench: &mut Bench) {
    for disks in [5, 10, 15, 20, 25] {
        let count = tower(disks).move_count();
        let case = |name| {
            Case::new(Suite::Generating, "checksum", name, disks)
                .moves(count)
                .with_counters_if(disks == 20)
        };
        for &algorithm in Algorithm::ALL {
            bench.measure(case(algorithm.name()), || {
                assert_eq!(Checksum::streamed(algorithm, disks), Checksum::expected(disks));
                timing(move || Checksum::streamed(algorithm, disks))
            });
        }
        bench.measure(case("harness only").role(Role::Harness), || {
            let same = Move { disk: 1, from: Peg::A, to: Peg::C };
            let unseen = move || Checksum::of((0..count).map(|_| *black_box(&same)));
            assert_eq!(unseen(), Checksum::of((0..count).map(|_| same)));
            timing(unseen)
        });
    }
}
