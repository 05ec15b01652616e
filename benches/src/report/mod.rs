//! What is said about a run. The terminal, the HTML report and the docs all say it in the same
//! order: the answer, then the charts, then the tables.

mod answer;
mod captions;
mod charts;
mod document;
mod libraries;
mod pages;
mod sections;
mod table;
mod tables;
mod units;

pub use pages::published_files;

use crate::{Results, Suite};
use document::Block;
use sections::{MAIN_SUITES, OTHER_SUITES};

/// What `cargo bench` ends with.
pub fn summary(results: &Results) -> String {
    let mut blocks = sections::opening(results);
    blocks.extend(sections::exceptions(results));
    for suite in MAIN_SUITES.into_iter().chain(OTHER_SUITES) {
        blocks.extend(sections::brief(results, suite));
    }
    blocks.push(Block::Paragraph(captions::legend(results.method).into()));
    document::text(&blocks)
}

/// One self-contained page with every chart and table of a run.
pub fn html_report(results: &Results) -> anyhow::Result<String> {
    let mut blocks = sections::main_page(results)?;
    if !results.of(Suite::Count).is_empty() {
        blocks.push(Block::Heading("Big numbers".into()));
        blocks.extend(libraries::full(results)?);
    }
    for suite in OTHER_SUITES {
        blocks.extend(sections::full(results, suite));
    }
    let style = format!("<style>{}</style>", include_str!("report.css"));
    Ok(include_str!("report.html")
        .replace("<!-- style -->", &style)
        .replace("<!-- body -->", &document::html(&blocks)))
}
