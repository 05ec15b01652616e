//! What the criterion targets have in common: their settings, and the check before each case.

use std::collections::HashMap;
use std::panic::{self, AssertUnwindSafe};
use std::time::Duration;
use std::{fs, process};

use anyhow::{Result, anyhow};
use criterion::measurement::WallTime;
use criterion::{AxisScale, BenchmarkFilter, BenchmarkGroup, BenchmarkId, Criterion};
use criterion::{PlotConfiguration, PlottingBackend, SamplingMode};
use hanoi_measure::{Case, Role};

use crate::benchmark::Benchmark;
use crate::options::{BaselineUse, Mode, OPTIONS, complain, refuse};
use crate::saved_times::{SavedTime, require_baseline, saved_times};
use crate::{folders, suites};

/// Criterion's group of cases.
pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

const SAMPLES: u32 = 10;
const LEAST_MEASUREMENT: Duration = Duration::from_millis(30);
/// Criterion warns unless it has time for more than one run in each sample. Two leave room for noise.
const RUNS_IN_A_SAMPLE: f64 = 1.9;
/// No baseline has this name, so criterion finds nothing to compare with.
const NO_BASELINE: &str = "(no baseline)";

thread_local! {
    static BENCHMARKS: Vec<Benchmark> = suites::benchmarks();
    /// The times in the baseline that this run loads, saves over or compares with.
    static SAVED: HashMap<String, SavedTime> = OPTIONS.baseline_name().map(saved_times).unwrap_or_default();
}

/// Criterion as the command line asks for it. Its samples are short, as there are many cases.
///
/// It compares times from different runs, so noise often looks like a change. It may therefore
/// only compare with a baseline that has no executable to race against. `criterion_group!` would
/// undo that, since it reads the command line once more.
pub fn configured() -> Criterion {
    require_baseline().unwrap_or_else(|error| refuse(&error));
    let criterion = Criterion::default()
        .sample_size(SAMPLES as usize)
        .warm_up_time(Duration::from_millis(15))
        .nresamples(2000)
        .plotting_backend(PlottingBackend::Plotters)
        .output_directory(&folders::criterion())
        .configure_from_args();
    match (&OPTIONS.mode, &OPTIONS.baseline) {
        (Mode::Load(_), _) => only_saved_cases(criterion),
        (_, BaselineUse::Compare { name, .. }) if folders::saved_build(name).is_dir() => {
            criterion.retain_baseline(NO_BASELINE.into(), false)
        }
        // Left strict, criterion would panic at a case that the baseline lacks.
        (_, BaselineUse::Compare { name, .. }) => criterion.retain_baseline(name.clone(), false),
        (_, BaselineUse::Discard) => {
            criterion.save_baseline(NO_BASELINE.into()).configure_from_args()
        }
        (_, BaselineUse::Save(_)) => criterion,
    }
}

/// Criterion would panic if it had to load a case that was never saved.
fn only_saved_cases(criterion: Criterion) -> Criterion {
    let wanted = |id: &String| OPTIONS.selects(id).then(|| regex::escape(id));
    let ids = SAVED.with(|saved| Vec::from_iter(saved.keys().filter_map(wanted)));
    let pattern =
        regex::Regex::new(&format!("^({})$", ids.join("|"))).expect("the ids are escaped");
    criterion.with_benchmark_filter(BenchmarkFilter::Regex(pattern))
}

/// A group whose charts have logarithmic axes, since each further disk doubles the time.
pub fn new_group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// The id of a case. If `src/suites/` has the case, its answer is checked, and it gets the time
/// that its samples need. A wrong answer ends the run.
pub fn prepare(group: &mut Group, group_name: &str, name: &str, n: impl Into<u32>) -> BenchmarkId {
    let n = n.into();
    prepare_id(group, &format!("{group_name}/{name}/{n}"));
    BenchmarkId::new(name, n)
}

fn prepare_id(group: &mut Group, id: &str) {
    if !OPTIONS.selects(id) || matches!(OPTIONS.mode, Mode::Help | Mode::List | Mode::Load(_)) {
        return;
    }
    let one_run =
        BENCHMARKS.with(|all| all.iter().find(|it| it.case.id() == id).map(check_and_time));
    let one_run = one_run.transpose().unwrap_or_else(|error| {
        complain(&error.context(format!("{id} is wrong")));
        process::exit(1)
    });
    if OPTIONS.measurement_time.is_none() {
        let runs = RUNS_IN_A_SAMPLE * f64::from(OPTIONS.sample_size.unwrap_or(SAMPLES));
        group.measurement_time(LEAST_MEASUREMENT + one_run.unwrap_or_default().mul_f64(runs));
    }
    if let (Mode::Measure, BaselineUse::Save(name)) = (&OPTIONS.mode, &OPTIONS.baseline) {
        // Both are about to be replaced. Criterion would compare with the times, and the
        // executable would no longer belong to them. Either may be missing.
        let _ = SAVED.with(|saved| saved.get(id).map(|time| fs::remove_dir_all(&time.folder)));
        let _ = fs::remove_dir_all(folders::saved_build(name));
    }
}

fn check_and_time(benchmark: &Benchmark) -> Result<Duration> {
    let checked = panic::catch_unwind(AssertUnwindSafe(&benchmark.check));
    checked.unwrap_or(Err(anyhow!("it panicked")))?;
    (benchmark.time)(1)
}

/// Times the group's unranked cases, such as a limit or another back end, as the race does.
pub fn other_cases(criterion: &mut Criterion, group_name: &str) {
    self_timed(criterion, |case| {
        let has_its_own_line = matches!(case.role, Role::Ranked | Role::Tuned | Role::ReusesText);
        !has_its_own_line && format!("{}/{}", case.suite, case.scenario) == group_name
    });
}

/// Times all the cases of a suite, as the race does.
pub fn whole_suite(criterion: &mut Criterion, suite: &str) {
    self_timed(criterion, |case| case.suite == suite);
}

fn self_timed(criterion: &mut Criterion, wanted: impl Fn(&Case) -> bool) {
    BENCHMARKS.with(|all| {
        for benchmark in all.iter().filter(|it| wanted(&it.case) && OPTIONS.selects(&it.case.id()))
        {
            // The race says why a program could not be built.
            if OPTIONS.mode == Mode::List || benchmark.install().is_ok() {
                in_its_own_group(criterion, benchmark);
            }
        }
    });
}

/// A case that skips some sizes would shift the cells of criterion's index. So it gets a group
/// of its own, unless a baseline has it in another.
fn in_its_own_group(criterion: &mut Criterion, Benchmark { case, time, .. }: &Benchmark) {
    let id = case.id();
    let (own_group, n) = id.rsplit_once('/').expect("an id ends in its size");
    let saved_group = SAVED.with(|saved| saved.get(&id).map(|time| time.group.clone()));
    let (group_name, criterion_id) = match saved_group {
        Some(group) if group != own_group => (group, BenchmarkId::new(&case.name, n)),
        _ => (own_group.into(), BenchmarkId::from_parameter(n)),
    };
    let mut group = new_group(criterion, &group_name);
    prepare_id(&mut group, &id);
    let time = |runs| time(runs).unwrap_or_else(|error| refuse(&error.context(id.clone())));
    group.bench_function(criterion_id, |b| b.iter_custom(time));
}
