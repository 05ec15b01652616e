//! The tables and charts of the docs, made from the committed runs. The prose round them is written.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hanoi_measure::page::{Block, markdown};
use hanoi_measure::report::verdicts::method;
use hanoi_measure::{Case, Results, Role};

use super::{big_numbers, charts, sections, side_by_side, tables};

const END: &str = "<!-- end results -->";

/// Each published file under `root`, with what it should contain for these runs.
pub fn published_files(root: &Path, runs: &[Results]) -> Result<BTreeMap<PathBuf, String>> {
    for run in runs {
        ensure!(
            run.rows.iter().any(|row| is_headline(&row.case)),
            "the run on {} did not print 25 disks into memory, so it has no place in docs/runs. \
             To see its report, give its file to `publish`",
            hanoi_core::escaped(&run.machine.processor())
        );
    }
    // The figures that are not shown side by side come from the run with the most cases.
    let fullest = runs.iter().max_by_key(|run| run.rows.len()).context("docs/runs has no run")?;

    let mut files = BTreeMap::new();
    for (page, part, blocks) in parts(runs, fullest) {
        let path = root.join(page);
        let old = files.remove(&path).map_or_else(|| fs::read_to_string(&path), Ok);
        let old = old.with_context(|| format!("cannot read {path:?}"))?;
        let chart_folder = if page == "README.md" { "docs/charts" } else { charts::FOLDER };
        let new = with_part(&old, part, &markdown(&blocks, chart_folder));
        files.insert(path, new.with_context(|| format!("{page} has lost the markers of {part}"))?);
        files.extend(charts::files(&blocks).map(|(path, svg)| (root.join("docs").join(path), svg)));
    }
    // Only the guide shows this chart.
    let ladder = Vec::from_iter(charts::ways_of_printing(fullest));
    files.extend(charts::files(&ladder).map(|(path, svg)| (root.join("docs").join(path), svg)));
    Ok(files)
}

/// Each generated part, after its page and its name.
fn parts(runs: &[Results], fullest: &Results) -> [(&'static str, &'static str, Vec<Block>); 11] {
    let mut glance = vec![side_by_side::solvers(runs, is_headline)];
    glance.extend(charts::solvers(&fullest.all().only(is_headline).largest(), fullest));
    let ranking = |is_job: fn(&Case) -> bool| vec![side_by_side::ranking(runs, is_job)];
    let pipe = fullest.all().only(is_pipe);
    let conditions = runs.iter().map(|run| format!("{} {}", run.machine, method(run)));

    let (results, more) = ("docs/results.md", "docs/more-results.md");
    [
        ("README.md", "the solvers", glance),
        (results, "memory", ranking(is_headline)),
        (results, "pipe", ranking(is_pipe)),
        (results, "checksum", ranking(|case| case.suite == "generating")),
        (results, "printing", ranking(|case| case.suite == "ladder" && case.role == Role::Ranked)),
        (results, "growth", sections::growth(&pipe, fullest)),
        (results, "space", Vec::from_iter(tables::memory(&fullest.all()))),
        (results, "runs", vec![Block::Points(conditions.collect())]),
        ("docs/big-numbers.md", "stages", big_numbers::figures(fullest)),
        (more, "instructions", tables::counters(&fullest.all())),
        (more, "other suites", sections::other_suites(fullest)),
    ]
}

fn is_headline(case: &Case) -> bool {
    case.comparison() == ("output", "memory", Some(25))
}

fn is_pipe(case: &Case) -> bool {
    case.suite == "output" && case.scenario == "pipe"
}

/// The page, with `text` between the markers of one part.
fn with_part(page: &str, part: &str, text: &str) -> Option<String> {
    let begin = format!("<!-- begin results: {part} -->\n");
    let (before, rest) = page.split_once(&begin)?;
    let (_, after) = rest.split_once(END)?;
    Some([before, &begin, text, END, after].concat())
}
