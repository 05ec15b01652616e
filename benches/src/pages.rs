//! The published pages, made from the one committed CSV.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Context;

use crate::charts::{Chart, charts};
use crate::results::at_largest_size;
use crate::sections::{LEGEND, noise, provenance, ranked_table, sections};
use crate::table::markdown_escaped;
use crate::{Results, Role, Suite};

const BEGIN: &str = "<!-- begin results -->\n";
const END: &str = "<!-- end results -->";

/// Each published file under `root`, with what it should hold for these results.
pub fn published_files(root: &Path, results: &Results) -> anyhow::Result<Vec<(PathBuf, String)>> {
    let charts = charts(results)?;
    let mut files = vec![(root.join("docs/results.csv"), results.to_csv()?)];
    for (page, text) in
        [("README.md", headline(results)?), ("docs/results.md", full(results, &charts))]
    {
        let old =
            fs::read_to_string(root.join(page)).with_context(|| format!("cannot read {page}"))?;
        let parts = old.split_once(BEGIN).zip(old.split_once(END));
        let ((before, _), (_, after)) =
            parts.with_context(|| format!("{page} has lost its markers"))?;
        files.push((root.join(page), [before, BEGIN, &text, END, after].concat()));
    }
    files.extend(charts.into_iter().map(|chart| (root.join("docs").join(chart.path()), chart.svg)));
    Ok(files)
}

fn headline(results: &Results) -> anyhow::Result<String> {
    let table = |suite, scene| {
        let mut rows = at_largest_size(&results.of_scene(suite, scene));
        anyhow::ensure!(
            !rows.is_empty(),
            "there are no results for {suite:?}: publish an unfiltered run"
        );
        rows.retain(|row| row.role != Role::Limit);
        Ok(ranked_table(&[rows]).markdown())
    };
    Ok(format!(
        "Every move as text, into a pipe:\n\n{}\n2^n - 1 in decimal:\n\n{}\n{}\n",
        table(Suite::Output, "pipe")?,
        table(Suite::Count, "whole")?,
        markdown_escaped(&provenance(results)),
    ))
}

fn full(results: &Results, charts: &[Chart]) -> String {
    let mut page =
        format!("{}\n\n{}\n\n{LEGEND}\n", markdown_escaped(&provenance(results)), noise(results));
    for section in sections(results) {
        let suite = section.suite;
        page += &format!("\n## {suite:?}\n\n{}\n\n{}", suite.caption(), section.ranked.markdown());
        for chart in charts.iter().filter(|chart| chart.suite == suite) {
            page += &format!("\n![{}]({})\n", chart.title, chart.path());
        }
        for (caption, table) in section.details {
            page += &format!("\n**{}**\n\n{}", markdown_escaped(&caption), table.markdown());
        }
    }
    page
}
