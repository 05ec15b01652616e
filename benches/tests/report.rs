//! The report says what the results support, and the published pages agree with their CSV.

use std::fs;
use std::path::Path;

use hanoi_bench::{Results, html_report, published_files, summary};

const VERSION_1: &str = include_str!("stored/version-1.csv");
const VERSION_2: &str = include_str!("stored/version-2.csv");

fn read(text: &str) -> Results {
    Results::from_csv(text.as_bytes()).unwrap()
}

/// The summary, with its line breaks and padding undone.
fn said_of(file: &str) -> String {
    summary(&read(file)).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(file: &str, sentence: &str) {
    let said = said_of(file);
    assert!(said.contains(sentence), "{sentence:?} is not in:\n{said}");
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
fn the_answer_tells_a_tie_from_noise() {
    assert_says(
        VERSION_2,
        "* Printing the moves into a pipe, n = 10: bits and recursive are fastest, and too close to \
         call; stack and greedy were too noisy to rank. Against the time of bits, recursive takes \
         1.03x (0.98 to 1.08), stack takes 1.60x (1.30 to 2.10) and greedy takes 1.90x (1.50 to 2.60).",
    );
    assert_says(VERSION_2, "1= bits 1.00x 2.00 2.05 µs 1.84 µs 2,000 1= recursive");
    assert_says(VERSION_2, "3? stack 1.60x (1.30 to 2.10)");
}

#[test]
fn the_answer_covers_printing_and_the_libraries() {
    assert_says(VERSION_2, "a move costs 4.00 ns by \"table of ready lines\" and 500 ns by");
    assert_says(
        VERSION_2,
        "ibig against that of num-bigint, at each stage's largest n: ibig is faster at the whole \
         job, 0.62x (0.58 to 0.67).",
    );
}

#[test]
fn the_verdict_on_the_libraries_gives_versions_sizes_and_growth() {
    assert_says(VERSION_2, "stage by stage: num-bigint 0.5.0 and ibig 0.3.6.");
    assert_says(VERSION_2, "it is a tie at n = 100; ibig leads at n = 10,000, by 1.60x.");
    // Now ten times the disks take 200 times as long.
    let steep = VERSION_2.replace("ranked,100,", "ranked,1000,");
    assert!(html_report(&read(&steep)).unwrap().contains("ibig, n^2.30"));
}

#[test]
fn failures_and_changes_come_first_and_get_rows() {
    assert!(said_of(VERSION_2).starts_with(
        "* Could not be timed: buffered C. A table says why. * Against the baseline: 1 slower, \
         namely output/pipe/stack/10 at 1.11x (1.06 to 1.15); 1 same; 1 unclear; 1 new."
    ));
    assert_says(VERSION_2, "peers/moves/buffered C/10 it prints the wrong text");
    assert_says(VERSION_2, "output/pipe/bits/10 unclear (unpaired) 1.20x (0.60 to 2.40)");
}

#[test]
fn a_busy_machine_gets_a_warning() {
    let warns =
        |noise| said_of(&VERSION_2.replace("1.01,0.97,1.04,0.125", noise)).contains("Warning");
    assert!(!warns("1.01,0.97,1.04,0.125"));
    assert!(warns("1.15,1.08,1.22,0.125"));
    assert!(warns("1.01,0.7,1.4,0.125"));
    assert!(warns("1.01,0.97,1.04,1.5"));
}

#[test]
fn version_1_is_not_presented_as_medians_or_ranks() {
    assert_says(VERSION_1, "Its times are not true medians");
    assert_says(VERSION_1, "case ratio ns a move third quickest quickest MB/s peak MiB bits 1.00x");
    assert_says(VERSION_1, "blocks (reuses text) 0.50x 1.00 1.02 µs 1.00 µs 4,000");
}

#[test]
fn the_report_puts_the_answer_before_the_charts_and_those_before_the_tables() {
    let report = html_report(&read(VERSION_2)).unwrap();
    let place = |text| report.find(text).unwrap();
    assert!(place("too close to call") < place("<svg"));
    assert!(place("time against num-bigint") < place("<table"));
}

#[test]
fn text_from_the_file_stays_text() {
    let file = VERSION_2.replace("bits", "<b>\x1b").replace("Linux", "<i>").replace("wrong", "<u>");
    let report = html_report(&read(&file)).unwrap();
    assert!(report.contains("&lt;b&gt;"));
    assert!(["<b>", "<i>", "<u>", "\x1b"].iter().all(|markup| !report.contains(markup)));
    assert!(!summary(&read(&file)).contains('\x1b'));
}
