//! Programmers asks for a function, not a program. A driver makes it one.

use super::lines::code_lines;
use crate::Language;

/// The driver's file name and text, if the source defines `solution` and reads no input itself.
pub(crate) fn needed_by(source: &str, language: Language) -> Option<(&'static str, &'static str)> {
    let (driver, reading): (_, &[&str]) = match language {
        Language::Python => (
            ("hanoi_driver.py", include_str!("../../drivers/driver.py")),
            &["input(", "read(", "readline(", "readlines(", "in sys.stdin", "open(0"],
        ),
        Language::JavaScript => (
            ("hanoi_driver.js", include_str!("../../drivers/driver.js")),
            &["stdin", "readFileSync("],
        ),
        Language::Java | Language::C | Language::Cpp | Language::Rust => return None,
    };
    // The driver does not run what stands under this guard.
    let source = source.split("\nif __name__").next().unwrap_or(source);
    let has = |signs: &[&str]| {
        code_lines(source).any(|line| signs.iter().any(|sign| line.contains(sign)))
    };
    (has(&["def solution", "function solution", "solution =", "solution="]) && !has(reading))
        .then_some(driver)
}
