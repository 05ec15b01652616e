use hanoi_solvers::{Algorithm, Form};
use serde_json::Value;

use crate::run::{assert_refused, hanoi, printed};

#[test]
fn each_form_is_ranked_by_itself_and_blocks_stands_below() {
    for disks in [0, 12] {
        let report: Value =
            serde_json::from_str(&printed(&format!("compare {disks} --json"))).unwrap();
        assert_eq!(report["disks"], disks);
        let (blocks, ranked) = report["solvers"].as_array().unwrap().split_last().unwrap();
        assert_eq!(blocks["name"], "blocks");
        let tuned = report["tuned"].as_array().unwrap();
        for (rows, form) in [(ranked, Form::Textbook), (tuned, Form::Tuned)] {
            let algorithm = |row: &Value| row["name"].as_str().unwrap().parse::<Algorithm>();
            assert!(rows.iter().all(|row| algorithm(row).unwrap().form() == form));
            assert_eq!(rows.len(), Algorithm::of_form(form).count());
            assert!(rows.iter().map(|row| row["rank"].as_u64().unwrap()).is_sorted());
            assert_eq!((&rows[0]["rank"], &rows[0]["ratio"]), (&1.into(), &1.0.into()));
        }
        assert_eq!(blocks["rank"], Value::Null);
        for (rows, leader) in [(ranked, &ranked[0]), (tuned, &tuned[0])] {
            let time = |row: &Value| row["undisturbed_seconds"].as_f64().unwrap();
            for row in rows {
                let expected = time(row) / time(leader);
                assert!((row["ratio"].as_f64().unwrap() / expected - 1.0).abs() < 1e-9, "{row}");
            }
        }
    }
}

#[test]
fn the_table_says_what_was_timed_and_has_no_colour_in_a_pipe() {
    let table = printed("compare 10");
    assert!(table.starts_with("10 disks: 1,023 moves, 4,092 bytes."));
    assert!(table.contains("Timed: ") && table.contains("Measured on ") && table.contains("rustc"));
    assert!(
        table.contains("Without tuning,")
            && table.contains("With tuning,")
            && table.split_whitespace().filter(|&word| word == "classic").count() == 1
    );
    assert!(!table.contains('\x1b'));
    assert!(table.lines().all(|line| line.chars().count() <= 80), "{table}");
}

#[test]
fn several_sizes_give_a_line_each_and_a_table_of_costs() {
    let lines = printed("compare 3,5 3 --json");
    let disks =
        lines.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()["disks"].clone());
    assert_eq!(disks.collect::<Vec<_>>(), [3, 5]);
    let text = printed("compare 0 3").split_whitespace().collect::<Vec<_>>().join(" ");
    assert!(text.contains("greedy blocks 0 - - "), "{text}");
}

#[test]
fn a_range_gives_one_summary_that_fits_a_terminal() {
    let text = printed("compare 1..5");
    let sizes = text.lines().filter_map(|line| line.split_whitespace().next()?.parse::<u8>().ok());
    assert!(Vec::from_iter(sizes).starts_with(&[1, 2, 3, 4, 5]), "{text}");
    assert!(!text.contains("1 disks") && text.contains("At n = 5:"), "{text}");
    assert!(text.lines().all(|line| line.chars().count() <= 80), "{text}");
}

#[test]
fn a_lab_report_has_total_times_for_the_chosen_solvers_under_their_full_names() {
    let folder = tempfile::tempdir().unwrap();
    let mut command =
        hanoi("compare 6..10 --solver recursive,bits-tuned --markdown --svg times.svg");
    let page = crate::run::success(command.current_dir(&folder).output().unwrap());
    assert!(page.starts_with("**Total time**\n\n| n | recursive | bits-tuned |\n"), "{page}");
    assert!(
        page.contains(" µs |") && page.contains("Nanoseconds a move") && !page.contains("greedy"),
        "{page}"
    );
    let chart = std::fs::read_to_string(folder.path().join("times.svg")).unwrap();
    assert!(chart.contains("total time (log scale)") && chart.contains("moves a second"));
}

#[test]
#[cfg(unix)]
fn a_program_is_compared_with_a_tuned_form_too_and_the_table_has_one_reference() {
    let mut command = hanoi("compare 1 --solver recursive-tuned --markdown --with");
    let page = crate::run::success(command.arg("echo 1 3").output().unwrap());
    assert!(page.contains("divided by that of echo 1 3."), "{page}");
    let tuned = page.lines().find(|line| line.starts_with("| recursive-tuned | tuned 1 |"));
    assert!(tuned.is_some_and(|line| line.contains(" to ")), "it needs an interval: {page}");
    // The words between the two names depend on the timings.
    let compares = |line: &str| line.contains("echo 1 3 is ") && line.contains("recursive-tuned");
    assert!(page.lines().any(|line| line.starts_with("- ") && compares(line)), "{page}");
}

#[test]
fn a_bad_range_or_chart_is_refused() {
    for (arguments, cause) in [
        ("compare 25..1", "runs backwards"),
        ("compare --solver recursive,quick", "recursive, stack, bits, greedy"),
        ("compare 1..31", "the limit is 30"),
        ("compare --with mine.py 31", "the limit is 30"),
        ("compare --with mine.py --to 1", "both peg 1"),
        ("compare 0 --svg chart.svg", "nothing to draw"),
        ("compare 30 --svg no/such/folder.svg", "cannot write to"),
    ] {
        assert_refused(&hanoi(arguments).output().unwrap(), cause);
    }
}

#[test]
fn the_help_shows_where_n_goes() {
    assert_eq!(printed("compare --help").matches("{n}").count(), 2);
}

#[test]
fn a_program_that_cannot_start_is_bad_input() {
    let compare = |program| hanoi("compare 3 --with").arg(program).output().unwrap();
    assert_refused(&compare("no-such-program {n}"), "cannot run `no-such-program`");
    assert_refused(&compare("echo 'open"), "leaves a quote open");
}

#[cfg(target_os = "linux")]
mod programs {
    use serde_json::json;

    use super::*;
    use crate::run::HANOI;

    fn ours(arguments: &str) -> String {
        format!("{} {arguments}", shlex::try_quote(HANOI).unwrap())
    }

    #[test]
    fn each_failure_gets_its_row_and_the_others_still_race() {
        let note = tempfile::tempdir().unwrap();
        let only_once =
            format!("sh -c 'mkdir {}/ran && printf \"1 2 1 3 2 3\"'", note.path().display());
        let cases = [
            (ours("solve {n} --format korean"), json!(["optimal", null, []])),
            (ours("answer 1914"), json!(["optimal", null, []])),
            (ours("solve {n} --to 2"), json!(["unsolved", null, ["wrong-target"]])),
            ("echo 2 1 3 1 3 2".into(), json!(["illegal", 1, ["from-to-swapped"]])),
            ("echo 3".into(), json!(["unsolved", null, []])),
            ("echo hello".into(), json!(["wrong-answer", null, []])),
            ("yes 1 3".into(), json!(["illegal", 2, []])),
            ("sleep 100".into(), json!(["time-limit", null, []])),
            ("sh -c 'echo 1 3 1 3; exit 3'".into(), json!(["runtime-error", 2, []])),
            (only_once, json!(["runtime-error", null, []])),
        ];
        let mut command = hanoi("compare 2 --json --time-limit 5");
        let output = command
            .args(cases.iter().flat_map(|(program, _)| ["--with", program]))
            .output()
            .unwrap();
        assert_eq!(output.status.code(), Some(1));
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let programs = report["programs"].as_array().unwrap();
        assert_eq!(programs.len(), cases.len());
        for (row, (name, expected)) in programs.iter().zip(cases) {
            assert_eq!(row["name"], name);
            assert_eq!(
                json!([row["verdict"], row["first_bad_move"], row["causes"]]),
                expected,
                "{name}"
            );
            assert_eq!(row["advice"].is_null(), row["verdict"] == "optimal", "{name}");
            for key in
                ["seconds", "ratio", "ratio_low", "ratio_high", "rank", "bytes", "peak_bytes"]
            {
                assert_eq!(row[key].is_number(), row["verdict"] == "optimal", "{key} of {name}");
            }
        }
        assert!(report["solvers"].as_array().unwrap().iter().all(|row| row["peak_bytes"].is_u64()));
    }

    #[test]
    fn a_program_that_does_not_race_is_told_what_to_do() {
        let script = |script: &str| format!("sh -c '{script}' {}", ours(""));
        for (program, advice) in [
            (ours("solve 3"), "read N from standard input"),
            (ours("solve 4 --to 2"), "read N from standard input"),
            (ours("solve"), "solve {n}"),
            (script("$0 solve ${1:-3}"), "reads N from its arguments"),
            (ours("solve {n} --to 2"), "pass --to 2."),
            (ours("solve {n} --from 3 --to 1"), "pass --from 3 --to 1."),
            (script("read n; [ $n -lt 5 ] && $0 solve $n || $0 count $n"), "race fewer disks"),
            (script("echo hello"), "print each move"),
            (script("$0 solve {n}; exit 1"), "exit status 0"),
        ] {
            let output = hanoi("compare 7 --json --with").arg(&program).output().unwrap();
            let report: Value = serde_json::from_slice(&output.stdout).unwrap();
            let given = report["programs"][0]["advice"].as_str().unwrap();
            assert!(given.contains(advice), "{program}: {given}");
        }
    }

    #[test]
    fn a_programs_name_stays_text_in_markdown_and_in_the_chart() {
        let folder = tempfile::tempdir().unwrap();
        let (script, chart) = (folder.path().join("<b>|*"), folder.path().join("chart.svg"));
        std::fs::write(&script, ours("solve $1")).unwrap();
        for sizes in ["2", "1..2"] {
            let mut command = hanoi(&format!("compare {sizes} --markdown --svg"));
            command.arg(&chart).args(["--with", "sh '<b>|*' {n}"]).current_dir(&folder);
            let page = crate::run::success(command.output().unwrap());
            assert!(page.contains(r"| sh '&lt;b&gt;\|\*' {n} |"), "{page}");
            let svg = std::fs::read_to_string(&chart).unwrap();
            assert!(svg.contains("&lt;b&gt;|*") && svg.contains("greedy") && !svg.contains("<b>"));
        }
    }

    #[test]
    fn csv_has_a_row_for_each_size_and_entrant_and_a_name_stays_text() {
        let folder = tempfile::tempdir().unwrap();
        std::os::unix::fs::symlink("/bin/true", folder.path().join("=1+1")).unwrap();
        let mut command = hanoi("compare 2,3 --solver stack --csv --with =1+1");
        let output = command.arg(ours("solve {n}")).current_dir(&folder).output().unwrap();
        let mut reader = csv::Reader::from_reader(&output.stdout[..]);
        assert_eq!(
            Vec::from_iter(reader.headers().unwrap().iter().take(3)),
            ["disks", "name", "seconds"]
        );
        let rows = Vec::from_iter(reader.records().map(Result::unwrap));
        assert_eq!((rows.len(), &rows[0][0], &rows[0][1]), (6, "2", "stack"));
        assert!(rows[0][2].parse::<f64>().unwrap() > 0.0);
        assert_eq!([&rows[5][1], &rows[5][2], &rows[5][8]], ["'=1+1", "", "unsolved"]);
    }

    #[test]
    fn a_program_that_writes_line_by_line_is_pointed_to_the_output_chapter() {
        let trickle =
            "sh -c '\"$0\" solve 10 --format sentence | while read move; do echo $move; done'";
        let output =
            hanoi("compare 10 --with").arg(format!("{trickle} {}", ours(""))).output().unwrap();
        let text = crate::run::success(output).split_whitespace().collect::<Vec<_>>().join(" ");
        assert!(
            text.contains("in small pieces") && text.contains("docs/guide/output.md"),
            "{text}"
        );
        assert!(text.contains("bytes memory") && text.contains("24,553"), "{text}");
    }
}
