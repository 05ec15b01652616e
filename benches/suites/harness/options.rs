//! The command line. It is criterion's: only the flags that also steer the rounds are read here.

use std::ffi::OsString;
use std::path::{Component, Path};

use anyhow::{Result, bail, ensure};
use pico_args::Arguments;

pub(super) struct Options {
    pub(super) mode: Mode,
    pub(super) baseline: BaselineUse,
    pub(super) is_quick: bool,
    pub(super) sets_sample_size: bool,
    pub(super) wants_bencher_lines: bool,
    /// The filter, and all else that only criterion reads.
    pub(super) for_criterion: Vec<OsString>,
}

pub(super) enum Mode {
    /// Criterion answers without running anything, as for `--list` or `--help`.
    Describe,
    /// The cases run under criterion with these flags, and nothing is measured.
    Exercise(Vec<String>),
    Measure,
}

pub(super) enum BaselineUse {
    Save(String),
    Compare { name: String, may_be_missing: bool },
    Discard,
}

impl Options {
    pub(super) fn from_arguments() -> Result<Self> {
        let mut arguments = Arguments::from_env();
        let mode = mode(&mut arguments)?;
        let baseline = baseline_use(&mut arguments)?;
        let is_quick = arguments.clone().contains("--quick");
        let sets_sample_size =
            is_quick || value(&mut arguments.clone(), "--sample-size")?.is_some();
        let wants_bencher_lines = match value(&mut arguments, "--output-format")?.as_deref() {
            None | Some("criterion") => false,
            Some("bencher") => true,
            Some(other) => bail!("--output-format is criterion or bencher, not {other:?}"),
        };
        Ok(Self {
            mode,
            baseline,
            is_quick,
            sets_sample_size,
            wants_bencher_lines,
            for_criterion: arguments.finish(),
        })
    }
}

fn value(arguments: &mut Arguments, flag: impl Into<pico_args::Keys>) -> Result<Option<String>> {
    Ok(arguments.opt_value_from_str(flag)?)
}

fn mode(arguments: &mut Arguments) -> Result<Mode> {
    let describes = ["--list", "--help", "-h"].into_iter().any(|flag| arguments.contains(flag));
    // `cargo test --benches` leaves out `--bench`.
    let is_test = arguments.contains("--test") || !arguments.clone().contains("--bench");
    Ok(if describes || value(arguments, "--load-baseline")?.is_some() {
        Mode::Describe
    } else if is_test {
        Mode::Exercise(vec!["--test".into()])
    } else if let Some(seconds) = value(arguments, "--profile-time")? {
        Mode::Exercise(vec![format!("--profile-time={seconds}")])
    } else {
        Mode::Measure
    })
}

fn baseline_use(arguments: &mut Arguments) -> Result<BaselineUse> {
    let compare = |may_be_missing| move |name| BaselineUse::Compare { name, may_be_missing };
    let uses = [
        name(arguments, ["-s", "--save-baseline"])?.map(BaselineUse::Save),
        name(arguments, "--baseline-lenient")?.map(compare(true)),
        name(arguments, ["-b", "--baseline"])?.map(compare(false)),
        arguments.contains("--discard-baseline").then_some(BaselineUse::Discard),
    ];
    let mut given = uses.into_iter().flatten();
    // Criterion saves every other run under this name.
    let only = given.next().unwrap_or(BaselineUse::Save("base".into()));
    ensure!(given.next().is_none(), "a run can save, compare with or discard a baseline: pick one");
    Ok(only)
}

fn name(arguments: &mut Arguments, flag: impl Into<pico_args::Keys>) -> Result<Option<String>> {
    let Some(name) = value(arguments, flag)? else { return Ok(None) };
    // `cargo bench` puts `--bench` last, where it would pass for a forgotten name.
    ensure!(!name.is_empty() && !name.starts_with("--"), "the baseline needs a name");
    let stays_inside = |part| matches!(part, Component::Normal(_));
    ensure!(
        Path::new(&name).components().all(stays_inside),
        "{name:?} is a path, and a baseline takes a name, such as `before`"
    );
    Ok(Some(name))
}
