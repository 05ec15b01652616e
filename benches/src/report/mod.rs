//! What is said about a run: in the terminal, in the report, and in the published pages.

mod agreement;
mod big_numbers;
mod captions;
mod charts;
mod key;
mod pages;
mod sections;
mod side_by_side;
mod tables;
mod verdicts;

use hanoi_measure::page::{self, Block};
use hanoi_measure::{Case, Results, Rows, report};
pub use pages::published_files;

/// What `cargo bench` ends with. The answer comes last, where a terminal leaves it in view.
pub fn summary(results: &Results, published: &[Results]) -> String {
    let headline = verdicts::headline(results);
    let scenarios = results.all().grouped(|case| (&case.suite, &case.scenario));
    let others = scenarios.iter().map(Rows::largest).filter(|rivals| *rivals != headline);
    let (races, loners): (Vec<_>, Vec<_>) = others.partition(|rivals| rivals.len() > 1);
    let mut blocks = Vec::from_iter(races.iter().filter_map(tables::ranking));
    blocks.extend(tables::times(&loners.iter().map(|rivals| rivals[0]).collect()));
    blocks.extend(tables::exceptions(results));
    blocks.push(Block::Paragraph(report::verdicts::method(results)));
    blocks.push(Block::Heading("The answer".into()));
    blocks.extend(tables::ranking(&headline));
    blocks.extend(sections::answer(results));
    blocks.extend(agreement::of(&headline, published).map(Block::Paragraph));
    if headline.is_empty() && races.is_empty() {
        blocks.extend(how_to_add_rivals(results).into_iter().flatten());
    }
    page::text(&blocks)
}

/// A case needs no rival if it raced against its baseline.
fn how_to_add_rivals(results: &Results) -> Option<[Block; 2]> {
    let first = results.rows.first().filter(|row| row.change.is_none())?;
    let Case { suite, scenario, name, .. } = &first.case;
    Some([
        Block::Paragraph(format!("The filter left {name} without a rival. To rank it, type:")),
        Block::Quotation(vec![format!("cargo bench -- {suite}/{scenario}/")]),
    ])
}

/// One self-contained page with every chart and table of a run.
pub fn html_report(results: &Results) -> String {
    let style = format!("<style>{}</style>", include_str!("report.css"));
    let body = page::html(&sections::everything(results));
    include_str!("report.html").replace("<!-- style -->", &style).replace("<!-- body -->", &body)
}

/// The report in each of its forms, under the paths that they have in its folder.
pub(crate) fn files(results: &Results) -> anyhow::Result<Vec<(String, String)>> {
    let blocks = sections::everything(results);
    let markdown = page::markdown(&blocks, charts::FOLDER);
    let mut files = vec![
        ("report.html".into(), html_report(results)),
        ("report.md".into(), format!("# Tower of Hanoi benchmarks\n\n{markdown}")),
        ("report.csv".into(), results.to_csv()?),
    ];
    files.extend(charts::files(&blocks));
    Ok(files)
}
