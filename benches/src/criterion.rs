//! What the criterion targets have in common: their settings, the check of a case, and saving.

use std::hint::black_box;
use std::panic::{self, AssertUnwindSafe};
use std::process;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};
use criterion::measurement::WallTime;
use criterion::{AxisScale, BenchmarkFilter, BenchmarkGroup, Criterion};
use criterion::{PlotConfiguration, PlottingBackend, SamplingMode};
use hanoi_solvers::{Form, TextSolver};

use crate::baseline::code::SavedCode;
use crate::baseline::{self, times};
use crate::folders;
use crate::options::{BaselineUse, Mode, OPTIONS, complain, refuse};

/// Criterion's group of cases.
pub type Group<'a> = BenchmarkGroup<'a, WallTime>;

const SAMPLES: u32 = 10;
const LEAST_MEASUREMENT: Duration = Duration::from_millis(30);
/// Criterion warns unless it has time for more than one run in each sample. Two leave room for noise.
const RUNS_IN_A_SAMPLE: f64 = 1.9;
/// No baseline has this name, so criterion finds nothing to compare with.
const NO_BASELINE: &str = "(no baseline)";

/// The ids of the cases that have passed their check. Only their times are saved.
static CHECKED: Mutex<Vec<String>> = Mutex::new(Vec::new());

/// Criterion as the command line asks for it. Its samples are short, as there are many cases.
///
/// It compares times from different runs, so noise often looks like a change. It may therefore
/// only compare with a baseline that has no executable to race against. `criterion_group!` would
/// undo that, since it reads the command line once more.
pub fn configured() -> Criterion {
    baseline::require().unwrap_or_else(|error| refuse(&error));
    let mut criterion = Criterion::default()
        .sample_size(SAMPLES as usize)
        .warm_up_time(Duration::from_millis(15))
        .nresamples(2000)
        .plotting_backend(PlottingBackend::Plotters)
        .output_directory(&folders::criterion())
        .configure_from_args();
    if let Mode::Load(name) = &OPTIONS.mode {
        criterion = only_saved_cases(criterion, name);
    }
    // A strict comparison would panic at a case that the baseline lacks.
    match &OPTIONS.baseline {
        BaselineUse::Compare { name, .. } if !is_raced(name) => {
            criterion.retain_baseline(name.clone(), false)
        }
        BaselineUse::Discard => criterion.save_baseline(NO_BASELINE.into()).configure_from_args(),
        _ => criterion.retain_baseline(NO_BASELINE.into(), false),
    }
}

fn is_raced(baseline: &str) -> bool {
    OPTIONS.mode == Mode::Measure && SavedCode::of(baseline).is_ok_and(|code| code.can_race())
}

/// Criterion would panic if it had to load a case that was never saved.
fn only_saved_cases(criterion: Criterion, baseline: &str) -> Criterion {
    let saved = times::folders_by_id(baseline).into_keys().filter(|id| OPTIONS.selects(id));
    let ids = Vec::from_iter(saved.map(|id| regex::escape(&id)));
    let pattern =
        regex::Regex::new(&format!("^({})$", ids.join("|"))).expect("the ids are escaped");
    criterion.with_benchmark_filter(BenchmarkFilter::Regex(pattern))
}

/// The four textbook solvers. The race times the others too, so criterion leaves them out unless a filter is given.
pub fn solvers() -> impl Iterator<Item = TextSolver> {
    TextSolver::all().filter(|it| it.form() == Some(Form::Textbook) || OPTIONS.filter.is_some())
}

/// A group whose charts have logarithmic axes, since each further disk doubles the time.
pub fn new_group<'a>(criterion: &'a mut Criterion, name: &str) -> Group<'a> {
    let mut group = criterion.benchmark_group(name);
    group.plot_config(PlotConfiguration::default().summary_scale(AxisScale::Logarithmic));
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// If the case is going to run, this calls `confirm`, and ends the process at a wrong answer.
pub fn check(id: &str, confirm: impl FnOnce() -> Result<()>) {
    if !OPTIONS.selects(id) || matches!(OPTIONS.mode, Mode::Help | Mode::List | Mode::Load(_)) {
        return;
    }
    let result = panic::catch_unwind(AssertUnwindSafe(confirm));
    if let Err(error) = result.unwrap_or(Err(anyhow!("it panicked"))) {
        complain(&error.context(format!("{id} is wrong")));
        process::exit(1);
    }
    CHECKED.lock().expect("only one thread checks").push(id.into());
}

/// Gives the next case just the time that its samples need, which one `run` shows.
pub fn allow_time<T>(group: &mut Group, id: &str, run: impl FnOnce() -> T) {
    if OPTIONS.selects(id) && OPTIONS.mode == Mode::Measure && OPTIONS.measurement_time.is_none() {
        let start = Instant::now();
        black_box(run());
        let runs = RUNS_IN_A_SAMPLE * f64::from(OPTIONS.sample_size.unwrap_or(SAMPLES));
        group.measurement_time(LEAST_MEASUREMENT + start.elapsed().mul_f64(runs));
    }
}

/// Saves this run's times if the command line asks for that, or says what is left to the race.
///
/// Criterion could save them, but would first compare with the times that it replaces.
pub fn finish(criterion: &Criterion) {
    criterion.final_summary();
    let ids = CHECKED.lock().expect("only one thread checks");
    if OPTIONS.mode != Mode::Measure {
        return;
    }
    let race =
        "The race does that. It comes last in `cargo bench`, or alone with `--bench suites`.";
    match &OPTIONS.baseline {
        BaselineUse::Save(name) => {
            let saved = SavedCode::of(name).and_then(|code| code.forget(&ids));
            let saved = saved.and_then(|()| Ok(times::save(&ids, name)?));
            saved.context("cannot save the baseline").unwrap_or_else(|error| refuse(&error));
        }
        BaselineUse::Compare { name, .. } if is_raced(name) && !ids.is_empty() => {
            eprintln!(
                "Criterion has not compared these times with the baseline {name:?}.\n{race}\n"
            );
        }
        _ => {}
    }
    if OPTIONS.slowdown_limit.is_some() {
        eprintln!("Criterion has not checked HANOI_MAX_SLOWDOWN.\n{race}\n");
    }
}
