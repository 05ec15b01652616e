//! What a run leaves in `target/hanoi-bench`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use hanoi_measure::Results;

use crate::{folders, report};

/// Writes the results and their report, and says where they are.
pub(super) fn write(results: &Results, is_filtered: bool) -> Result<String> {
    let (top, filtered) = (folders::reports(), folders::reports().join("filtered"));
    let page_in = |folder: &Path| fs::read(folder.join("report.html")).ok();
    // A filtered run's report stands at the top too, until a whole run has left one there.
    let top_is_whole = page_in(&top).is_some_and(|page| Some(page) != page_in(&filtered));
    if !is_filtered || !top_is_whole {
        write_report(results, &top)?;
    }
    if is_filtered {
        write_report(results, &filtered)?;
    }
    let csv = top.join("results.csv");
    write_file(&csv, &results.to_csv()?)?;

    let page = if is_filtered { filtered } else { top }.join("report.html");
    Ok(format!("Charts and tables: {}\nMeasurements: {}", page.display(), csv.display()))
}

fn write_report(results: &Results, folder: &Path) -> Result<()> {
    let charts = folder.join("charts");
    if charts.exists() {
        fs::remove_dir_all(&charts).with_context(|| format!("cannot clear {charts:?}"))?;
    }
    fs::create_dir_all(&charts).with_context(|| format!("cannot create {charts:?}"))?;
    let mut files = report::files(results)?.into_iter();
    files.try_for_each(|(name, text)| write_file(&folder.join(name), &text))
}

fn write_file(path: &Path, text: &str) -> Result<()> {
    fs::write(path, text).with_context(|| format!("cannot write {path:?}"))
}
