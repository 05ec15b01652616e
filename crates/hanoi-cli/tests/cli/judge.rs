use std::path::{Path, PathBuf};
use std::process::{Command, Output};
use std::sync::LazyLock;

use hanoi_check::Cause;
use hanoi_judge::{Language, Problem};
use serde_json::{Value, json};

use crate::run::{HANOI, assert_refused, hanoi};

static FLAWED: LazyLock<PathBuf> = LazyLock::new(|| compiled("tests/programs/flawed.rs"));

fn compiled(source: &str) -> PathBuf {
    let program = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join(Path::new(source).file_stem().unwrap())
        .with_extension(std::env::consts::EXE_EXTENSION);
    assert!(
        Command::new("rustc")
            .args(["--edition=2021", "-O", source, "-o"])
            .arg(&program)
            .status()
            .unwrap()
            .success()
    );
    program
}

/// The limit is generous, so that a busy machine cannot change a verdict.
fn judge(problem: &str) -> Command {
    hanoi(&format!("judge {problem} --time-limit 60 --json --"))
}

fn verdict(output: &Output) -> Value {
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(output.status.code(), Some(i32::from(report["verdict"] != "accepted")));
    report
}

fn with_flaw(flaw: &str) -> Value {
    verdict(&judge("boj-1914").arg(&*FLAWED).arg(flaw).output().unwrap())
}

#[test]
fn each_cause_is_named_alone() {
    // No judge asks for the disks.
    for cause in Cause::ALL.iter().filter(|&&cause| cause != Cause::WrongDiskNumber) {
        let report = with_flaw(cause.id());
        let expected = match cause {
            // These two programs print the same.
            Cause::PushedInCallOrder => json!([Cause::WrongCallArguments.id(), cause.id()]),
            _ => json!([cause.id()]),
        };
        assert_eq!(report["causes"], expected, "{report}");
        assert_eq!(report["verdict"], "wrong-answer");
    }
}

#[test]
fn a_loop_that_ignores_parity_has_the_wrong_target() {
    let report = with_flaw("no-parity-fix");
    assert_eq!((&report["input"], &report["causes"]), (&json!("2\n"), &json!(["wrong-target"])));
}

#[test]
fn larger_cases_tell_a_count_alone_from_a_silent_base_case() {
    assert_eq!(with_flaw("count-only")["causes"], json!(["moves-missing"]));
}

#[test]
fn two_faults_of_format_are_both_named() {
    assert_eq!(with_flaw("prompt-and-arrows")["causes"], json!(["stray-output", "wrong-notation"]));
}

#[test]
fn the_smallest_failing_input_is_given_and_no_cause_is_made_up() {
    let report = with_flaw("unheard-of");
    assert_eq!((&report["input"], &report["causes"]), (&json!("3\n"), &json!([])));
}

#[test]
fn right_programs_are_accepted() {
    assert_eq!(with_flaw("crlf")["verdict"], "accepted");
    let output = hanoi("judge 1914 --time-limit 60 ../../docs/guide/programs/boj1914.rs").output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    assert!(text.starts_with("accepted: all 100 cases") && text.contains("The slowest was input"));
    for problem in Problem::ALL {
        let report = verdict(
            &judge(problem.name()).args([HANOI, "answer", problem.name()]).output().unwrap(),
        );
        assert_eq!((&report["verdict"], &report["causes"]), (&json!("accepted"), &json!([])));
    }
}

#[test]
fn a_command_that_cannot_start_is_bad_input() {
    assert_refused(
        &hanoi("judge boj-1914 --").arg("echo 1; no-shell").output().unwrap(),
        "cannot run `echo 1; no-shell`",
    );
    assert_refused(
        &hanoi("judge boj-1914 --time-limit -1 -- x").output().unwrap(),
        "positive number of seconds",
    );
}

#[test]
fn python_java_and_node_get_more_on_baekjoon() {
    let limits = |command: &str| {
        let words: Vec<_> = command.split(' ').map(Into::into).collect();
        let limits = Problem::Boj11729.limits(Language::of(&words));
        (limits.time.as_secs(), limits.megabytes)
    };
    assert_eq!(
        ["/usr/bin/python3.12 a", "./a.py", "java Main", "node a", "./a.out", "pypy3 a.py"]
            .map(limits),
        [(5, 544), (5, 544), (3, 528), (5, 512), (1, 256), (5, 640)]
    );
}

#[test]
fn other_judges_have_one_limit_for_every_language() {
    for (problem, expected) in [
        (Problem::Cses2165, (1, 512)),
        (Problem::Programmers12946, (10, 256)),
        (Problem::Uva254, (1, 256)),
    ] {
        for language in
            [None, Some(Language::Python), Some(Language::Java), Some(Language::JavaScript)]
        {
            let limits = problem.limits(language);
            assert_eq!((limits.time.as_secs(), limits.megabytes), expected);
            assert_eq!(problem.extra_in_words(language), None);
        }
    }
}

#[cfg(target_os = "linux")]
mod failed_runs {
    use std::time::Duration;

    use rustix::process::{Pid, Signal, kill_process};

    use super::*;
    use crate::run::after;

    const SLOW_AND_ENDLESS: &str =
        "echo 1; yes 1 3 | head -100; ready; while echo 1 3; do sleep 0.001; done";

    /// A script that runs `ready` gets more time, until it has reached that point.
    fn told(seconds: u32, script: &str) -> String {
        let note = tempfile::NamedTempFile::new().unwrap();
        let output = hanoi(&format!("judge cses-2165 --time-limit {seconds} -- sh -c"))
            .arg(script.replace("ready", "echo > $NOTE"))
            .env("NOTE", note.path())
            .output()
            .unwrap();
        if script.contains("ready") && note.as_file().metadata().unwrap().len() == 0 {
            return told(2 * seconds, script);
        }
        assert_eq!(output.status.code(), Some(1));
        String::from_utf8(output.stdout).unwrap().split_whitespace().collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn a_run_past_a_limit_is_ended_and_explained() {
        for (seconds, script, expected) in [
            (1, "echo 1; ready; sleep 100", &["time-limit", "so far was right", "was waiting"][..]),
            (1, "yes >&2", &["time-limit", "printed nothing"]),
            (1, SLOW_AND_ENDLESS, &["time-limit", "Move 2 is illegal", "never ends"]),
            (60, "yes", &["output-limit", "already wrong"]),
            (60, "echo 1; echo 1 3; exit 3", &["runtime-error", "output was right", "void main"]),
            (60, "read n; echo $(((1 << n) - 1))", &["wrong-answer", "flush that"]),
            (
                60,
                "printf 'a\\033[2J' >&2; kill -SEGV $$",
                &["runtime-error", "says: a\\u{1b}[2J", "base case"],
            ),
            (
                60,
                "sleep 100 & echo 1; echo 1 3",
                &["wrong-answer on input 2", "expected: 3 actual: 1", "echo 2 | sh -c 'sleep"],
            ),
        ] {
            let text = told(seconds, script);
            assert!(expected.iter().all(|part| text.contains(part)), "{text}");
        }
    }

    #[test]
    fn endless_output_is_not_blamed_on_an_earlier_run() {
        for (seconds, script) in [(1, SLOW_AND_ENDLESS), (60, "echo 1; yes 1 3")] {
            let text = told(seconds, script);
            assert!(text.contains("never ends") && !text.contains("Likely cause"), "{text}");
        }
    }

    #[test]
    fn memory_is_limited() {
        assert_eq!(with_flaw("hoard")["verdict"], "memory-limit");
    }

    #[test]
    fn a_child_in_a_session_of_its_own_is_ended_however_the_judge_ends() {
        for signal in [None, Some(Signal::INT), Some(Signal::KILL)] {
            let note = tempfile::NamedTempFile::new().unwrap();
            let script =
                format!("setsid sleep 1000 & echo $! > \"$0\"; {}", signal.map_or("", |_| "wait"));
            let mut judging = with_default_signals(judge("boj-1914").args(["sh", "-c", &script]))
                .arg(note.path())
                .stdout(std::process::Stdio::null())
                .spawn()
                .unwrap();
            let pid =
                eventually(|| std::fs::read_to_string(&note).unwrap().trim().parse::<u32>().ok());
            if let Some(signal) = signal {
                kill_process(Pid::from_child(&judging), signal).unwrap();
            }
            assert!(!judging.wait().unwrap().success());
            eventually(|| (!Path::new(&format!("/proc/{pid}")).exists()).then_some(()));
        }
    }

    #[test]
    fn the_output_is_quoted_as_it_was_printed() {
        let output = hanoi("judge 12946 -- sh -c").arg("echo '['; echo '  1 3'").output().unwrap();
        let text = String::from_utf8(output.stdout).unwrap();
        assert!(text.contains("line 2\n  expected: [[1,3]]\n  actual:     1 3\n"), "{text}");
    }

    #[test]
    fn a_signal_that_is_ignored_stays_ignored_and_the_others_are_heeded() {
        let signals = [("HUP", Signal::HUP), ("INT", Signal::INT), ("TERM", Signal::TERM)];
        let program = "sh -c 'echo > $NOTE; while [ -s $NOTE ]; do sleep 0.01; done'";
        for (ignored, _) in signals {
            for (name, signal) in signals {
                let note = tempfile::NamedTempFile::new().unwrap();
                let mut judging = with_default_signals(&after(
                    &format!("trap '' {ignored}"),
                    &format!("judge 1914 --time-limit 60 -- {program}"),
                ));
                let mut judging = judging
                    .env("NOTE", note.path())
                    .stdout(std::process::Stdio::null())
                    .spawn()
                    .unwrap();
                let is_waiting = || note.as_file().metadata().unwrap().len() > 0;
                eventually(|| is_waiting().then_some(()));
                kill_process(Pid::from_child(&judging), signal).unwrap();
                while name == ignored && judging.try_wait().unwrap().is_none() {
                    note.as_file().set_len(0).unwrap();
                    std::thread::sleep(Duration::from_millis(10));
                }
                let expected = if name == ignored { 1 } else { 130 };
                assert_eq!(
                    judging.wait().unwrap().code(),
                    Some(expected),
                    "{name}, with {ignored} ignored"
                );
            }
        }
    }

    #[test]
    fn a_program_ends_with_its_supervisor() {
        let note = tempfile::NamedTempFile::new().unwrap();
        let mut judging = hanoi("judge 1914 --time-limit 60 -- sh -c");
        judging.arg("echo $$ $PPID > $NOTE; exec sleep 60").env("NOTE", note.path());
        let judging = judging.stderr(std::process::Stdio::piped()).spawn().unwrap();
        let [program, supervisor] = eventually(|| {
            let ids = std::fs::read_to_string(&note).unwrap();
            let ids = ids.split_whitespace().map(|id| Pid::from_raw(id.parse().unwrap()).unwrap());
            Vec::from_iter(ids).try_into().ok()
        });
        kill_process(supervisor, Signal::TERM).unwrap();
        assert_refused(&judging.wait_with_output().unwrap(), "watched it was ended");
        assert!(rustix::process::test_kill_process(program).is_err());
    }

    #[test]
    fn a_thread_that_cannot_start_is_an_error_and_no_panic() {
        // No thread can have a stack this large.
        let output =
            judge("1914").arg("true").env("RUST_MIN_STACK", (1_u64 << 60).to_string()).output();
        assert_refused(&output.unwrap(), "cannot watch for Ctrl-C");
    }

    #[test]
    fn what_was_built_is_removed_on_ctrl_c() {
        let [sources, temporary] = [(); 2].map(|()| tempfile::tempdir().unwrap());
        let source = sources.path().join("endless.rs");
        std::fs::write(&source, "fn main() { loop { std::thread::park() } }").unwrap();
        let mut judging = with_default_signals(&hanoi("judge 1914 --time-limit 60"));
        let mut judging = judging.arg(source).env("TMPDIR", temporary.path()).spawn().unwrap();
        let folders = || std::fs::read_dir(&temporary).unwrap().flatten();
        eventually(|| folders().find(|folder| folder.path().join("main").exists()));
        kill_process(Pid::from_child(&judging), Signal::INT).unwrap();
        assert_eq!(judging.wait().unwrap().code(), Some(130));
        assert_eq!(folders().count(), 0);
    }

    /// The tests themselves may run under `nohup` or in the background, with signals ignored.
    fn with_default_signals(command: &std::process::Command) -> std::process::Command {
        let mut env = std::process::Command::new("env");
        env.arg("--default-signal").arg(command.get_program()).args(command.get_args());
        env
    }

    fn eventually<T>(attempt: impl Fn() -> Option<T>) -> T {
        let attempts = (0..3000).map(|_| std::thread::sleep(Duration::from_millis(10)));
        attempts.into_iter().find_map(|()| attempt()).expect("it never happened")
    }
}
