//! Slices and more pegs as text, and the questions that are answered without any listing.

use std::hint::black_box;
use std::io::{self, Write};

use hanoi_bench::Suite;
use hanoi_core::{Move, Peg, Position, Puzzle, Step};
use hanoi_output::{Format, Style};
use hanoi_plan::{MoveCount, Plan, at, distance, fewest_moves, step_of};
use hanoi_solvers::TextSolver;

use crate::harness::oracle::{self, Digest};
use crate::harness::sinks::Place;
use crate::harness::{Bench, Case, timing, tower};

const MOVES: u64 = 1 << 25;
/// Across the middle move, and on no round number.
const SKIPPED: u64 = (1 << 63) - 12_345_678;

pub(crate) fn measure(bench: &mut Bench) {
    let solution =
        |disks, pegs| Plan::solve(Puzzle::with_pegs(disks, pegs, Peg::A, Peg::C).unwrap()).unwrap();
    listing(
        bench,
        ("a whole solution", 25),
        || solution(25, 3),
        || oracle::text(25, Format::Pairs),
    );
    listing(
        bench,
        ("2^25 moves from the middle", 64),
        || solution(64, 3).slice(SKIPPED, MOVES),
        || {
            Digest::of(|out| {
                write_pairs(
                    hanoi_bits::Moves::new(tower(64)).skip(SKIPPED as usize).take(MOVES as usize),
                    out,
                )
            })
        },
    );
    listing(
        bench,
        ("four pegs", 200),
        || solution(200, 4),
        || replayed(Puzzle::with_pegs(200, 4, Peg::A, Peg::C).unwrap()),
    );

    let puzzle = Puzzle::new(Position::MAX_DISKS, Peg::A, Peg::C).unwrap();
    let digits = "1234567890".repeat(301);
    let k = || digits.parse::<MoveCount>().unwrap();
    let moment = || at(puzzle, &k()).unwrap();
    bench.measure(Case::new(Suite::Plans, "at", "text to text", puzzle.disks()), || {
        assert_eq!(step_of(puzzle, &moment().position), Ok(Some(k())));
        timing(|| {
            let moment = moment();
            (moment.position.to_string(), moment.remaining.to_string())
        })
    });
    bench.measure(Case::new(Suite::Plans, "path --count", "text to text", puzzle.disks()), || {
        let position = moment().position.to_string();
        let length = move || {
            distance(&black_box(&position).parse().unwrap(), &puzzle.goal()).unwrap().to_string()
        };
        assert_eq!(length(), moment().remaining.to_string());
        timing(length)
    });
    bench.measure(Case::new(Suite::Plans, "count --pegs 4", "text to text", 1_000_000_u32), || {
        let count = || fewest_moves(black_box(1_000_000), 4).unwrap().to_string();
        oracle::assert_is_four_peg_count(1_000_000, &count());
        timing(count)
    });
}

fn listing(
    bench: &mut Bench,
    (name, disks): (&str, u16),
    plan: impl Fn() -> Plan,
    expected: impl Fn() -> u128,
) {
    let (moves, style) = (plan().move_count(), Style::new(Format::Pairs));
    let case = Case::new(Suite::Plans, "listing", name, disks).moves(moves).bytes(4 * moves);
    let plan = &plan;
    bench.measure(case.with_peak_memory(), || {
        Place::Pipe.checked(expected(), move |destination| {
            TextSolver::Blocks.write(plan(), style, destination).unwrap()
        })
    });
}

fn write_pairs(mut moves: impl Iterator<Item = Move>, out: &mut dyn Write) -> io::Result<()> {
    moves.try_for_each(|m| {
        out.write_all(&[b'0' + m.from.number(), b' ', b'0' + m.to.number(), b'\n'])
    })
}

/// The digest of a plan's moves, once they have reached the goal under the rules.
fn replayed(puzzle: Puzzle) -> u128 {
    let mut position = puzzle.start();
    let moves = Plan::solve(puzzle).unwrap().flat_map(|step| -> Box<dyn Iterator<Item = Move>> {
        match step {
            Step::Move(single) => Box::new([single].into_iter()),
            Step::Tower(tower) => Box::new(hanoi_bits::Moves::new(tower)),
        }
    });
    let digest =
        Digest::of(|out| write_pairs(moves.inspect(|&next| position.apply(next).unwrap()), out));
    assert_eq!(position, puzzle.goal());
    digest
}
