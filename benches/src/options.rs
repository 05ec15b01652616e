//! The command line. It is criterion's, and Cargo gives all of it to every target.

use std::path::{Component, Path};
use std::process;

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, Args, Command, FromArgMatches};
use regex::Regex;

/// The flags that only criterion reads. They are named so that their values are not taken for a filter.
const CRITERION_OPTIONS: [&str; 9] = [
    "format",
    "sample-size",
    "warm-up-time",
    "measurement-time",
    "nresamples",
    "noise-threshold",
    "confidence-level",
    "significance-level",
    "plotting-backend",
];
const CRITERION_SWITCHES: [&str; 4] = ["quiet", "nocapture", "show-output", "include-ignored"];

/// The flags that also steer the race. Criterion's `--help` describes them.
#[derive(Args)]
struct Flags {
    filter: Option<String>,
    #[arg(long)]
    exact: bool,
    #[arg(short, long, group = "baselines", value_parser = baseline_name)]
    save_baseline: Option<String>,
    #[arg(short, long, group = "baselines", value_parser = baseline_name)]
    baseline: Option<String>,
    #[arg(long, group = "baselines", value_parser = baseline_name)]
    baseline_lenient: Option<String>,
    #[arg(long, group = "baselines")]
    discard_baseline: bool,
    #[arg(long, value_parser = baseline_name)]
    load_baseline: Option<String>,
    #[arg(long)]
    bench: bool,
    #[arg(long)]
    test: bool,
    #[arg(long)]
    list: bool,
    #[arg(long)]
    ignored: bool,
    #[arg(short, long)]
    help: bool,
    #[arg(long)]
    profile_time: Option<f64>,
    #[arg(long)]
    quick: bool,
    #[arg(long, value_parser = ["criterion", "bencher"])]
    output_format: Option<String>,
}

pub(crate) struct Options {
    pub(crate) mode: Mode,
    /// As it was typed.
    pub(crate) filter: Option<String>,
    pattern: Regex,
    pub(crate) baseline: BaselineUse,
    pub(crate) is_quick: bool,
    pub(crate) wants_bencher_lines: bool,
}

#[derive(PartialEq)]
pub(crate) enum Mode {
    Help,
    List,
    Test,
    /// Criterion shows the times of this baseline, and runs nothing.
    Load(String),
    /// Criterion runs the cases for a profiler, or has been told to skip them all.
    CriterionOnly,
    Measure,
}

pub(crate) enum BaselineUse {
    Save(String),
    Compare { name: String, may_be_missing: bool },
    Discard,
}

impl Options {
    pub(crate) fn from_arguments() -> Result<Self> {
        let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
        let command = Flags::augment_args(Command::new("cargo bench --"))
            .disable_help_flag(true)
            .args(CRITERION_OPTIONS.map(|name| Arg::new(name).long(name)))
            .args(CRITERION_SWITCHES.map(switch))
            .args([switch("verbose").short('v'), switch("noplot").short('n')])
            .arg(Arg::new("color").short('c').long("color").alias("colour"));
        let flags = Flags::from_arg_matches(&command.get_matches())?;
        Ok(Self {
            mode: flags.mode(),
            pattern: flags.pattern()?,
            baseline: flags.baseline_use(),
            is_quick: flags.quick,
            wants_bencher_lines: flags.output_format.as_deref() == Some("bencher"),
            filter: flags.filter,
        })
    }

    pub(crate) fn selects(&self, id: &str) -> bool {
        self.pattern.is_match(id)
    }
}

impl Flags {
    fn mode(&self) -> Mode {
        match self {
            Self { help: true, .. } => Mode::Help,
            Self { ignored: true, .. } => Mode::CriterionOnly,
            Self { list: true, .. } => Mode::List,
            // `cargo test --benches` leaves out `--bench`.
            Self { test: true, .. } | Self { bench: false, .. } => Mode::Test,
            Self { load_baseline: Some(name), .. } => Mode::Load(name.clone()),
            Self { profile_time: Some(_), .. } => Mode::CriterionOnly,
            _ => Mode::Measure,
        }
    }

    fn pattern(&self) -> Result<Regex> {
        let pattern = match &self.filter {
            Some(id) if self.exact => format!("^{}$", regex::escape(id)),
            filter => filter.clone().unwrap_or_default(),
        };
        Regex::new(&pattern).context("the filter is no regular expression")
    }

    fn baseline_use(&self) -> BaselineUse {
        if let Some(name) = self.baseline.as_ref().or(self.baseline_lenient.as_ref()) {
            BaselineUse::Compare { name: name.clone(), may_be_missing: self.baseline.is_none() }
        } else if self.discard_baseline {
            BaselineUse::Discard
        } else {
            // Criterion saves every other run under this name.
            BaselineUse::Save(self.save_baseline.clone().unwrap_or("base".into()))
        }
    }
}

fn baseline_name(name: &str) -> Result<String> {
    let stays_inside = |part| matches!(part, Component::Normal(_));
    ensure!(!name.is_empty(), "the baseline needs a name");
    ensure!(
        Path::new(name).components().all(stays_inside),
        "that is a path, and a baseline takes a name, such as `before`"
    );
    Ok(name.into())
}

/// Ends the process, with the exit code for bad input.
pub(crate) fn refuse(error: &anyhow::Error) -> ! {
    for line in format!("error: {error:#}").lines() {
        eprintln!("{}", hanoi_core::escaped(line));
    }
    process::exit(2)
}
