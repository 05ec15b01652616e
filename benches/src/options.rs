//! The command line. It is criterion's, and Cargo gives all of it to every target.

use std::ops::Range;
use std::path::{Component, Path};
use std::sync::LazyLock;
use std::{env, process};

use anyhow::{Context, Result, ensure};
use clap::{Arg, ArgAction, Args, Command, FromArgMatches, value_parser};
use regex::Regex;

pub(crate) static OPTIONS: LazyLock<Options> =
    LazyLock::new(|| Options::from_arguments().unwrap_or_else(|error| refuse(&error)));

/// The flags that only criterion reads. They are named so that their values are not taken for a filter.
const CRITERION_OPTIONS: [&str; 2] = ["format", "plotting-backend"];
const CRITERION_SWITCHES: [&str; 4] = ["quiet", "nocapture", "show-output", "include-ignored"];
/// Outside these ranges, criterion would panic.
const CRITERION_NUMBERS: [(&str, Range<f64>); 5] = [
    ("warm-up-time", SECONDS),
    ("nresamples", 2.0..1e9),
    ("noise-threshold", 1e-9..1e9),
    ("confidence-level", 1e-9..1.0),
    ("significance-level", 1e-9..1.0),
];
const SECONDS: Range<f64> = 1e-9..1e9;
/// Criterion keeps folders of these names beside the baselines.
const RESERVED_NAMES: [&str; 4] = ["new", "report", "change", "profile"];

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
    #[arg(long)]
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
    #[arg(long, value_parser = number_in(1.0..1e9))]
    profile_time: Option<f64>,
    #[arg(long)]
    quick: bool,
    #[arg(long, value_parser = value_parser!(u32).range(10..))]
    sample_size: Option<u32>,
    #[arg(long, value_parser = number_in(SECONDS))]
    measurement_time: Option<f64>,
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
    pub(crate) sample_size: Option<u32>,
    pub(crate) measurement_time: Option<f64>,
    pub(crate) wants_bencher_lines: bool,
    /// A case fails if it surely takes more than this many times as long as in the baseline.
    pub(crate) slowdown_limit: Option<f64>,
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
    fn from_arguments() -> Result<Self> {
        let switch = |name| Arg::new(name).long(name).action(ArgAction::SetTrue);
        let command = Flags::augment_args(Command::new("cargo bench --"))
            .disable_help_flag(true)
            .args(CRITERION_OPTIONS.map(|name| Arg::new(name).long(name)))
            .args(
                CRITERION_NUMBERS
                    .map(|(name, range)| Arg::new(name).long(name).value_parser(number_in(range))),
            )
            .args(CRITERION_SWITCHES.map(switch))
            .args([switch("verbose").short('v'), switch("noplot").short('n')])
            .arg(Arg::new("color").short('c').long("color").alias("colour"));
        let flags = Flags::from_arg_matches(&command.get_matches())?;
        let slowdown_limit = slowdown_limit()?;
        ensure!(
            slowdown_limit.is_none() || flags.suits_a_slowdown_limit(),
            "HANOI_MAX_SLOWDOWN is set, but this run races no baseline. Add `--baseline NAME`, or unset it"
        );
        Ok(Self {
            mode: flags.mode(),
            pattern: flags.pattern()?,
            baseline: flags.baseline_use(),
            is_quick: flags.quick,
            sample_size: flags.sample_size,
            measurement_time: flags.measurement_time,
            wants_bencher_lines: flags.output_format.as_deref() == Some("bencher"),
            slowdown_limit,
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

    /// A script may set the limit once, and then list, test or save before it compares.
    fn suits_a_slowdown_limit(&self) -> bool {
        let baselines = [&self.baseline, &self.baseline_lenient, &self.save_baseline];
        match self.mode() {
            Mode::Help | Mode::List | Mode::Test => true,
            Mode::Measure => baselines.iter().any(|name| name.is_some()),
            Mode::Load(_) | Mode::CriterionOnly => false,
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

fn slowdown_limit() -> Result<Option<f64>> {
    let text = env::var_os("HANOI_MAX_SLOWDOWN").unwrap_or_default().to_string_lossy().into_owned();
    if text.trim().is_empty() {
        return Ok(None);
    }
    let percent = number_in(0.0..1e9)(text.trim().trim_end_matches('%'))
        .with_context(|| format!("HANOI_MAX_SLOWDOWN is {text:?}, and must be a percentage"))?;
    Ok(Some(1.0 + percent / 100.0))
}

fn baseline_name(name: &str) -> Result<String> {
    let stays_inside = |part| matches!(part, Component::Normal(_));
    ensure!(!name.is_empty(), "the baseline needs a name");
    ensure!(
        Path::new(name).components().all(stays_inside),
        "that is a path, and a baseline takes a name, such as `before`"
    );
    let is_reserved = |part: &str| RESERVED_NAMES.contains(&part.to_lowercase().as_str());
    ensure!(!name.split('/').any(is_reserved), "criterion uses that name for a folder of its own");
    Ok(name.into())
}

fn number_in(range: Range<f64>) -> impl Fn(&str) -> Result<f64> + Clone {
    move |text| {
        let number = text.parse()?;
        ensure!(
            range.contains(&number),
            "it must be at least {} and below {}",
            range.start,
            range.end
        );
        Ok(number)
    }
}

pub(crate) fn complain(error: &anyhow::Error) {
    for line in format!("error: {error:#}").lines() {
        eprintln!("{}", hanoi_core::escaped(line));
    }
}

/// Ends the process, with the exit code for bad input.
pub(crate) fn refuse(error: &anyhow::Error) -> ! {
    complain(error);
    process::exit(2)
}
