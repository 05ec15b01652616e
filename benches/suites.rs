//! Output throughput of each solver, and the count back ends.

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use hanoi_core::{Peg, Tower};
use hanoi_count::Backend;
use hanoi_output::{Destination, Format, Style};
use hanoi_solvers::TextSolver;

fn main() {
    let mut criterion = Criterion::default().sample_size(10).configure_from_args();
    let mut group = criterion.benchmark_group("output");
    group.sampling_mode(SamplingMode::Flat);
    for disks in [10, 15, 20, 25] {
        let steps = [Tower::new(disks, Peg::A, Peg::C).unwrap().into()];
        let (style, mut text) = (Style::new(Format::Pairs), Vec::new());
        group.throughput(Throughput::Bytes(style.byte_count(steps) as u64));
        for solver in TextSolver::all() {
            group.bench_function(BenchmarkId::new(solver.name(), disks), |bencher| {
                bencher.iter(|| {
                    text.clear();
                    solver.write(steps, style, &mut Destination::writer(&mut text)).unwrap();
                });
            });
        }
    }
    group.finish();
    for disks in [128, 10_000] {
        for backend in Backend::ALL.iter().filter(|backend| disks <= backend.max_disks()) {
            criterion.bench_function(&format!("count/{}/{disks}", backend.name()), |bencher| {
                bencher.iter(|| backend.decimal(std::hint::black_box(disks)));
            });
        }
    }
}
