//! The recursive solver with each way of printing. Slow ways run at a smaller size.

use std::io::{self, BufWriter, LineWriter, PipeWriter, Write};

use hanoi_core::{Move, Solver, Tower};
use hanoi_measure::Case;
use hanoi_output::{Destination, Format};
use hanoi_solvers::{Algorithm, TextSolver};
use hanoi_workloads::{print, text_length, tower};

use crate::benchmark::Benchmark;
use crate::oracle;

const SOLVER: Algorithm = Algorithm::Recursive;

type Way = fn(Tower, PipeWriter) -> io::Result<()>;

pub(super) fn benchmarks() -> Vec<Benchmark> {
    vec![
        printing("println!", 15, flush_per_line),
        printing("BufWriter and write!", 20, buffered),
        printing("BufWriter and itoa", 20, with_itoa),
        printing("a byte buffer", 25, own_buffer),
    ]
}

fn printing(name: &str, disks: u16, way: Way) -> Benchmark {
    let case = Case::new("ladder", "pipe", name, disks);
    let mut case = case.with_moves(tower(disks).move_count()).with_bytes(text_length(disks));
    case.races_other_sizes = true;
    Benchmark::into_pipe(
        case,
        move |pipe| way(tower(disks), pipe),
        move || oracle::text(disks, Format::Pairs),
    )
}

/// What `println!` does: standard output is a `LineWriter`, even into a pipe.
fn flush_per_line(tower: Tower, pipe: PipeWriter) -> io::Result<()> {
    let mut out = LineWriter::new(pipe);
    SOLVER.solve(tower, &mut |m: Move| writeln!(out, "{} {}", m.from.number(), m.to.number()))
}

fn buffered(tower: Tower, pipe: PipeWriter) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, pipe);
    SOLVER.solve(tower, &mut |m: Move| writeln!(out, "{} {}", m.from.number(), m.to.number()))?;
    out.flush()
}

fn with_itoa(tower: Tower, pipe: PipeWriter) -> io::Result<()> {
    let mut out = BufWriter::with_capacity(64 << 10, pipe);
    let mut digits = itoa::Buffer::new();
    SOLVER.solve(tower, &mut |m: Move| {
        out.write_all(digits.format(m.from.number()).as_bytes())?;
        out.write_all(b" ")?;
        out.write_all(digits.format(m.to.number()).as_bytes())?;
        out.write_all(b"\n")
    })?;
    out.flush()
}

fn own_buffer(tower: Tower, pipe: PipeWriter) -> io::Result<()> {
    print(TextSolver::PerMove(SOLVER), tower.height(), Destination::writer(pipe))
}
