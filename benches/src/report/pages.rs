//! The published pages, made from the one committed CSV.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};

use super::document::{self, Block};
use super::sections::{self, OTHER_SUITES};
use super::{answer, captions, libraries, tables};
use crate::{Results, Role, Suite};

const BEGIN: &str = "<!-- begin results -->\n";
const END: &str = "<!-- end results -->";

/// Each published file under `root`, with what it should hold for these results.
pub fn published_files(root: &Path, results: &Results) -> anyhow::Result<Vec<(PathBuf, String)>> {
    let mut files = vec![(root.join("docs/results.csv"), results.to_csv()?)];
    for (page, blocks) in [
        ("README.md", headline(results)?),
        ("docs/results.md", sections::main_page(results)?),
        ("docs/big-numbers.md", big_numbers(results)?),
        ("docs/more-results.md", second_page(results)),
    ] {
        let old =
            fs::read_to_string(root.join(page)).with_context(|| format!("cannot read {page}"))?;
        let parts = old.split_once(BEGIN).zip(old.split_once(END));
        let ((before, _), (_, after)) =
            parts.with_context(|| format!("{page} has lost its markers"))?;
        let text = document::markdown(&blocks);
        files.push((root.join(page), [before, BEGIN, &text, END, after].concat()));
        files.extend(blocks.into_iter().filter_map(|block| match block {
            Block::Chart(chart) => Some((root.join("docs").join(chart.path()), chart.svg)),
            _ => None,
        }));
    }
    files.sort();
    files.dedup();
    Ok(files)
}

fn headline(results: &Results) -> anyhow::Result<Vec<Block>> {
    let mut solvers = results.largest(Suite::Output, "pipe");
    solvers.retain(|row| row.case.role != Role::Limit);
    ensure!(
        !solvers.is_empty() && !results.of(Suite::Count).is_empty(),
        "the headline cases are missing: publish an unfiltered run"
    );
    Ok(vec![
        Block::Points(answer::points(results)),
        tables::ranking(&solvers, results.method),
        Block::Paragraph(captions::legend(results.method).into()),
        sections::provenance(results),
    ])
}

fn big_numbers(results: &Results) -> anyhow::Result<Vec<Block>> {
    let mut blocks = libraries::full(results)?;
    blocks.push(Block::Paragraph(captions::legend(results.method).into()));
    Ok(blocks)
}

fn second_page(results: &Results) -> Vec<Block> {
    let mut blocks = vec![Block::Paragraph(captions::legend(results.method).into())];
    blocks.extend(OTHER_SUITES.into_iter().flat_map(|suite| sections::full(results, suite)));
    blocks
}
