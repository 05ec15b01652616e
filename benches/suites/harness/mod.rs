//! Running cases under criterion, and gathering what was measured.

mod machine;
pub(crate) mod oracle;
pub(crate) mod platform;
mod probe;
mod samples;
pub(crate) mod sinks;

use std::hint::black_box;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};
use std::{env, fs};

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use hanoi_bench::{Measurement, Results, Role, Suite};
use hanoi_core::{Peg, Tower};
use hanoi_output::Style;
use hanoi_solvers::TextSolver;

/// Cargo's folder for a benchmark's scratch files.
pub(crate) const SCRATCH: &str = env!("CARGO_TARGET_TMPDIR");

/// Slower cases are sampled in one pass only, to keep the run short.
const MAX_REPEATED_NS: f64 = 1e9;

/// One thing to measure.
pub(crate) struct Case {
    row: Measurement,
    wants_peak: bool,
    wants_counters: bool,
}

impl Case {
    pub(crate) fn new(suite: Suite, scene: &str, name: &str, n: impl Into<u32>) -> Self {
        let (scene, name, n) = (scene.into(), name.into(), n.into());
        let row = Measurement { suite, scene, name, n, ..Measurement::default() };
        Self { row, wants_peak: false, wants_counters: false }
    }

    pub(crate) fn role(mut self, role: Role) -> Self {
        self.row.role = role;
        self
    }

    pub(crate) fn moves(mut self, moves: u64) -> Self {
        self.row.moves = Some(moves);
        self
    }

    pub(crate) fn bytes(mut self, bytes: u64) -> Self {
        self.row.bytes = Some(bytes);
        self
    }

    /// The case writes this tower's moves in this style.
    pub(crate) fn text(self, tower: Tower, style: Style) -> Self {
        self.moves(tower.move_count()).bytes(style.byte_count([tower.into()]) as u64)
    }

    pub(crate) fn with_peak_memory(self) -> Self {
        Self { wants_peak: true, ..self }
    }

    pub(crate) fn with_counters_if(self, wanted: bool) -> Self {
        Self { wants_counters: wanted && cfg!(feature = "counters"), ..self }
    }
}

pub(crate) fn tower(disks: u16) -> Tower {
    Tower::new(disks, Peg::A, Peg::C).expect("the suites ask for at most 64 disks")
}

pub(crate) fn role_of(solver: TextSolver) -> Role {
    if solver == TextSolver::Blocks { Role::ReusesText } else { Role::Ranked }
}

/// Runs a case so many times, and says how long that took.
pub(crate) trait Timer: FnMut(u64) -> Duration {}
impl<T: FnMut(u64) -> Duration> Timer for T {}

/// Times all of `work`, and keeps the optimiser from discarding its result.
pub(crate) fn timing<T>(mut work: impl FnMut() -> T) -> impl Timer {
    move |repeats| {
        let start = Instant::now();
        for _ in 0..repeats {
            black_box(work());
        }
        start.elapsed()
    }
}

pub(crate) struct Bench {
    criterion: Criterion,
    probe: Option<probe::Request>,
    /// Each case that has been measured, with all its samples.
    rows: Vec<(Measurement, Vec<f64>)>,
    is_repeating: bool,
}

impl Bench {
    pub(crate) fn from_arguments() -> Self {
        let criterion = Criterion::default()
            .sample_size(samples::COUNT)
            .warm_up_time(Duration::from_millis(100))
            .measurement_time(Duration::from_millis(400))
            .nresamples(5000)
            .configure_from_args();
        Self {
            criterion,
            probe: probe::Request::from_environment(),
            rows: Vec::new(),
            is_repeating: false,
        }
    }

    /// Begins another pass over the cases that criterion has measured, if there are any.
    /// A busy spell on the machine can outlast a case, but seldom hits the same case twice.
    pub(crate) fn repeat(&mut self) -> bool {
        self.is_repeating = !self.rows.is_empty();
        if self.is_repeating {
            eprintln!(
                "Sampling the {} cases again, in case the machine was busy...",
                self.rows.len()
            );
        }
        self.is_repeating
    }

    /// Measures a case, unless the filter leaves it out.
    ///
    /// `prepare` is not timed. It must check the case's answer, and then return the timer.
    pub(crate) fn measure<T: Timer>(&mut self, case: Case, prepare: impl Fn() -> T) {
        let Case { mut row, wants_peak, wants_counters } = case;
        let group_name = format!("{}/{}", row.suite.id(), row.scene);
        let id = format!("{group_name}/{}/{}", row.name, row.n);
        if let Some(request) = &self.probe {
            return request.serve(&id, prepare);
        }

        if self.is_repeating {
            if let Some((row, times)) =
                self.rows.iter_mut().find(|(known, _)| known.case() == row.case())
                && row.median_ns < MAX_REPEATED_NS
            {
                times.extend(samples::take(prepare(), row.median_ns));
                samples::summarise(times, row);
            }
            return;
        }

        let samples_file = samples::file_of(&criterion_folder(), &group_name, &row);
        let mut timer = None;
        let mut group = self.criterion.benchmark_group(&group_name);
        group.sampling_mode(SamplingMode::Flat);
        if let Some(bytes) = row.bytes {
            group.throughput(Throughput::BytesDecimal(bytes));
        }
        group.bench_function(BenchmarkId::new(&row.name, row.n), |bencher| {
            bencher.iter_custom(timer.get_or_insert_with(|| {
                // Whatever is found there afterwards must come from this run.
                let _ = fs::remove_file(&samples_file);
                prepare()
            }));
        });
        group.finish();

        if let Some(mut times) = timer.take().and_then(|_| samples::read(&samples_file)) {
            samples::summarise(&mut times, &mut row);
            if wants_peak {
                row.peak_bytes = probe::peak_bytes(&id);
            }
            if wants_counters {
                probe::count_events(&id, &mut row);
            }
            self.rows.push((row, times));
        }
    }

    /// Prints the ranked tables, and writes the CSV and the HTML report.
    pub(crate) fn report(self) -> anyhow::Result<()> {
        if self.rows.is_empty() {
            return Ok(());
        }
        let rows = self.rows.into_iter().map(|(row, _)| row).collect();
        let results = Results { machine: machine::describe(), rows };
        let folder = target_folder().join("hanoi-bench");
        let (csv, html) = (folder.join("results.csv"), folder.join("report.html"));
        fs::create_dir_all(&folder)?;
        fs::write(&csv, results.to_csv()?)?;
        fs::write(&html, hanoi_bench::html_report(&results)?)?;
        println!("{}", hanoi_bench::summary(&results));
        println!("Measurements: {}\nReport:       {}", csv.display(), html.display());
        Ok(())
    }
}

pub(crate) fn target_folder() -> &'static Path {
    Path::new(SCRATCH).parent().expect("the scratch folder lies in the target folder")
}

/// Where criterion keeps its data, found the way criterion finds it.
fn criterion_folder() -> PathBuf {
    let from = |variable| env::var_os(variable).map(PathBuf::from);
    from("CRITERION_HOME").unwrap_or_else(|| {
        from("CARGO_TARGET_DIR").unwrap_or(target_folder().into()).join("criterion")
    })
}
