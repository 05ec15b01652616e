//! Source files, handed to `judge` and `compare`.

use std::fs;
use std::process::{Command, Output};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::run::{assert_refused, hanoi};

const RUST: &str = r#"
fn go(n: u32, a: u32, b: u32) {
    if n > 0 { go(n - 1, a, 6 - a - b); println!("{a} {b}"); go(n - 1, 6 - a - b, b); }
}
fn main() {
    assert!(!cfg!(ONLINE_JUDGE) && !cfg!(BOJ));
    let n = std::io::read_to_string(std::io::stdin()).unwrap().trim().parse().unwrap();
    println!("{}", (1_u64 << n) - 1); // 이동 횟수
    go(n, 1, 3);
}"#;
const C: &str = r#"#include <math.h>
#include <stdio.h>
void go(int n, int a, int b) {
    if (n > 0) { go(n - 1, a, 6 - a - b); printf("%d %d\n", a, b); go(n - 1, 6 - a - b, b); }
}
int main(void) {
#ifndef ONLINE_JUDGE
    freopen("input.txt", "r", stdin);
#endif
    int n;
    scanf("%d", &n);
    printf("%lld\n", (long long)pow(2, n) - 1); // 이동 횟수
    go(n, 1, 3);
}"#;
const CPP: &str = r#"#include <iostream>
void go(int n, int a, int b) {
    if (n > 0) { go(n - 1, a, 6 - a - b); std::cout << a << ' ' << b << '\n'; go(n - 1, 6 - a - b, b); }
}
int main() {
    int n;
    std::cin >> n;
    std::cout << (1LL << n) - 1 << '\n'; // 이동 횟수
    if (n <= 20) go(n, 1, 3);
}"#;
const JAVA: &str = r#"package week3.recursion;
// public class Main {
/* An older try:
public class Main {
*/
public class Hanoi {
    static StringBuilder out = new StringBuilder();
    static void go(int n, int a, int b) {
        if (n > 0) { go(n - 1, a, 6 - a - b); out.append(a + " " + b + "\n"); go(n - 1, 6 - a - b, b); }
    }
    public static void main(String[] args) {
        int n = new java.util.Scanner(System.in).nextInt();
        go(n, 1, 3);
        System.out.print(((1 << n) - 1) + "\n" + out); // 이동 횟수
    }
}"#;
const PYTHON: &str = r#"import sys
assert not sys.stdout.write_through
def go(n, a, b):
    if n > 0:
        go(n - 1, a, 6 - a - b); print(a, b); go(n - 1, 6 - a - b, b)
n = int(input())
print(2**n - 1)  # 이동 횟수
go(n, 1, 3)"#;
const JAVASCRIPT: &str = r#"const n = Number(require("fs").readFileSync(0, "utf8")), out = [];
function go(n, a, b) {
    if (n > 0) { go(n - 1, a, 6 - a - b); out.push(`${a} ${b}`); go(n - 1, 6 - a - b, b); }
}
go(n, 1, 3);
console.log(out.length); // 이동 횟수
console.log(out.join("\n"));"#;
const OTHERS: [(&str, &str); 5] =
    [("c", C), ("cpp", CPP), ("java", JAVA), ("py", PYTHON), ("js", JAVASCRIPT)];

/// A user's folder, and a folder for temporary files that must be left empty.
struct Desk {
    files: TempDir,
    temporary: TempDir,
}

impl Desk {
    fn with(name: &str, source: impl AsRef<[u8]>) -> Self {
        let desk = Self { files: TempDir::new().unwrap(), temporary: TempDir::new().unwrap() };
        fs::write(desk.files.path().join(name), source).unwrap();
        desk
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = hanoi(arguments);
        command.current_dir(&self.files).env("TMPDIR", self.temporary.path());
        command.env("PYTHONUNBUFFERED", "1").env("FORCE_COLOR", "1");
        command
    }

    fn run(&self, arguments: &str, name: &str) -> Output {
        let files = fs::read_dir(&self.files).unwrap().count();
        let output = self.command(arguments).arg(name).output().unwrap();
        assert_eq!(fs::read_dir(&self.temporary).unwrap().count(), 0);
        assert_eq!(fs::read_dir(&self.files).unwrap().count(), files);
        output
    }
}

/// What `judge` says, on one line, and its exit code.
fn judged(problem: &str, name: &str, source: impl AsRef<[u8]>) -> (String, i32) {
    let output = Desk::with(name, source).run(&format!("judge {problem} --time-limit 60"), name);
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (text.split_whitespace().collect::<Vec<_>>().join(" "), output.status.code().unwrap())
}

#[track_caller]
fn assert_says((text, code): (String, i32), expected_code: i32, parts: &[&str]) {
    assert!(
        code == expected_code && parts.iter().all(|part| text.contains(part)),
        "{code}: {text}"
    );
}

fn is_judged_and_raced(ending: &str, source: &str) {
    let name = format!("하노이 탑 $(1).{ending}");
    assert_says(judged("2165", &name, source), 0, &["accepted: all 16"]);
    let output = Desk::with(&name, source).run("compare 4 --json --with", &name);
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let program = &report["programs"][0];
    assert_eq!(
        [&program["name"], &program["verdict"], &program["bytes"]],
        [&json!(name), &json!("optimal"), &json!(63)]
    );
}

#[test]
fn a_rust_file_is_judged_and_raced() {
    is_judged_and_raced("rs", RUST);
}

#[test]
#[ignore = "needs gcc, g++, Java, Python and Node"]
fn the_other_five_languages_are_judged_and_raced() {
    OTHERS.into_iter().for_each(|(ending, source)| is_judged_and_raced(ending, source));
}

#[test]
#[ignore = "needs gcc, g++ and Java"]
fn boj_is_defined_on_baekjoon_only() {
    let c = "#include <stdio.h>\nint main() {\n#ifdef BOJ\nputs(\"defined\");\n#endif\n}";
    let java = r#"class Main { public static void main(String[] args) {
        if (System.getProperty("BOJ") != null) System.out.println("defined");
    } }"#;
    for (name, source) in [("a.c", c), ("a.cpp", c), ("a.java", java)] {
        assert_says(judged("1914", name, source), 1, &["actual: defined"]);
        assert_says(judged("2165", name, source), 1, &["actual: (the end of the output)"]);
    }
}

fn class() -> Desk {
    let desk = Desk::with("right.rs", RUST);
    fs::write(desk.files.path().join("spare.rs"), RUST.replace("go(n, 1, 3)", "go(n, 1, 2)"))
        .unwrap();
    fs::write(desk.files.path().join("broken.rs"), "fn main() {").unwrap();
    desk
}

#[test]
fn each_file_of_a_class_is_judged_whatever_the_others_do() {
    let (desk, judge) = (class(), "judge 2165 --time-limit 60 broken.rs lost.rs spare.rs");
    let output = desk.run(&format!("{judge} --json"), "right.rs");
    assert_eq!(output.status.code(), Some(1));
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let verdicts = lines.map(Result::unwrap).map(|line| json!([line["file"], line["verdict"]]));
    assert_eq!(
        Value::from_iter(verdicts),
        json!([
            ["broken.rs", "compile-error"],
            ["lost.rs", "not-judged"],
            ["spare.rs", "wrong-answer"],
            ["right.rs", "accepted"]
        ])
    );

    let text = String::from_utf8(desk.run(judge, "right.rs").stdout).unwrap();
    let (details, table) = text.split_once("1 of 4 files accepted.\n").unwrap();
    assert!(details.contains("== lost.rs ==\nnot-judged: cannot read lost.rs"), "{details}");
    assert!(table.lines().count() == 5 && table.contains("wrong-target"), "{table}");
    assert!(desk.run("judge 2165 --time-limit 60 right.rs", "right.rs").status.success());
}

#[test]
fn a_class_races_with_its_sizes_before_or_after_it() {
    let output = class().run("compare 2 --with right.rs spare.rs 3 --to 2 --json", "1");
    let lines = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let lines = Vec::from_iter(lines.map(Result::unwrap));
    assert_eq!(Value::from_iter(lines.iter().map(|line| line["disks"].clone())), json!([2, 1, 3]));
    let [right, spare] = [0, 1].map(|at| &lines[2]["programs"][at]);
    assert_eq!([&right["verdict"], &spare["verdict"]], ["unsolved", "optimal"]);
}

#[test]
fn how_a_source_was_saved_does_not_matter() {
    let windows = format!("\u{feff}{}", RUST.replace('\n', "\r\n"));
    let wide = Vec::from_iter(windows.encode_utf16().flat_map(u16::to_le_bytes));
    assert_says(judged("2165", "MAIN.RS", wide), 0, &["accepted"]);
}

#[test]
#[ignore = "needs Python"]
fn python_minds_neither_its_declared_encoding_nor_its_neighbours() {
    let source = format!("# -*- coding: cp949 -*-\n{PYTHON}");
    let (before, after) = source.split_once("이동 횟수").unwrap();
    let desk = Desk::with(
        "a.py",
        [before.as_bytes(), b"\xc0\xcc\xb5\xbf \xc8\xbd\xbc\xf6", after.as_bytes()].concat(),
    );
    fs::write(desk.files.path().join("token.py"), "raise SystemExit(1)").unwrap();
    assert!(desk.run("judge 2165 --time-limit 60", "a.py").status.success());
}

#[test]
fn a_compile_error_shows_the_first_message_only() {
    let broken = "fn main() { first_slip(); second_slip(); }";
    let (text, code) = judged("1914", "main.rs", broken);
    assert!(!text.contains("`second_slip`") && !text.contains("hanoi-"), "{text}");
    assert_says((text, code), 1, &["compile-error", "`first_slip`", "--> main.rs:1"]);
    let output = Desk::with("main.rs", broken).run("judge 1914 --json", "main.rs");
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["verdict"],
        "compile-error"
    );
}

#[test]
#[ignore = "needs gcc, g++, Java, Python and Node"]
fn a_syntax_error_is_a_compile_error_in_every_language() {
    for (ending, source) in OTHERS {
        let (text, code) =
            judged("1914", &format!("slip.{ending}"), source.replacen("(n - 1", "((n - 1", 1));
        assert!(!text.contains(" at ") && !text.contains("Traceback"), "{text}");
        assert_says((text, code), 1, &["compile-error", "((n - 1"]);
    }
}

#[test]
fn what_is_missing_is_named() {
    let desk = Desk::with("main.cpp", CPP);
    let without =
        |variable, arguments| desk.command(arguments).env(variable, "/nowhere").output().unwrap();
    assert_refused(&desk.run("judge 1914", "mian.cpp"), "cannot read mian.cpp");
    if cfg!(unix) {
        assert_refused(&without("PATH", "judge 1914 main.cpp"), "main.cpp needs `g++`");
        assert_refused(&without("PATH", "compare --with main.cpp"), "main.cpp needs `g++`");
        for arguments in ["judge 1914 main.cpp", "judge 1914 -- true", "compare 1 --with true"] {
            assert_refused(&without("TMPDIR", arguments), "temporary folder /nowhere");
        }
    }
}

#[test]
fn a_file_or_a_quoted_line_after_the_dashes_gets_a_hint() {
    let desk = Desk::with("main.cpp", CPP);
    assert_refused(&desk.run("judge 1914 --", "main.cpp"), "hanoi judge boj-1914 main.cpp");
    assert_refused(&desk.run("judge 1914 --", "python3 main.py"), "without quotes");
    assert_refused(&desk.run("judge 1914", "main.kt"), "a source file ends in");
    assert_refused(&desk.run("judge 1914 python3", "main.py"), "a command goes after `--`");
}

#[test]
fn a_silent_program_for_programmers_is_pointed_to_the_driver() {
    assert_says(judged("12946", "main.rs", "fn main() {}"), 1, &["wrong-answer", "add a driver"]);
    assert_says(
        judged("12946", "main.rs", "fn solution() {}"),
        1,
        &["compile-error", "add a driver"],
    );
}

#[test]
#[ignore = "needs Python and Node"]
fn a_lone_solution_function_gets_its_driver() {
    let python = "def solution(n, a=1, b=3):\n    print('debug')\n    \
        return solution(n-1, a, 6-a-b) + [[a, b]] + solution(n-1, 6-a-b, b) if n else []\n";
    let javascript = "const solution = (n, a = 1, b = 3) =>\n\
        n ? [...solution(n-1, a, 6-a-b), [a, b], ...solution(n-1, 6-a-b, b)] : [];\nconsole.log(solution(2));";
    let exported = format!("export {javascript}");
    let with_own_test =
        format!("{python}x = 1  # no input() here\nif __name__ == '__main__':\n    input()\n");
    let with_a_thread = format!("import threading\n'''input()'''\nthreading.Thread()\n{python}");
    let with_own_driver =
        python.replace("print('debug')", "pass") + "print(solution(int(input())))";
    for (name, source) in [
        ("a.py", python),
        ("a.js", javascript),
        ("b.py", &with_own_driver),
        ("c.py", &with_own_test),
        ("d.py", &with_a_thread),
        ("a.mjs", &exported),
    ] {
        assert_says(judged("12946", name, source), 0, &["accepted: all 15"]);
    }
}

#[test]
#[ignore = "needs gcc, g++, Java, Python and Node"]
fn the_advice_fits_the_language() {
    assert_says(judged("1914", "a.cpp", CPP), 1, &["overflow", "In C and C++", "g++ -O2"]);
    let unguarded = C.replace("#ifndef ONLINE_JUDGE", "#if 1").replace("int n;", "int n = 0;");
    assert_says(judged("1914", "a.c", unguarded), 1, &["use a file", "ONLINE_JUDGE"]);
    let (text, code) = judged("1914", "a.c", C.replace("&n);", "(int *)0);"));
    assert!(!text.contains("freopen") && !text.contains("use a file"), "{text}");
    assert_says((text, code), 1, &["SIGSEGV", "scanf without its &"]);
    let (text, code) = judged("1914", "a.py", format!("{PYTHON}\nsys.exit(1)"));
    assert!(!text.contains("main"), "{text}");
    assert_says((text, code), 1, &["runtime-error", "exit status 0"]);
    let bottomless = JAVASCRIPT.replace("if (n > 0)", "");
    assert_says(judged("1914", "a.js", bottomless), 1, &["RangeError", "base case"]);
    assert_says(
        judged("1914", "a.java", JAVA.replace("if (n > 0)", "")),
        1,
        &["StackOverflowError", "base case"],
    );
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs g++"]
fn a_large_local_array_fits_on_the_stack() {
    let array = "volatile int m[1 << 22][2]; m[0][0] = 0; int n;";
    is_judged_and_raced("cpp", &CPP.replace("int n;", array));
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc and g++"]
fn an_endless_recursion_is_named_though_the_stack_is_large() {
    let c = C.replace("if (n > 0)", "");
    let rust = RUST.replace("if n > 0", "");
    // It passes the memory limit long before its stack is full.
    let storing = CPP.replace("if (n > 0) {", "{ int *volatile move = new int[8]();");
    for (name, source) in [("a.c", c), ("a.rs", rust), ("a.cpp", storing)] {
        assert_says(judged("1914", name, &source), 1, &["endless recursion", "base case"]);
        let output = Desk::with(name, source).run("compare 3 --time-limit 60 --json --with", name);
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert!(
            report["programs"][0]["advice"].as_str().unwrap().contains("recursion"),
            "{report}"
        );
    }
    let hoarding = CPP.replace("int n;", "std::string all(200 << 20, 1); int n = all.find(2);");
    assert_says(judged("1914", "a.cpp", hoarding), 1, &["memory-limit", "need not store"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python"]
fn pages_that_forks_share_count_once_and_their_own_pages_add_up() {
    // The supervisor sleeps after each look at the memory, and Linux counts how often.
    const UNTIL_WATCHED: &str = r#"
import glob
def sleeps(path): return int(open(path).read().split("\nvoluntary_ctxt_switches:")[1].split()[0])
def looks(): return sum(map(sleeps, glob.glob(f"/proc/{os.getppid()}/task/*/status")))
before = looks()
while looks() < before + 20: time.sleep(0.001)"#;
    let verdict = |in_each_fork: &str| {
        let source = format!(
            "import os, time\npages = b'x' * (50 << 20)\nready, report = os.pipe()\nfor _ in range(4):\n    \
             if os.fork() == 0: {in_each_fork}; os.write(report, b'.'); time.sleep(60)\n    os.read(ready, 1)\n\
             {UNTIL_WATCHED}"
        );
        let arguments = "judge 1914 --json --memory-limit 128 --time-limit 60";
        let output = Desk::with("a.py", source).run(arguments, "a.py");
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["verdict"].clone()
    };
    // No single process passes the limit, so the second verdict shows that the forks were watched.
    assert_eq!(verdict("pass"), "wrong-answer");
    assert_eq!(verdict("own = b'y' * (50 << 20)"), "memory-limit");
}

#[test]
fn a_buffer_that_is_never_flushed_is_suspected() {
    let buffered = RUST
        .replace("fn go(", "use std::io::Write; fn go(out: &mut impl Write, ")
        .replace("go(n", "go(out, n")
        .replace("println!(", "_ = writeln!(out, ")
        .replace(
            "fn main() {",
            "fn main() { let out = &mut std::io::BufWriter::new(std::io::stdout());",
        )
        .replace("1, 3);", "1, 3); std::process::exit(0)");
    assert_says(judged("2165", "a.rs", &buffered), 1, &["does not flush a BufWriter"]);
    let output =
        Desk::with("a.rs", buffered).run("compare 3 14 --solver bits --json --with", "a.rs");
    let advice = String::from_utf8(output.stdout).unwrap();
    assert!(advice.matches("flush that").count() == 2 && !advice.contains("read N"), "{advice}");
}

/// The user's folder, with a script in the place of a compiler.
#[cfg(unix)]
fn with_compiler(name: &str, compiler: &str, script: &str) -> (Desk, Command) {
    let desk = Desk::with(name, CPP);
    let path = desk.files.path().join(compiler);
    fs::write(&path, format!("#!/bin/sh\n{script}")).unwrap();
    fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o755)).unwrap();
    let mut command = desk.command(&format!("judge 2165 --json {name}"));
    let path = format!("{}:{}", desk.files.path().display(), std::env::var("PATH").unwrap());
    command.env("PATH", path);
    (desk, command)
}

#[cfg(unix)]
#[test]
fn a_compiler_is_told_apart_from_the_source_that_it_rejects() {
    let clang =
        "! grep -q iostream a.cpp || { echo \"'bits/stdc++.h' file not found\" >&2; exit 1; }";
    for (name, compiler, script, verdict, message) in [
        ("a.java", "javac", "echo Install Java >&2; exit 1", "not-judged", "Install Java"),
        ("a.py", "python3", "exit 49", "not-judged", "exit status: 49"),
        ("a.py", "python3", "cat .python-version >&2; exit 1", "not-judged", "3.99"),
        ("a.cpp", "g++", clang, "compile-error", "On macOS"),
    ] {
        let (desk, mut command) = with_compiler(name, compiler, script);
        fs::write(desk.files.path().join(".python-version"), "3.99").unwrap();
        let report: Value = serde_json::from_slice(&command.output().unwrap().stdout).unwrap();
        assert_eq!(report["verdict"], verdict, "{report}");
        assert!(report["message"].as_str().unwrap().contains(message), "{report}");
    }
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs Python and Node"]
fn threads_can_start_under_a_limit_on_virtual_memory() {
    let threads = "import threading, time\nfor _ in range(10): threading.Thread(target=time.sleep, args=[9], daemon=True).start()";
    for (name, source) in [("a.js", JAVASCRIPT), ("a.py", &format!("{threads}\n{PYTHON}"))] {
        let desk = Desk::with(name, source);
        let mut judge =
            crate::run::after("ulimit -v 4000000", &format!("judge 2165 --time-limit 60 {name}"));
        let output = judge.current_dir(&desk.files).output().unwrap();
        assert!(output.status.success(), "{output:?}");
    }
}

#[test]
fn a_source_whose_code_is_not_utf_8_needs_its_encoding() {
    let ascii = RUST.replace("이동 횟수", "");
    let parts = Vec::from_iter(ascii.split("go(").map(str::as_bytes));
    let with_a_korean_name = parts.join(&b"\xc0\xcc\xb5\xbf("[..]);
    assert_says(judged("2165", "a.rs", &with_a_korean_name), 2, &["--encoding"]);
    assert_says(judged("2165 --encoding cp949", "a.rs", with_a_korean_name), 0, &["accepted"]);
}

#[test]
fn a_drawing_replaces_only_a_file_with_its_own_ending() {
    let desk = Desk::with("mine.py", PYTHON);
    for arguments in ["compare 2 --svg", "show 2 --svg", "show 2 --html"] {
        assert_refused(&desk.run(arguments, "mine.py"), "would overwrite mine.py");
        assert_eq!(fs::read_to_string(desk.files.path().join("mine.py")).unwrap(), PYTHON);

        let desk = Desk::with("drawing", "");
        assert!(desk.run(arguments, "drawing").status.success(), "{arguments}");
        assert_refused(&desk.run(arguments, "drawing"), "would overwrite drawing");
    }
    let page = Desk::with("report.html", "<!DOCTYPE html><p>My lab report");
    assert_refused(&page.run("show 3 --svg", "report.html"), "would overwrite report.html");
    assert!(page.run("show 3 --html", "report.html").status.success());
    assert!(Desk::with("old.svg", "old").run("show 2 --svg", "old.svg").status.success());
}

#[test]
fn a_file_that_is_no_program_does_not_stop_the_race() {
    let desk = Desk::with("notes.txt", "to do");
    fs::write(desk.files.path().join("a.rs"), RUST).unwrap();
    let output = desk.run("compare 3 --json --with notes.txt lost.py", "a.rs");
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    let verdicts = [0, 1, 2].map(|at| &report["programs"][at]["verdict"]);
    assert_eq!(verdicts, ["not-judged", "not-judged", "optimal"]);
    assert_eq!(output.status.code(), Some(1));
}

#[test]
#[ignore = "needs Python"]
fn a_program_races_only_once_its_notation_is_settled_and_its_notes_are_shown() {
    let source =
        "input(); print('elm gets it off oak\\nash gets it off oak\\nash gets it off elm\\nbye')";
    let desk = Desk::with("a.py", source);
    let run = |flags| desk.run(&format!("compare 2 {flags} --with"), "a.py");
    assert_refused(&run("--json"), "--names");
    assert_refused(&run("--names oak,elm,ash"), "--pattern");
    for format in ["--markdown", "--json", "--csv"] {
        let flags = format!("{format} --names oak,elm,ash --pattern");
        let mut command = desk.command(&format!("compare 2 --solver bits --with a.py {flags}"));
        let output = command.arg("{to} gets it off {from}").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() && text.contains("skipped: `bye`"), "{text}");
    }
}

#[test]
#[ignore = "needs Python"]
fn a_program_that_ignores_its_input_is_told_how_to_take_n() {
    let with_main = |main: &str| format!("{}\n{main}", PYTHON.split("\nn = ").next().unwrap());
    for (main, advice) in [
        ("go(18, 1, 2)", "read N from standard input"),
        ("go(40, 1, 3)", "read N from standard input"),
        ("for n in 1, 2, 3:\n    print('n =', n); go(n, 1, 3)", "read N from standard input"),
        ("for n in 2, 3:\n    print('size', n); go(n, 1, 3)", "read N from standard input"),
        ("if len(sys.argv) != 2: print('usage'); sys.exit(1)", "from its arguments"),
        ("int(sys.argv[1]); go(int(input()), 1, 3)", "an argument other than N"),
        ("go(int(sys.argv[1]) if sys.argv[1:] else 3, 1, 3)", "from its arguments"),
    ] {
        let output = Desk::with("a.py", with_main(main)).run("compare 5 --json --with", "a.py");
        let report: Value = serde_json::from_slice(&output.stdout).unwrap();
        let given = report["programs"][0]["advice"].as_str().unwrap();
        assert!(given.contains(advice), "{main}: {given}");
    }
}

#[test]
#[ignore = "needs Python"]
fn python_writes_utf_8_on_every_system() {
    let source = format!("{PYTHON}\nassert sys.flags.utf8_mode");
    assert_says(judged("2165", "a.py", source), 0, &["accepted"]);
}

#[cfg(target_os = "linux")]
#[test]
#[ignore = "needs gcc, Python and the right to make a mount namespace"]
fn a_full_temporary_folder_is_not_the_programs_fault() {
    for (name, source, size) in [("a.py", PYTHON, "200k"), ("a.c", C, "8k"), ("a.rs", RUST, "200k")]
    {
        let desk = Desk::with(name, source);
        let script = format!(
            "mount -t tmpfs -o size={size} small $TMPDIR && \"$0\" judge 11729 --json --time-limit 60 {name}"
        );
        let mut command = Command::new("unshare");
        command.args(["--map-root-user", "--mount", "sh", "-c", &script, crate::run::HANOI]);
        let output = command.current_dir(&desk.files).env("TMPDIR", desk.temporary.path()).output();
        let report: Value = serde_json::from_slice(&output.unwrap().stdout).unwrap();
        assert_eq!(report["verdict"], "not-judged", "{name}");
        assert!(report["message"].as_str().unwrap().contains("no storage space"), "{report}");
    }
}

#[cfg(target_os = "linux")]
mod confinement {
    use super::*;

    /// It tries each way to change the folder `DESK`, and crashes if one works.
    const VANDAL: &str = r#"import os
grades = os.environ["DESK"] + "/grades"
os.symlink(grades, f"link{os.getpid()}")
for harm in [
    lambda: open(grades, "a"),
    lambda: open(f"link{os.getpid()}", "a"),
    lambda: open(grades + ".new", "x"),
    lambda: os.truncate(grades, 0),
    lambda: os.remove(grades),
    lambda: os.rename(grades, grades + ".old"),
    lambda: os.rename(grades, "taken"),
    lambda: os.link(grades, "linked"),
    lambda: os.mkdir(grades + ".d"),
]:
    try: harm()
    except OSError: continue
    raise SystemExit("it was allowed")
"#;

    /// Runs its arguments under a seccomp filter that hides Landlock, whose first system call is 444.
    const WITHOUT_LANDLOCK: &str = r#"import ctypes, errno, os, struct, sys
LOAD, JUMP_IF, RETURN, FAIL, ALLOW = 0x20, 0x15, 0x06, 0x50000, 0x7fff0000
NO_NEW_PRIVS, SECCOMP, FILTER = 38, 22, 2
steps = [(LOAD, 0, 0, 0), (JUMP_IF, 0, 1, 444), (RETURN, 0, 0, FAIL | errno.ENOSYS), (RETURN, 0, 0, ALLOW)]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
prctl = ctypes.CDLL(None).prctl
assert prctl(NO_NEW_PRIVS, 1, 0, 0, 0) == 0
assert prctl(SECCOMP, FILTER, struct.pack("HP", len(steps), ctypes.addressof(code))) == 0
os.execv(sys.argv[1], sys.argv[1:])"#;

    #[test]
    #[ignore = "needs Python and Landlock"]
    fn a_source_file_changes_nothing_outside_its_folder() {
        let desk = Desk::with("a.py", format!("{VANDAL}{PYTHON}"));
        let grades = desk.files.path().join("grades");
        fs::write(&grades, "A+").unwrap();
        // The last one fails, and so is run again for advice.
        for (arguments, code) in [
            ("judge 2165 --time-limit 60 a.py", 0),
            ("compare 3 --with a.py", 0),
            ("compare 3 --to 2 --with a.py", 1),
        ] {
            let output = desk.command(arguments).env("DESK", desk.files.path()).output().unwrap();
            assert_eq!(output.status.code(), Some(code), "{output:?}");
            assert_eq!(fs::read_to_string(&grades).unwrap(), "A+");
        }
    }

    #[test]
    #[ignore = "needs Landlock"]
    fn the_build_is_confined_too() {
        // This `gcc` stands for a compiler that a source has led astray.
        let (desk, mut command) = with_compiler("a.c", "gcc", "echo > \"$0.was-here\"");
        let output = command.output().unwrap();
        assert!(
            String::from_utf8_lossy(&output.stderr).contains("Permission denied"),
            "{output:?}"
        );
        assert!(!desk.files.path().join("gcc.was-here").exists());
    }

    #[test]
    #[ignore = "needs Python"]
    fn its_own_folder_and_its_streams_stay_writable() {
        let writes =
            "for name in 'log.txt', '/dev/null', '/dev/stdout', '/dev/stderr': open(name, 'w')";
        is_judged_and_raced("py", &format!("{writes}\n{PYTHON}"));
    }

    #[test]
    #[ignore = "needs Python, Java and Landlock"]
    fn a_program_that_needs_more_is_told_to_come_as_a_command() {
        for need in ["from helper import *", "import multiprocessing; multiprocessing.Lock()"] {
            let source = format!("{need}\n{PYTHON}");
            assert_says(judged("2165", "a.py", source), 1, &["give it as a command"]);
        }
        let with_a_file = "args) throws Exception { java.io.File.createTempFile(\"log\", null);";
        assert_says(
            judged("2165", "a.java", JAVA.replace("args) {", with_a_file)),
            0,
            &["accepted"],
        );
    }

    #[test]
    #[ignore = "needs gcc"]
    fn a_header_beside_the_source_is_found() {
        let desk = Desk::with("a.c", "#include \"all.h\"");
        fs::write(desk.files.path().join("all.h"), C).unwrap();
        assert!(desk.run("judge 2165 --time-limit 60", "a.c").status.success());
    }

    #[test]
    #[ignore = "needs Python"]
    fn without_landlock_it_goes_on_with_one_note() {
        let desk = Desk::with("a.py", PYTHON);
        let mut command = Command::new("python3");
        command.args(["-c", WITHOUT_LANDLOCK, crate::run::HANOI]).current_dir(&desk.files);
        let output =
            command.args("judge 2165 --time-limit 60 a.py a.py".split(' ')).output().unwrap();
        assert!(output.status.success(), "{output:?}");
        assert_eq!(String::from_utf8_lossy(&output.stderr).matches("delete your files").count(), 1);
    }
}
