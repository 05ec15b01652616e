//! Rewrites the tables and charts of the docs from the runs in `docs/runs`.
//!
//! Given results files, it writes the HTML report of each one instead.

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result};
use hanoi_bench::{folders, html_report, published_files, published_runs, read_run};

fn main() -> Result<()> {
    let stored = Vec::from_iter(env::args_os().skip(1).map(PathBuf::from));
    let files = if stored.is_empty() {
        published_files(folders::workspace(), &published_runs(folders::workspace())?)?
    } else {
        stored.iter().map(|file| report_of(file)).collect::<Result<_>>()?
    };
    for (path, text) in files {
        fs::write(&path, text).with_context(|| format!("cannot write {path:?}"))?;
        println!("{}", hanoi_core::escaped(&path.to_string_lossy()));
    }
    Ok(())
}

fn report_of(file: &Path) -> Result<(PathBuf, String)> {
    let report = html_report(&read_run(file)?);
    let folder = folders::reports().join("stored");
    fs::create_dir_all(&folder).with_context(|| format!("cannot create {folder:?}"))?;
    let name = file.file_name().context("the file has no name")?;
    Ok((folder.join(name).with_extension("html"), report))
}
