//! Each solver's text into a pipe, memory and a file, beside the limit for that place.

use hanoi_bench::{Role, Suite};
use hanoi_output::{Format, Style};
use hanoi_solvers::TextSolver;

use crate::FULL;
use crate::harness::oracle::{self, Digest};
use crate::harness::sinks::{self, CONSTANT, Place};
use crate::harness::{Bench, Case, platform, role_of, tower};

const STYLE: Style = Style::new(Format::Pairs);

pub(crate) fn measure(bench: &mut Bench) {
    let places = if FULL { &[Place::Pipe, Place::Memory, Place::File][..] } else { &[Place::Pipe] };
    for &place in places {
        for disks in [10, 15, 20, 25] {
            solvers(bench, place, disks);
            limits(bench, place, disks);
        }
    }
}

fn case(place: Place, name: &str, disks: u16) -> Case {
    Case::new(Suite::Output, place.name(), name, disks).text(tower(disks), STYLE)
}

fn solvers(bench: &mut Bench, place: Place, disks: u16) {
    for solver in TextSolver::all() {
        let case = case(place, solver.name(), disks).role(role_of(solver));
        bench.measure(case.with_counters_if(place == Place::Pipe && disks == 20), || {
            place.checked(oracle::text(disks, Format::Pairs), move |destination| {
                solver.write([tower(disks).into()], STYLE, destination).unwrap();
            })
        });
    }
}

fn limits(bench: &mut Bench, place: Place, disks: u16) {
    let bytes = STYLE.byte_count([tower(disks).into()]) as usize;
    let expected = || Digest::of(|digest| sinks::write_constant(bytes, digest));
    bench.measure(case(place, "constant bytes", disks).role(Role::Limit), || {
        place.checked(expected(), move |destination| {
            sinks::write_constant(bytes, destination).unwrap();
        })
    });
    if place == Place::Pipe && platform::CAN_SPLICE {
        bench.measure(case(place, "constant, no copy", disks).role(Role::Limit), || {
            sinks::into_pipe(expected(), move |pipe| {
                platform::splice_repeatedly(&CONSTANT, bytes, &pipe).unwrap();
            })
        });
    }
}
