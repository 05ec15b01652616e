//! Every format into memory, and two ways to print the numbers of `csv`.

use std::io::Write;

use hanoi_bench::Suite;
use hanoi_core::{Move, Solver};
use hanoi_output::{Format, Style};
use hanoi_solvers::{Algorithm, TextSolver};

use crate::harness::sinks::{self, Place};
use crate::harness::{Bench, Case, oracle, role_of, tower};

const DISKS: u16 = 20;

pub(crate) fn measure(bench: &mut Bench) {
    for &format in Format::ALL {
        let style = Style::new(format);
        for solver in
            TextSolver::all().filter(|&s| s != TextSolver::Blocks || !format.is_numbered())
        {
            let case = Case::new(Suite::Formats, format.name(), solver.name(), DISKS);
            bench.measure(case.role(role_of(solver)).text(tower(DISKS), style), || {
                Place::Memory.checked(oracle::text(DISKS, format), move |destination| {
                    solver.write([tower(DISKS).into()], style, destination).unwrap();
                })
            });
        }
    }
    csv_numbers(bench, "write!", |[step, disk, from, to], text| {
        writeln!(text, "{step},{disk},{from},{to}").unwrap();
    });
    csv_numbers(bench, "itoa", |fields, text| {
        for (field, end) in fields.into_iter().zip(*b",,,\n") {
            text.extend_from_slice(itoa::Buffer::new().format(field).as_bytes());
            text.push(end);
        }
    });
}

fn csv_numbers(bench: &mut Bench, name: &str, write_row: impl Fn([u64; 4], &mut Vec<u8>)) {
    let case = Case::new(Suite::Formats, "csv numbers", name, DISKS);
    bench.measure(case.text(tower(DISKS), Style::new(Format::Csv)), || {
        sinks::into_memory(oracle::text(DISKS, Format::Csv), |text| {
            text.extend_from_slice(b"step,disk,from,to\n");
            let mut step = 0;
            let Ok(()) = Algorithm::Bits.solve(tower(DISKS), &mut |m: Move| {
                step += 1;
                write_row(
                    [step, m.disk.into(), m.from.number().into(), m.to.number().into()],
                    text,
                );
                Ok::<_, std::convert::Infallible>(())
            });
        })
    });
}
