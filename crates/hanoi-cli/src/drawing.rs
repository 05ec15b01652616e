//! Writing a figure or a page, but never over a file of another kind.
//!
//! `--svg mine.py` is an easy slip beside `--with mine.py`.

use std::path::Path;
use std::{fs, io};

use anyhow::{Context, ensure};

use crate::output::{OpenOutput, shown};

/// `ending` is also the name of the flag that gave the path.
pub(crate) fn open(path: &Path, ending: &str) -> anyhow::Result<OpenOutput> {
    let name = shown(path);
    let is_free = may_replace(path, ending).with_context(|| format!("cannot write to {name}"))?;
    ensure!(
        is_free,
        "--{ending} would overwrite {name}, which is no .{ending} file; choose another name"
    );
    OpenOutput::file(path)
}

/// Whether the file is missing or empty, or has this ending.
fn may_replace(path: &Path, ending: &str) -> io::Result<bool> {
    if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
        return Ok(true);
    }
    // A link may lead to a file of another kind.
    let target = fs::canonicalize(path)?;
    Ok(target.extension().is_some_and(|its| its.eq_ignore_ascii_case(ending)))
}
