//! The report says what the results support, and the published pages agree with their CSV.

use std::fs;
use std::path::Path;

use hanoi_bench::{html_report, published_files, published_runs, read_run, summary};
use hanoi_measure::{Estimate, Results};

const VERSION_1: &str = include_str!("../../crates/hanoi-measure/tests/stored/version-1.csv");
const VERSION_2: &str = include_str!("../../crates/hanoi-measure/tests/stored/version-2.csv");
const VERSION_3: &str = include_str!("../../crates/hanoi-measure/tests/stored/version-3.csv");

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

fn read(text: &str) -> Results {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, text).unwrap();
    read_run(file.path()).unwrap()
}

/// The summary, with its line breaks and padding undone.
fn said_of(file: &str) -> String {
    summary(&read(file), &[]).split_whitespace().collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn assert_says(file: &str, sentence: &str) {
    let said = said_of(file);
    assert!(said.contains(sentence), "{sentence:?} is not in:\n{said}");
}

#[test]
fn the_docs_agree_with_the_csv() {
    for (path, expected) in published_files(root(), &published_runs(root()).unwrap()).unwrap() {
        assert!(
            fs::read_to_string(&path).unwrap() == expected,
            "{path:?} is stale: run `cargo run --example publish`"
        );
    }
}

#[test]
fn the_terminal_and_the_report_give_the_same_verdicts() {
    let report = html_report(&read(VERSION_3));
    for verdict in [
        "Without tuning, recursive is fastest; stack is under 15% slower, which another build may reverse; bits is about 20% slower and greedy is 3.0 times slower.",
        "Tuned greedy uses the classic rule",
        "How you print matters more than the solver: println! is 300 times slower than a byte buffer.",
        "At 1,000,000 disks, pick dashu-int. dashu-int is 2.0 times faster than num-bigint.",
    ] {
        assert_says(VERSION_3, verdict);
        assert!(report.find(verdict).unwrap() < report.find("<svg").unwrap());
    }
}

#[test]
fn printing_is_said_to_matter_most_only_if_it_does() {
    assert_says(&VERSION_3.replace("300.0,291.0,309.0", "3.0,2.9,3.1"), "How you print matters: ");
}

#[test]
fn the_answer_has_one_reference_and_fits_80_columns() {
    assert_says(VERSION_3, "stack-tuned tuned 4 0.55x 1.65 µs 1.61");
    let summary = summary(&read(VERSION_3), &[]);
    assert!(summary.lines().all(|line| line.chars().count() <= 80), "{summary}");
}

#[test]
fn a_suite_that_is_not_known_gets_plain_tables() {
    let file = VERSION_3.replace("ladder,pipe", "plans,idea");
    assert_says(&file, "plans/idea. Each ratio");
    let report = html_report(&read(&file));
    assert!(report.contains("<h2>plans</h2>") && report.contains("<td>println!</td>"));
}

#[test]
fn the_chart_of_sizes_has_the_total_time_on_a_logarithmic_axis() {
    let report = html_report(&read(VERSION_3));
    assert!(
        ["total time (log scale)", "million moves a second", "constant bytes", "3.00 µs (2.00x)"]
            .iter()
            .all(|it| report.contains(it))
    );
    assert!(!report.contains("<a "), "criterion's charts are not linked");
}

#[test]
fn failures_and_changes_lead_the_answer_and_get_rows() {
    assert_says(
        VERSION_2,
        "* Could not be timed: buffered C. A table says why. * Against the baseline: output/pipe/",
    );
    assert_says(VERSION_2, "peers/moves/buffered C/10 it prints the wrong text");
    assert_says(VERSION_2, "is slower, at 1.11x (1.06 to 1.15); 1 same; 1 unclear; 1 new.");
    assert_says(VERSION_2, "output/pipe/bits/10 unclear 1.20x (0.60 to 2.40)");
    assert_says(VERSION_2, "Some changes are unpaired");
}

#[test]
fn a_busy_machine_gets_a_warning() {
    let warns = |from, to| said_of(&VERSION_3.replace(from, to)).contains("Warning");
    assert!(!said_of(VERSION_3).contains("Warning"));
    assert!(warns("1.01,0.97,1.04", "1.15,1.08,1.22"));
    assert!(!warns("1.01,0.97,1.04", "1.03,0.80,1.08"));
    assert!(warns(",0.125,", ",1.5,"));
    assert!(warns(",0.5\n", ",0.1\n"));
}

#[test]
fn older_files_are_not_presented_as_undisturbed() {
    assert_says(VERSION_2, "Its times and ratios are medians over all rounds");
    assert_says(VERSION_1, "Each time is the third quickest sample");
    assert!(html_report(&read(VERSION_1)).contains("third quickest sample"));
    assert!(!said_of(VERSION_1).contains("is fastest"));
}

#[test]
fn text_from_the_file_stays_text() {
    let file = VERSION_2.replace("bits", "<b>\x1b").replace("Linux", "<i>").replace("wrong", "<u>");
    let report = html_report(&read(&file));
    assert!(report.contains("&lt;b&gt;"));
    assert!(["<b>", "<i>", "<u>", "\x1b"].iter().all(|markup| !report.contains(markup)));
    assert!(!summary(&read(&file), &[]).contains('\x1b'));
}

fn published_xeon() -> Results {
    read_run(&root().join("docs/runs/xeon.csv")).unwrap()
}

#[test]
fn a_solver_that_ran_alone_gets_one_table_and_the_command_that_ranks_it() {
    let mut alone = published_xeon();
    alone.rows.retain(|row| row.case.name == "stack" && row.case.suite != "formats");
    let said = summary(&alone, &[]);
    assert_eq!(said.matches("ns/move").count(), 1, "{said}");
    assert!(said.ends_with("To rank it, type:\n\n  cargo bench -- output/memory/\n"), "{said}");
}

#[test]
fn a_winner_that_changes_with_the_job_is_named() {
    let said = |file| said_of(&fs::read_to_string(root().join(file)).unwrap());
    let sentence =
        "Finding the moves without printing them: bits is about 17% slower than recursive.";
    assert!(said("docs/runs/xeon.csv").contains(sentence));
    assert!(!said("docs/runs/epyc.csv").contains("The winner depends"));
}

#[test]
fn only_a_sure_difference_of_over_15_percent_from_the_published_runs_is_reported() {
    let published = published_runs(root()).unwrap();
    let said = |[low, value, high]: [f64; 3]| {
        let mut ours = published_xeon();
        let stack = ours.rows.iter_mut().find(|row| row.case.id() == "output/memory/stack/25");
        stack.unwrap().ratio = Some(Estimate::new(low, value, high));
        summary(&ours, &published).replace('\n', " ")
    };
    assert!(said([1.35, 1.40, 1.45]).contains("Your machine agrees"));
    assert!(said([1.1, 1.5, 1.9]).contains("cannot tell whether your machine agrees"));
    let difference = "here stack takes 1.50 times as long as bits (there, 1.18 to 1.24).";
    assert!(said([1.45, 1.5, 1.55]).contains(difference));
}

#[test]
fn the_report_explains_its_rows_and_marks_the_fastest_library() {
    let report = html_report(&published_xeon());
    for word in ["unsure", "squaring", "blocks", "harness only"] {
        let (_, key) = report.split_once("<h2>Key</h2>").unwrap();
        assert!(key.contains(&format!("<td>{word}</td>")), "{word}");
    }
    assert!(report.contains("<strong>707 ms</strong>") && !report.contains("<strong>297 ms"));
    assert!(report.contains("<td>blocks, copied</td>"), "one name is for one thing");
}

#[test]
fn a_run_without_ranks_can_be_published_and_one_without_the_headline_is_told_why_not() {
    let in_memory = VERSION_1.replace(",pipe,", ",memory,").replace(",10,", ",25,");
    assert!(published_files(root(), &[read(&in_memory)]).is_ok());
    let refusal = published_files(root(), &[read(VERSION_1)]).unwrap_err().to_string();
    assert!(refusal.contains("did not print 25 disks into memory"), "{refusal}");
}
