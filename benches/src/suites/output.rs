//! Each solver's text into a pipe, memory and a file, beside the limit for that place.

use std::io::{self, Write};

use hanoi_measure::{Case, Role};
use hanoi_output::{Destination, Format};
use hanoi_race::workloads::{digest, print, text_length, tower};
use hanoi_race::{check, solver_case};
use hanoi_solvers::TextSolver;

use crate::benchmark::Benchmark;
use crate::{oracle, platform, sizes};

const COPYING_LIMIT: &str = "constant bytes";
const SPLICING_LIMIT: &str = "constant, no copy";
/// What the limits write, over and over.
static CONSTANT: [u8; 256 << 10] = [b'y'; _];
/// The size of the solvers' own buffer, so that the limit writes as they do.
const WRITE_BYTES: usize = 128 << 10;

pub(super) fn benchmarks() -> Vec<Benchmark> {
    let mut all = Vec::new();
    for (place, sizes) in
        [("pipe", sizes::piped()), ("memory", sizes::kept()), ("file", sizes::kept())]
    {
        let can_splice = place == "pipe" && platform::CAN_SPLICE;
        for disks in sizes {
            for solver in TextSolver::all() {
                let splices = can_splice && solver == TextSolver::Blocks;
                let yardstick = Some(if splices { SPLICING_LIMIT } else { COPYING_LIMIT });
                all.push(Benchmark { yardstick, ..solving(solver, place, disks) });
            }
            let copy = move |to: Destination| write_constant(disks, to);
            all.push(writing(limit(COPYING_LIMIT, place, disks), copy, move || {
                constant_digest(disks)
            }));
            all.extend(can_splice.then(|| splicing_limit(disks)));
        }
    }
    all
}

fn solving(solver: TextSolver, place: &str, disks: u16) -> Benchmark {
    let case =
        Case { bytes: Some(text_length(disks)), ..solver_case("output", place, solver, disks) };
    let benchmark = writing(
        case,
        move |to| print(solver, disks, to),
        move || oracle::text(disks, Format::Pairs),
    );
    match solver {
        // A digest cannot say which move is wrong, so the small towers come first.
        TextSolver::PerMove(it) => {
            benchmark.first_checking(move || Ok(check(it.name(), &it, &[])?))
        }
        _ => benchmark,
    }
}

fn writing(
    case: Case,
    write: impl Fn(Destination) -> io::Result<()> + Copy + 'static,
    expected: impl Fn() -> u128 + 'static,
) -> Benchmark {
    match case.scenario.as_str() {
        "pipe" => Benchmark::into_pipe(case, move |pipe| write(Destination::pipe(pipe)), expected),
        "memory" => {
            Benchmark::into_memory(case, move |text| write(Destination::writer(text)), expected)
        }
        _ => Benchmark::into_file(case, move |file| write(Destination::file(file)), expected),
    }
}

fn limit(name: &str, place: &str, disks: u16) -> Case {
    let (moves, bytes) = (Some(tower(disks).move_count()), Some(text_length(disks)));
    Case { role: Role::Limit, moves, bytes, ..Case::new("output", place, name, disks) }
}

fn splicing_limit(disks: u16) -> Benchmark {
    let splice =
        move |pipe| platform::splice_repeatedly(&CONSTANT, text_length(disks) as usize, &pipe);
    Benchmark::into_pipe(limit(SPLICING_LIMIT, "pipe", disks), splice, move || {
        constant_digest(disks)
    })
}

fn write_constant(disks: u16, mut out: impl Write) -> io::Result<()> {
    let mut left = text_length(disks) as usize;
    while left > 0 {
        left -= out.write(&CONSTANT[..left.min(WRITE_BYTES)])?;
    }
    Ok(())
}

fn constant_digest(disks: u16) -> u128 {
    digest(|hasher| write_constant(disks, hasher)).expect("a hasher takes any text")
}
