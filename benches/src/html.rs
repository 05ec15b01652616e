//! The self-contained report.

use crate::Results;
use crate::charts::charts;
use crate::sections::{LEGEND, noise, provenance, sections};
use crate::table::html_escaped;

/// One page with every table and chart of a run.
pub fn html_report(results: &Results) -> anyhow::Result<String> {
    let charts = charts(results)?;
    let mut body =
        paragraph(&provenance(results)) + &paragraph(&noise(results)) + &paragraph(LEGEND);
    for section in sections(results) {
        body += &format!("<h2>{:?}</h2>\n", section.suite);
        body += &paragraph(section.suite.caption());
        body += &section.ranked.html();
        for chart in charts.iter().filter(|chart| chart.suite == section.suite) {
            body += &format!("<figure>{}</figure>\n", chart.svg);
        }
        for (caption, table) in section.details {
            body += &format!("<h3>{}</h3>\n{}", html_escaped(&caption), table.html());
        }
    }
    let style = format!("<style>{}</style>", include_str!("report.css"));
    Ok(include_str!("report.html")
        .replace("<!-- style -->", &style)
        .replace("<!-- body -->", &body))
}

fn paragraph(text: &str) -> String {
    format!("<p>{}</p>\n", html_escaped(&text.replace('`', "")))
}
