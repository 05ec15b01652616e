//! Making sure, before any timing, that the solvers write the same text.

use std::io::{self, Write};
use std::time::{Duration, Instant};

use hanoi_core::{Labels, Peg, Puzzle, Tower};
use hanoi_output::{Destination, Format, Style};
use hanoi_solvers::TextSolver;
use xxhash_rust::xxh3::Xxh3Default;

use crate::progress;

const STYLE: Style = Style::new(Format::Pairs);

/// How long the text is that each of the solvers writes.
pub(super) fn bytes_of(tower: Tower) -> u64 {
    STYLE.byte_count([tower.into()]) as u64
}

/// Reads every byte. A sink that merely counted them would let blocks skip all its work.
struct Checksum(Xxh3Default);

impl Write for Checksum {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.update(bytes);
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

pub(super) fn checksum_of(solver: TextSolver, tower: Tower) -> anyhow::Result<u128> {
    let mut checksum = Checksum(Xxh3Default::new());
    solver.write([tower.into()], STYLE, &mut Destination::writer(&mut checksum))?;
    Ok(checksum.0.digest128())
}

/// How long each solver took; or else who goes wrong, and where.
pub(super) fn confirm(tower: Tower) -> anyhow::Result<Result<Vec<Duration>, String>> {
    let bar = progress::bar(0, "{spinner} checking: {msg}");
    let (mut checksums, mut times) = (Vec::new(), Vec::new());
    for solver in TextSolver::all() {
        bar.set_message(solver.name());
        let start = Instant::now();
        checksums.push(checksum_of(solver, tower)?);
        times.push(start.elapsed());
    }
    if checksums.iter().all(|&checksum| checksum == checksums[0]) {
        return Ok(Ok(times));
    }
    let mut complaint = String::from("The solvers do not give the same bytes.");
    for solver in TextSolver::all() {
        let write = |pipe: &mut dyn Write| {
            drop(solver.write([tower.into()], STYLE, &mut Destination::writer(pipe)))
        };
        let fault = first_fault(tower.height(), write)?;
        complaint.extend(fault.map(|fault| format!("\n{} {fault}.", solver.name())));
    }
    Ok(Err(complaint))
}

/// Holds the text to the rules, since any of the other solvers might be the wrong one.
fn first_fault(
    disks: u16,
    write: impl FnOnce(&mut dyn Write) + Send,
) -> anyhow::Result<Option<String>> {
    let (puzzle, (text, mut pipe)) = (Puzzle::new(disks, Peg::A, Peg::C)?, io::pipe()?);
    let report = std::thread::scope(|scope| {
        std::thread::Builder::new().spawn_scoped(scope, move || write(&mut pipe))?;
        hanoi_check::check(text, puzzle, Some(Labels::FromOne))
    });
    Ok(match report {
        Err(unreadable) => Some(format!("writes what is no solution: {unreadable}")),
        Ok(report) => match report.detour.as_ref().or(report.illegal.as_ref()) {
            Some(bad) => Some(format!(
                "goes wrong at move {}, `{}`: {}",
                bad.number, bad.line.text, bad.reason
            )),
            None if report.has_right_moves() => None,
            None => Some(format!("stops before move {}", report.moves + 1)),
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_is_placed_by_its_move() {
        let fault = |text: &'static str| {
            first_fault(2, |pipe| pipe.write_all(text.as_bytes()).unwrap()).unwrap()
        };
        assert_eq!(fault("1 2\n1 3\n2 3\n"), None);
        assert_eq!(fault("1 2\n1 3\n").unwrap(), "stops before move 3");
        assert!(fault("1 2\n1 2\n2 3\n").unwrap().starts_with("goes wrong at move 2, `1 2`"));
        assert!(fault("1 2\n1 3\n2 1\n").unwrap().starts_with("goes wrong at move 3, `2 1`"));
    }
}
