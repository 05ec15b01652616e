//! The published pages, made from the one committed CSV.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use hanoi_measure::Results;
use hanoi_measure::page::{Block, markdown};

use super::{big_numbers, captions, sections};

pub(super) const CHART_FOLDER: &str = "charts";
const BEGIN: &str = "<!-- begin results -->\n";
const END: &str = "<!-- end results -->";

/// Each published file under `root`, with what it should hold for these results.
pub fn published_files(root: &Path, results: &Results) -> anyhow::Result<Vec<(PathBuf, String)>> {
    ensure!(
        ["output", "ladder", "count"]
            .iter()
            .all(|&suite| results.rows.iter().any(|row| row.case.suite == suite)),
        "the headline cases are missing: publish an unfiltered run"
    );
    let mut files = vec![(root.join("docs/results.csv"), results.to_csv()?)];
    let results = &captions::labelled(results);
    for (page, chart_folder, blocks) in [
        ("README.md", "docs/charts", sections::at_a_glance(results)),
        ("docs/results.md", CHART_FOLDER, sections::main_page(results)),
        ("docs/big-numbers.md", CHART_FOLDER, big_numbers::page(results)),
        ("docs/more-results.md", CHART_FOLDER, sections::other_suites(results)),
    ] {
        let text = markdown(&blocks, chart_folder);
        files.push((root.join(page), between_markers(&root.join(page), &text)?));
        files.extend(chart_files(&blocks).map(|(path, svg)| (root.join("docs").join(path), svg)));
    }
    files.sort();
    files.dedup();
    Ok(files)
}

/// The page, with `text` in place of its generated part.
fn between_markers(page: &Path, text: &str) -> anyhow::Result<String> {
    let old = fs::read_to_string(page).with_context(|| format!("cannot read {page:?}"))?;
    let parts = old.split_once(BEGIN).zip(old.split_once(END));
    let ((before, _), (_, after)) =
        parts.with_context(|| format!("{page:?} has lost its markers"))?;
    Ok([before, BEGIN, text, END, after].concat())
}

pub(super) fn chart_files(blocks: &[Block]) -> impl Iterator<Item = (String, String)> {
    blocks.iter().filter_map(|block| match block {
        Block::Chart(chart) => {
            Some((format!("{CHART_FOLDER}/{}", chart.file_name()), chart.svg().into()))
        }
        _ => None,
    })
}
