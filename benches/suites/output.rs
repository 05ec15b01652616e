//! Each solver's text into a pipe, memory and a file, beside the limit for that place.

use hanoi_bench::{Case, Role, Suite};
use hanoi_output::{Format, Style};
use hanoi_solvers::TextSolver;

use crate::fixtures::oracle::{self, Digest};
use crate::fixtures::sinks::{self, CONSTANT, Place};
use crate::fixtures::{role_of, tower, writing};
use crate::harness::{Benchmark, Features};
use crate::platform;

const STYLE: Style = Style::new(Format::Pairs);
const COPYING_LIMIT: &str = "constant bytes";
const SPLICING_LIMIT: &str = "constant, no copy";

pub(crate) fn benchmarks(features: Features) -> Vec<Benchmark> {
    let places: &[Place] =
        if features.full { &[Place::Pipe, Place::Memory, Place::File] } else { &[Place::Pipe] };
    let mut all = Vec::new();
    for &place in places {
        for disks in [10, 15, 20, 25] {
            all.extend(TextSolver::all().map(|solver| solving(solver, place, disks)));
            all.push(copying_limit(place, disks));
            all.extend(can_splice(place).then(|| splicing_limit(disks)));
        }
    }
    all
}

fn can_splice(place: Place) -> bool {
    place == Place::Pipe && platform::CAN_SPLICE
}

fn case(place: Place, name: &str, disks: u16) -> Case {
    writing(Case::new(Suite::Output, place.name(), name, disks), STYLE)
}

fn solving(solver: TextSolver, place: Place, disks: u16) -> Benchmark {
    let job = move || {
        place.job(
            move || oracle::text(disks, Format::Pairs),
            move |destination| Ok(solver.write([tower(disks).into()], STYLE, destination)?),
        )
    };
    let splices = solver == TextSolver::Blocks && can_splice(place);
    Benchmark::new(case(place, solver.name(), disks).role(role_of(solver)), job)
        .held_against(if splices { SPLICING_LIMIT } else { COPYING_LIMIT })
        .with_counters_if(place == Place::Pipe && disks == 20)
}

fn copying_limit(place: Place, disks: u16) -> Benchmark {
    let bytes = text_length(disks);
    Benchmark::new(case(place, COPYING_LIMIT, disks).role(Role::Limit), move || {
        place.job(move || constant_digest(bytes), move |to| Ok(sinks::write_constant(bytes, to)?))
    })
}

fn splicing_limit(disks: u16) -> Benchmark {
    let bytes = text_length(disks);
    Benchmark::new(case(Place::Pipe, SPLICING_LIMIT, disks).role(Role::Limit), move || {
        sinks::into_pipe(
            move || constant_digest(bytes),
            move |pipe| Ok(platform::splice_repeatedly(&CONSTANT, bytes, &pipe)?),
        )
    })
}

fn text_length(disks: u16) -> usize {
    STYLE.byte_count([tower(disks).into()]) as usize
}

fn constant_digest(bytes: usize) -> u128 {
    Digest::of(|digest| sinks::write_constant(bytes, digest))
}
