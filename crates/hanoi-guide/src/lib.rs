//! Keeps the study guide true to the code: its listings are copied from the source, its figures
//! are drawn by the solvers, and its Rust examples run as doctests. This crate is not published.

#[cfg(test)]
mod causes;
mod figures;
mod listings;

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

/// Each generated file, and each page with listings, with what it should hold.
pub fn generated_files() -> anyhow::Result<Vec<(PathBuf, String)>> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).ancestors().nth(2).context("no workspace")?;
    let guide = root.join("docs/guide");
    let mut files: Vec<_> = figures::all()?
        .into_iter()
        .map(|(name, text)| (guide.join("figures").join(name), text))
        .collect();
    for entry in fs::read_dir(&guide)?.chain(fs::read_dir(root.join("docs"))?) {
        let page = entry?.path();
        if page.extension().is_some_and(|ending| ending == "md") {
            let text = listings::refreshed(&fs::read_to_string(&page)?, root)
                .with_context(|| format!("in {page:?}"))?;
            files.push((page, text));
        }
    }
    Ok(files)
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/library.md")]
struct Pages;

#[test]
fn nothing_in_the_docs_is_stale() {
    for (path, expected) in generated_files().unwrap() {
        assert!(
            fs::read_to_string(&path).is_ok_and(|found| found == expected),
            "{path:?} is stale: run `cargo run --example refresh`"
        );
    }
}
