//! `cargo bench` itself, on its smallest cases. No test here depends on how fast anything is.
#![cfg(unix)]

use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::{env, fs};

use hanoi_measure::{Change, Results};
use tempfile::TempDir;

const STACK: &str = "generating/checksum/stack/10$";
const BITS: &str = "generating/checksum/bits/10$";
const STACK_AND_BITS: &str = "generating/checksum/(stack|bits)/10$";

/// A home for baselines and stand-in programs. All runs write one results file, so they take turns.
struct Bench {
    home: TempDir,
    _turn: MutexGuard<'static, ()>,
}

impl Bench {
    fn new() -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        // Before any stand-in can take the linker's place.
        assert!(cargo_bench().arg("--no-run").status().unwrap().success());
        Self { home: tempfile::tempdir().unwrap(), _turn: turn }
    }

    fn command(&self, arguments: &[&str]) -> Command {
        self.command_for(&[], arguments)
    }

    fn command_for(&self, targets: &[&str], arguments: &[&str]) -> Command {
        let _ = fs::remove_file(results_file());
        let path = format!("{}:{}", self.home.path().display(), env::var("PATH").unwrap());
        let mut command = cargo_bench();
        command.env("CRITERION_HOME", self.home.path()).env("PATH", path);
        command.args(targets).args(["--", "--quick"]).args(arguments);
        command
    }

    fn run(&self, arguments: &[&str]) -> Output {
        self.command(arguments).output().unwrap()
    }

    fn only(&self, target: &str, arguments: &[&str]) -> Output {
        self.command_for(&["--bench", target], arguments).output().unwrap()
    }

    #[track_caller]
    fn results(&self, arguments: &[&str]) -> Results {
        let output = self.run(arguments);
        assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
        written_results()
    }

    #[track_caller]
    fn assert_refuses(&self, arguments: &[&str], cause: &str) {
        let output = self.run(arguments);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(message.contains(cause) && !message.contains("panicked"), "{message}");
        assert_eq!((output.status.code(), results_file().exists()), (Some(2), false));
    }

    fn script(&self, name: &str, text: &str) {
        let path = self.home.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(&path, format!("#!/bin/sh\n{text}\n")).unwrap();
        fs::set_permissions(path, fs::Permissions::from_mode(0o755)).unwrap();
    }
}

/// It shares the developer's build, but leaves its results in the folder that the variable names.
fn cargo_bench() -> Command {
    let mut cargo = Command::new(env!("CARGO"));
    cargo.args(["bench", "--quiet", "--features=peers", "--target-dir"]);
    cargo.arg(Path::new(env!("CARGO_TARGET_TMPDIR")).parent().unwrap());
    cargo.current_dir(hanoi_bench::folders::workspace()).env("CARGO_TARGET_DIR", target_folder());
    cargo
}

fn target_folder() -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join("bench")
}

fn results_file() -> PathBuf {
    target_folder().join("hanoi-bench/results.csv")
}

fn written_results() -> Results {
    hanoi_bench::read_run(&results_file()).unwrap()
}

#[test]
#[ignore = "builds the benchmarks"]
fn criterion_times_each_case_and_then_the_race_gives_the_answer() {
    let bench = Bench::new();
    let printed = String::from_utf8(bench.run(&[STACK_AND_BITS]).stdout).unwrap();
    let place = |text| printed.find(text).unwrap_or_else(|| panic!("no {text} in {printed}"));
    assert!(["time:", "thrpt:", "The answer", "In this race,"].map(place).is_sorted());
    assert!(bench.home.path().join("report/index.html").is_file());
    let rounds: Vec<_> = written_results().rows.iter().map(|row| row.rounds).collect();
    assert_eq!(rounds, [10; 2]);
}

#[test]
#[ignore = "builds the benchmarks"]
fn sizes_can_be_chosen_and_a_bad_one_is_refused_by_name() {
    let bench = Bench::new();
    let run = |sizes| {
        bench.command(&["generating/checksum/stack/"]).env("HANOI_SIZES", sizes).output().unwrap()
    };
    assert!(run("2..3,7").status.success());
    assert_eq!(Vec::from_iter(written_results().rows.iter().map(|row| row.case.n)), [2, 3, 7]);
    let refusal = String::from_utf8(run("5..31").stderr).unwrap();
    assert!(refusal.contains("HANOI_SIZES is \"5..31\": 31 is too large"), "{refusal}");

    let list = |sizes| {
        bench.command(&["--list", "ibig"]).env("HANOI_COUNT_SIZES", sizes).output().unwrap()
    };
    let listed = String::from_utf8(list("50000").stdout).unwrap();
    assert!(
        listed.contains("count/whole/ibig/50000:") && !listed.contains("count/whole/ibig/100:"),
        "{listed}"
    );
    assert!(
        String::from_utf8(list("many").stderr).unwrap().contains("HANOI_COUNT_SIZES is \"many\"")
    );
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_filtered_run_leaves_the_report_of_a_whole_run_alone() {
    let bench = Bench::new();
    bench.results(&[STACK]);
    let page = results_file().with_file_name("report.html");
    fs::write(&page, "a whole run").unwrap();
    bench.results(&[STACK_AND_BITS]);
    let kept = fs::read_to_string(&page).unwrap();
    assert_eq!(kept, "a whole run");
    for file in ["report.html", "report.md", "charts/generating.svg"] {
        assert!(page.with_file_name("filtered").join(file).is_file(), "{file}");
    }
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_saved_baseline_races_in_the_same_rounds() {
    let bench = Bench::new();
    assert_eq!(bench.results(&[STACK, "--save-baseline", "old"]).rows[0].change, None);
    for flag in ["--save-baseline=old", "--discard-baseline", "--baseline=old"] {
        let printed = String::from_utf8(bench.run(&[STACK, flag]).stdout).unwrap();
        assert!(
            printed.contains("time:") && !printed.contains("change:") && !printed.contains("ERROR"),
            "{flag}: {printed}"
        );
    }
    let change = written_results().rows[0].change;
    assert!(matches!(change, Some(Change::Ratio(_))), "{change:?}");
    assert!(bench.run(&[STACK_AND_BITS, "--load-baseline=old", "--baseline=old"]).status.success());
}

#[test]
#[ignore = "builds the benchmarks"]
fn the_old_executable_is_asked_in_the_language_that_baselines_speak() {
    let bench = Bench::new();
    // It knows one case, and claims to run it in no time to speak of.
    let old = r#"[ "$HANOI_BENCH_TASK" = work ] || exit 1
        while read -r request; do case $request in
            "check generating/checksum/stack/10") echo "hanoi-bench: ok 0" ;;
            "time "[0-9]*" generating/checksum/stack/10") echo "hanoi-bench: ok 1" ;;
            *) echo "hanoi-bench: failed there is no such case" ;;
        esac; done"#;
    bench.script("baselines/old.build/benchmarks", old);
    let rows = bench.results(&[STACK_AND_BITS, "--baseline", "old"]).rows;
    assert!(matches!(rows[0].change, Some(Change::Ratio(ratio)) if ratio.low > 1000.0));
    assert_eq!(rows[1].change, Some(Change::New));

    let limited = |limit| {
        let mut command = bench.command_for(&["--bench", "suites"], &[STACK, "--baseline", "old"]);
        command.env("HANOI_MAX_SLOWDOWN", limit).output().unwrap()
    };
    assert_eq!(["10", "999999999", "ten"].map(|it| limited(it).status.code()), [1, 0, 2].map(Some));
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_slowdown_limit_that_is_not_checked_never_passes_in_silence() {
    let bench = Bench::new();
    bench.results(&[STACK, "--save-baseline", "old"]);
    let said = |target, arguments: &[&str]| {
        let mut command = bench.command_for(&["--bench", target], arguments);
        let output = command.env("HANOI_MAX_SLOWDOWN", "1").output().unwrap();
        (output.status.code().unwrap(), String::from_utf8(output.stderr).unwrap())
    };
    let against_old = [STACK_AND_BITS, "--baseline", "old"];
    for (target, arguments, exit_code, sentence) in [
        ("suites", &[STACK][..], 2, "this run races no baseline"),
        ("generating", &against_old, 0, "Criterion has not checked HANOI_MAX_SLOWDOWN"),
        ("generating", &against_old, 0, "has not compared these times with the baseline \"old\""),
        ("suites", &against_old, 0, "bits/10 did not race against a baseline"),
        // A quick race is never precise to 1%.
        ("suites", &against_old, 0, "which may be over the limit"),
    ] {
        let (code, text) = said(target, arguments);
        assert!(code == exit_code && text.contains(sentence), "{target} exits with {code}: {text}");
    }
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_criterion_target_has_every_size_and_a_filter_adds_the_tuned_forms() {
    let bench = Bench::new();
    for (target, job) in [("output", "output/pipe"), ("generating", "generating/checksum")] {
        let list = |arguments| String::from_utf8(bench.only(target, arguments).stdout).unwrap();
        let (unfiltered, filtered) = (list(&["--list"][..]), list(&["--list", "."]));
        assert!(unfiltered.contains(&format!("{job}/greedy/25")) && !unfiltered.contains("tuned"));
        assert!(filtered.contains(&format!("{job}/greedy-tuned/25")));
    }
}

#[test]
#[ignore = "builds the benchmarks"]
fn each_case_is_compared_with_the_code_that_was_saved_for_it() {
    let bench = Bench::new();
    bench.results(&[STACK, "--save-baseline", "before"]);
    // The stack's saved code is replaced by a stand-in, which stands for the code before an edit.
    let entries = fs::read_dir(bench.home.path().join("baselines/before.build")).unwrap();
    let save = entries.map(|it| it.unwrap().path()).find(|it| it.is_dir()).unwrap();
    let old = "while read -r _; do echo 'hanoi-bench: ok 1'; done";
    bench.script(save.join("suites").to_str().unwrap(), old);

    bench.results(&[BITS, "--save-baseline", "before"]);
    let rows =
        bench.results(&["generating/checksum/(stack|bits|greedy)/10$", "--baseline=before"]).rows;
    let is_the_stand_in = |at: usize| rows[at].change.unwrap().ratio().map(|it| it.value > 1000.0);
    assert_eq!([0, 1, 2].map(is_the_stand_in), [Some(true), Some(false), None]);

    bench.results(&[STACK, "--save-baseline", "before"]);
    assert!(!save.exists(), "no case needs it now");
}

#[test]
#[ignore = "builds the benchmarks"]
fn baselines_whose_names_overlap_stay_apart_and_may_lack_a_case() {
    let bench = Bench::new();
    bench.results(&[STACK_AND_BITS, "--save-baseline", "origin/main"]);
    bench.results(&[STACK, "--save-baseline", "main"]);
    bench.results(&[STACK, "--save-baseline", "origin"]);
    let case = bench.home.path().join("generating_checksum/stack/10");
    for name in ["origin/main", "main", "origin"] {
        assert!(case.join(name).join("estimates.json").is_file(), "{name}");
    }
    let loaded = bench.run(&[STACK_AND_BITS, "--load-baseline=origin/main", "--baseline=main"]);
    assert!(loaded.status.success(), "{loaded:?}");
    assert_eq!(String::from_utf8(loaded.stdout).unwrap().matches("change:").count(), 1);
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_baseline_that_holds_only_times_gets_criterions_change_line() {
    let bench = Bench::new();
    let stored = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/stored/criterion/.");
    assert!(
        Command::new("cp").args(["-R", stored]).arg(bench.home.path()).status().unwrap().success()
    );
    let output = bench.run(&[STACK_AND_BITS, "--baseline", "released"]);
    assert_eq!(String::from_utf8(output.stdout).unwrap().matches("change:").count(), 1);
    assert!(
        output.status.success() && written_results().rows.iter().all(|row| row.change.is_none())
    );
}

#[test]
#[ignore = "builds the benchmarks"]
fn bad_arguments_are_explained() {
    let bench = Bench::new();
    bench.assert_refuses(&[STACK, "--baseline", "nobody"], "no baseline named \"nobody\"");
    bench.assert_refuses(&[STACK, "--baseline"], "a value is required for '--baseline");
    bench.assert_refuses(&[STACK, "--save-baseline", "../up"], "is a path");
    for reserved in ["new", "report"] {
        bench.assert_refuses(&[STACK, "--save-baseline", reserved], "a folder of its own");
    }
    bench.assert_refuses(&[STACK, "--sample-size", "5"], "5 is not in 10..");
    bench.assert_refuses(&[STACK, "--confidence-level", "2"], "and below 1");
    bench.assert_refuses(&[STACK, "--noise-threshold", "0"], "must be at least");
    bench.assert_refuses(&[STACK, "--profile-time", "inf"], "must be at least");
    bench.assert_refuses(&["gready"], "no benchmark matches \"gready\"");
    bench.assert_refuses(&["stack/22$"], "HANOI_SIZES=22 cargo bench -- 'stack/22$'");
    bench.assert_refuses(&["ibig/500"], "HANOI_COUNT_SIZES=500 cargo bench -- ibig/500");
    bench.assert_refuses(&["file/stack/22"], "--features full");
    bench.assert_refuses(&["bits("], "regular expression");
    let lenient = bench.results(&[STACK, "--baseline-lenient", "nobody"]);
    assert_eq!(lenient.rows[0].change, None);
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_broken_peer_gets_a_row_and_the_others_still_race() {
    let bench = Bench::new();
    let compiling_to = |program| format!(r#"printf '#!/bin/sh\n{program}\n' >"$4"; chmod +x "$4""#);
    for (compiler, reason, exit_code) in [
        ("echo 'a.c:1: error: no' >&2; exit 1".into(), "it does not compile: a.c:1: error: no", 0),
        (compiling_to("echo 1 2"), "it prints the wrong text", 1),
        (compiling_to("exit 3"), "it failed (exit status: 3)", 1),
    ] {
        bench.script("cc", &compiler);
        let output = bench.only("suites", &[&format!("buffered C/20|{STACK}")]);
        assert!(String::from_utf8_lossy(&output.stdout).contains(reason), "{output:?}");
        assert_eq!(output.status.code(), Some(exit_code));
        let results = written_results();
        assert_eq!((results.rows.len(), &*results.failures[0].reason), (1, reason));
    }
}

#[test]
#[ignore = "builds the benchmarks"]
fn a_peer_may_end_its_lines_as_windows_does() {
    let bench = Bench::new();
    let program = format!("{}/peers/textbook.py", env!("CARGO_MANIFEST_DIR"));
    bench.script("crlf", &format!("python3 '{program}' $1 | sed 's/$/\r/'"));
    bench.script("cc", &format!("cp '{}/crlf' \"$4\"", bench.home.path().display()));
    let printed = bench.only("suites", &["--test", "buffered C/20"]).stdout;
    assert_eq!(String::from_utf8(printed).unwrap(), "1 of 1 cases are right.\n");
}
