//! From the file to results. A column that an older version lacks reads as empty.

use anyhow::{Context, Result, bail, ensure};

use super::sheet::{self, Line};
use super::{CHANGE, CONTROL, GAIN, RATIO, REFERENCE, ROLES, TEXTBOOK, TIES, Triple, migration};
use crate::results::METHOD;
use crate::statistics::{Rank, Spread};
use crate::{Case, Change, Counts, Estimate, Failure, Machine, Measurement, Noise, Results};

impl Results {
    /// Reads any version of the file, also after a spreadsheet has saved it.
    ///
    /// `complete` adds to each case what the file has no column for.
    pub fn from_csv(file: &[u8], complete: impl Fn(&mut Case)) -> Result<Self> {
        let lines = sheet::lines(file)?;
        let first = lines.first().context("the file contains no measurements")?;
        let run = without_rows(first).context(first.place())?;
        let mut results = run.clone();
        for line in &lines {
            ensure!(
                without_rows(line).context(line.place())? == run,
                "{} is from another run",
                line.place()
            );
            let mut case = case(line).context(line.place())?;
            complete(&mut case);
            results.add(case, line).context(line.place())?;
        }
        migration::convert(&mut results, first.required("version")?, &lines)?;
        Ok(results)
    }

    fn add(&mut self, case: Case, line: &Line) -> Result<()> {
        if let Some(reason) = line.optional("failure")? {
            self.failures.push(Failure { case, reason });
            return Ok(());
        }
        let times =
            estimate(line, ["median_ns", "low_ns", "high_ns"])?.context("the times are missing")?;
        let slowest = line.optional("slowest_ns")?.unwrap_or(times.high);
        let (_, time_column) = migration::method_and_time_column(line.required("version")?)?;
        let nanoseconds = line.required(time_column)?;
        ensure!(
            (times.low..=times.value).contains(&nanoseconds),
            "`undisturbed_ns` must lie between `low_ns` and `median_ns`"
        );
        self.rows.push(Measurement {
            case,
            nanoseconds,
            spread: Spread {
                quickest: times.low,
                median: times.value,
                upper_quartile: times.high,
                slowest,
            },
            rounds: line.optional("rounds")?.unwrap_or_default(),
            rank: rank(line)?,
            ratio: estimate(line, RATIO)?,
            textbook_ratio: estimate(line, TEXTBOOK)?,
            references: Vec::from_iter(line.optional("yardstick")?.zip(estimate(line, REFERENCE)?)),
            gain: estimate(line, GAIN)?,
            change: change(line)?,
            counts: counts(line)?,
            library_version: line.optional("library_version")?,
        });
        Ok(())
    }
}

/// What every line repeats about the run as a whole.
fn without_rows(line: &Line) -> Result<Results> {
    let (method, _) = migration::method_and_time_column(line.required("version")?)?;
    let method = line.optional("method")?.unwrap_or(method.to_owned());
    let calm_share = line.optional("calm_share")?;
    let machine = Machine {
        cpu: line.required("cpu")?,
        os: line.required("os")?,
        compiler: line.required("compiler")?,
        commit: line.optional("commit")?,
    };
    let noise = Noise {
        control: line.optional("twin")?.zip(estimate(line, CONTROL)?),
        busy_cores: line.optional("busy_cores")?,
        is_too_short: calm_share.is_none() && method.starts_with(METHOD),
        calm_share,
        extra_batches: line.optional("extra_batches")?.unwrap_or_default(),
    };
    Ok(Results { machine, method, noise, rows: Vec::new(), failures: Vec::new() })
}

fn case(line: &Line) -> Result<Case> {
    let [suite, scenario, name] =
        ["suite", "scene", "name"].map(|column| line.required::<String>(column));
    let case = Case {
        role: one_of(line, "role", &ROLES)?,
        moves: line.optional("moves")?,
        bytes: line.optional("bytes")?,
        ..Case::new(&suite?, &scenario?, &name?, line.required::<u32>("n")?)
    };
    ensure!(
        case.n > 0 && case.moves != Some(0) && case.bytes != Some(0),
        "n, moves and bytes must be positive"
    );
    Ok(case)
}

fn counts(line: &Line) -> Result<Counts> {
    Ok(Counts {
        peak_bytes: line.optional("peak_bytes")?,
        instructions: line.optional("instructions")?,
        baseline_instructions: line.optional("baseline_instructions")?,
        branches: line.optional("branches")?,
        branch_misses: line.optional("branch_misses")?,
        stack_bytes: line.optional("stack_bytes")?,
        heap_bytes: line.optional("heap_bytes")?,
        allocations: line.optional("allocations")?,
    })
}

fn rank(line: &Line) -> Result<Option<Rank>> {
    let Some(place) = line.optional("rank")? else { return Ok(None) };
    Ok(Some(Rank { place, tie: one_of(line, "standing", &TIES)? }))
}

fn change(line: &Line) -> Result<Option<Change>> {
    Ok(match (line.optional::<String>("change")?.as_deref(), estimate(line, CHANGE)?) {
        (None, _) => None,
        (Some("new"), _) => Some(Change::New),
        (_, Some(ratio)) => Some(Change::Ratio(ratio)),
        _ => bail!("a `change` needs its `change_ratio`"),
    })
}

fn one_of<T: Copy>(line: &Line, column: &str, words: &[(T, &str)]) -> Result<T> {
    let given: String = line.required(column)?;
    let found = words.iter().find(|&&(_, word)| word == given).map(|&(value, _)| value);
    let known = || Vec::from_iter(words.iter().map(|&(_, word)| word)).join(", ");
    found.with_context(|| format!("`{column}` is {given:?}, and not one of {}", known()))
}

/// A figure between its low and its high, unless all three are empty.
fn estimate(line: &Line, columns: Triple) -> Result<Option<Estimate>> {
    let [value, low, high] = columns.map(|column| line.optional(column));
    match (value?, low?, high?) {
        (None, None, None) => Ok(None),
        (Some(value), Some(low), Some(high)) => {
            let is_in_order = [1e-18, low, value, high, 1e18].is_sorted();
            ensure!(
                is_in_order,
                "`{}` must be positive, and lie between its low and its high",
                columns[0]
            );
            Ok(Some(Estimate { value, low, high }))
        }
        _ => bail!("`{}`, its low and its high must all be given", columns[0]),
    }
}
