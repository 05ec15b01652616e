//! Rewrites the results page, its charts and the README's headline tables.
//!
//! It reads `docs/results.csv`, or the CSV that is named, which then takes that file's place.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::Context;
use hanoi_bench::published_files;
use hanoi_measure::Results;

fn main() -> anyhow::Result<()> {
    let root =
        Path::new(env!("CARGO_MANIFEST_DIR")).parent().context("the workspace is missing")?;
    let csv = env::args_os().nth(1).map_or(root.join("docs/results.csv"), PathBuf::from);
    let results = fs::read(&csv).map_err(Into::into).and_then(|file| Results::from_csv(&file));
    for (path, text) in
        published_files(root, &results.with_context(|| format!("cannot read {csv:?}"))?)?
    {
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
        println!("{}", path.strip_prefix(root)?.display());
    }
    Ok(())
}
