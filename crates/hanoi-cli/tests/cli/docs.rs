//! The terminal examples in the docs are real. `TRYCMD=overwrite` rewrites their output.

#[test]
fn console_examples() {
    trycmd::TestCases::new().case("../../README.md").case("../../docs/**/*.md");
}

/// Saves and builds the listings as a reader would, with nothing but what the page prints.
#[cfg(unix)]
#[test]
#[ignore = "needs C"]
fn the_tuning_chapters_listings_solve_every_size() {
    use std::fs;
    use std::process::Command;

    use crate::run::{printed, success};

    let page = fs::read_to_string("../../docs/guide/tuning.md").unwrap();
    let folder = tempfile::tempdir().unwrap();
    for listing in page.split("<!-- listing docs/guide/programs/tuning/").skip(1) {
        let (name, _) = listing.split_once(' ').unwrap();
        let (_, fenced) = listing.split_once("```c\n").unwrap();
        let (code, _) = fenced.split_once("```").unwrap();
        fs::write(folder.path().join(name), code).unwrap();
    }
    let shell = |command: String| {
        success(Command::new("sh").args(["-c", &command]).current_dir(&folder).output().unwrap())
    };
    for step in ["step1", "step2", "step3"] {
        shell(format!("cc -O2 {step}.c -o {step}"));
        // From 15 disks on, the buffer fills.
        for disks in 0..=16 {
            let moves = shell(format!("echo {disks} | ./{step}"));
            assert!(moves == printed(&format!("solve {disks}")), "{step} with {disks} disks");
        }
    }
}

/// trycmd has no pipes, so examples that need a shell stand in `shell` fences.
#[cfg(unix)]
mod shell {
    use std::path::{Path, PathBuf};
    use std::process::Command;
    use std::{env, fs};

    const FENCE: &str = "```shell\n";

    #[test]
    fn examples() {
        run_pages(|example| !needs_more_than_rust(example));
    }

    #[test]
    #[ignore = "needs Python, C, C++ and Java"]
    fn examples_in_other_languages() {
        run_pages(needs_more_than_rust);
    }

    fn needs_more_than_rust(example: &str) -> bool {
        ["python3", ".py", ".c ", ".c\n", ".cpp", ".java"].iter().any(|sign| example.contains(sign))
    }

    fn pages() -> Vec<PathBuf> {
        let folders =
            ["../..", "../../docs", "../../docs/guide"].map(|folder| fs::read_dir(folder).unwrap());
        let files = folders.into_iter().flatten().map(|entry| entry.unwrap().path());
        files.filter(|path| path.extension().is_some_and(|ending| ending == "md")).collect()
    }

    fn run_pages(wanted: fn(&str) -> bool) {
        // The examples write there, but Cargo may have been told to build elsewhere.
        fs::create_dir_all("../../target").unwrap();
        let mut examples = 0;
        for page in pages() {
            let old = fs::read_to_string(&page).unwrap();
            let mut parts: Vec<_> = old.split(FENCE).map(String::from).collect();
            for part in &mut parts[1..] {
                let (example, rest) = part.split_once("```").unwrap();
                if wanted(example) {
                    *part = format!("{}```{rest}", transcript(example));
                    examples += 1;
                }
            }
            let new = parts.join(FENCE);
            if new != old && env::var("TRYCMD").as_deref() == Ok("overwrite") {
                fs::write(&page, new).unwrap();
            } else {
                assert!(new == old, "{page:?} should read:\n{new}");
            }
        }
        assert!(examples > 0);
    }

    /// The reader is in the project's root.
    fn transcript(example: &str) -> String {
        let binaries = Path::new(crate::run::HANOI).parent().unwrap();
        let path = format!("{}:{}", binaries.display(), env::var("PATH").unwrap());
        let run = |command: &str| {
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec 2>&1; {command}")])
                .current_dir("../..")
                .env("PATH", &path);
            format!("$ {command}\n{}", String::from_utf8(shell.output().unwrap().stdout).unwrap())
        };
        example.lines().filter_map(|line| line.strip_prefix("$ ")).map(run).collect()
    }
}
