//! Rewrites the results page, its charts and the README's headline tables, and writes the same
//! results as the HTML report, `target/report.html`.
//!
//! It reads `docs/results.csv`, or the CSV that is named, which then takes that file's place.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;
use hanoi_bench::{html_report, published_files};
use hanoi_measure::Results;

fn main() -> anyhow::Result<()> {
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the workspace is missing")?;
    let csv = env::args_os().nth(1).map_or(root.join("docs/results.csv"), PathBuf::from);
    let results = fs::read(&csv).map_err(Into::into).and_then(|file| Results::from_csv(&file));
    let results = results.with_context(|| format!("cannot read {csv:?}"))?;
    fs::create_dir_all(root.join("target"))?;
    let report = (root.join("target/report.html"), html_report(&results));
    for (path, text) in published_files(root, &results)?.into_iter().chain([report]) {
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
        println!("{}", path.strip_prefix(root)?.display());
    }
    Ok(())
}
