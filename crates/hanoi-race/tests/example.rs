//! A program whose `main` is `Race::main`. With `RACE` set, this test is that program.

use std::path::Path;
use std::process::{Command, ExitCode};
use std::{env, fs};

use hanoi_race::{Algorithm, Race, TextSolver};
use hanoi_workloads::right_moves;

fn main() -> ExitCode {
    if env::var_os("RACE").is_some() {
        let race = Race::new(10).against([TextSolver::PerMove(Algorithm::Bits)]);
        let collecting = |n| Vec::from_iter(right_moves(n));
        return race.with("first", Algorithm::Recursive).with_moves("second", collecting).main();
    }
    // A test runner may ask what tests there are.
    if env::args().all(|argument| argument != "--list") {
        every_entrant_is_in_both_tables_and_the_chart();
        bad_arguments_are_refused();
        a_chart_never_replaces_a_file_of_another_kind();
    }
    ExitCode::SUCCESS
}

fn race(arguments: &[&str]) -> (Option<i32>, String) {
    let mut program = Command::new(env::current_exe().unwrap());
    // With no PATH, there is no valgrind to wait for.
    let output = program.env("RACE", "1").env("PATH", "").args(arguments).output().unwrap();
    (output.status.code(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn every_entrant_is_in_both_tables_and_the_chart() {
    let chart = format!("{}/race.svg", env!("CARGO_TARGET_TMPDIR"));
    let (code, page) = race(&["--markdown", "--svg", &chart]);
    assert_eq!(code, Some(0), "{page}");
    for name in ["bits", "first", "second"] {
        assert_eq!(page.matches(&format!("\n| {name} |")).count(), 2, "{page}");
        assert!(fs::read_to_string(&chart).unwrap().contains(name));
    }
    assert!(!fs::read_to_string(&chart).unwrap().contains("tuned"), "no entrant is a tuned form");
    assert!(page.contains("| 4,092 | 1 |"), "the second collects 1,023 moves of 4 bytes: {page}");
    let first_point = page.lines().find(|line| line.starts_with("- ")).unwrap();
    assert!(
        first_point.starts_with("- second takes ") && first_point.contains(") the time of first")
    );
}

fn bad_arguments_are_refused() {
    for (arguments, cause) in [
        (&["--html"][..], "the arguments are"),
        (&["third", "5"], "no entrant is named `third`"),
        (&["first", "many"], "N must be a number"),
    ] {
        let (code, said) = race(arguments);
        assert!(code == Some(2) && said.contains(cause), "{said}");
    }
    assert_eq!(race(&["first", "5"]), (Some(0), String::new()));
}

fn a_chart_never_replaces_a_file_of_another_kind() {
    let folder = tempfile::tempdir().unwrap();
    let source = folder.path().join("mine.rs");
    fs::write(&source, "my work").unwrap();
    let assert_is_refused = |path: &Path| {
        let (code, said) = race(&["--svg", path.to_str().unwrap()]);
        assert!(code == Some(2) && said.contains("it is no .svg file"), "{said}");
        assert_eq!(fs::read_to_string(&source).unwrap(), "my work");
    };
    assert_is_refused(&source);
    #[cfg(unix)]
    {
        let link = folder.path().join("chart.svg");
        std::os::unix::fs::symlink(&source, &link).unwrap();
        assert_is_refused(&link);
    }
}
