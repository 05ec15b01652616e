//! The published pages agree with the CSV, and stored CSVs keep opening.

use std::fs;
use std::path::Path;

use hanoi_bench::{Results, Role, Suite, html_report, published_files, summary};

/// Format version 1. Every later release must read this text as it stands.
const VERSION_1: &str = "\
suite,scene,name,role,n,moves,bytes,median_ns,low_ns,high_ns,slowest_ns,peak_bytes,instructions,branches,branch_misses,cpu,os,compiler,commit,version
output,pipe,bits,ranked,10,1023,4092,2046.0,2000.0,2100.0,,,,,,\"Chip, 2 cores\",Linux,rustc 1.95.0,abc1234,1
output,pipe,blocks,reuses-text,10,1023,4092,1023.0,1000.0,1100.0,1200.0,4096,7,8,9,\"Chip, 2 cores\",Linux,rustc 1.95.0,abc1234,1
";

fn read(text: &str) -> Results {
    Results::from_csv(text.as_bytes()).unwrap()
}

#[test]
fn the_pages_agree_with_the_csv() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap();
    let results = Results::from_csv(&fs::read(root.join("docs/results.csv")).unwrap()).unwrap();
    for (path, expected) in published_files(root, &results).unwrap() {
        assert!(
            fs::read_to_string(&path).unwrap() == expected,
            "{path:?} is stale: run `cargo run -p hanoi-bench --example publish`"
        );
    }
}

#[test]
fn version_1_opens_whole() {
    let results = read(VERSION_1);
    let row = &results.rows[1];
    assert_eq!((row.suite, row.role, row.median_ns), (Suite::Output, Role::ReusesText, 1023.0));
    assert_eq!(results.machine.cpu, "Chip, 2 cores");
    assert_eq!(results.to_csv().unwrap(), VERSION_1);
}

#[test]
fn a_spreadsheet_may_have_saved_it() {
    let semicolons = VERSION_1.replace(',', ";").replace("Chip;", "Chip,").replace('\n', "\r\n");
    let semicolons =
        semicolons.replace(".0;", ",0;").replace("1.95,0", "1.95.0").replace(";10;", ";10,0;");
    assert_eq!(read(&format!("\u{feff}My run\r\n\r\n{semicolons};;;\r\n")), read(VERSION_1));
}

#[test]
fn a_bad_row_is_named() {
    for (from, to) in [("1023.0", "soon"), ("1023.0", "-1"), ("blocks,reuses-text", "blocks,other")]
    {
        let error = Results::from_csv(VERSION_1.replace(from, to).as_bytes()).unwrap_err();
        assert_eq!(error.to_string(), "line 3");
    }
}

#[test]
fn the_summary_gives_figures_per_move_and_against_the_best() {
    let text = summary(&read(VERSION_1));
    let row = text.lines().find(|line| line.contains("blocks")).unwrap();
    let cells: Vec<_> = row.split("  ").map(str::trim).filter(|cell| !cell.is_empty()).collect();
    assert_eq!(
        cells[..7],
        ["blocks (reuses text)", "10", "1.02 µs", "±4.9%", "1.00", "4,000", "0.50x"]
    );
}

#[test]
fn the_report_holds_its_charts_and_keeps_text_as_text() {
    let report =
        html_report(&read(&VERSION_1.replace("bits", "<b>").replace("Linux", "<i>"))).unwrap();
    assert!(report.contains("<svg") && report.contains("&lt;b&gt;"));
    assert!(!report.contains("<b>") && !report.contains("<i>"));
}
