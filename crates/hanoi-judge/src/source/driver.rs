//! Programmers asks for a function, not a program. A driver makes it one.

use super::lines::regex;
use crate::Language;

/// The driver's file name and text, if the code defines `solution` and reads no input itself.
pub(crate) fn needed_by(code: &str, language: Language) -> Option<(&'static str, &'static str)> {
    let (driver, reading) = match language {
        Language::Python => (
            ("hanoi_driver.py", include_str!("../../drivers/driver.py")),
            r"\b(input|read|readlines?)\(|\bin sys\.stdin|\bopen\(0",
        ),
        Language::JavaScript => (
            ("hanoi_driver.js", include_str!("../../drivers/driver.js")),
            r"\bstdin\b|\breadFileSync\(",
        ),
        _ => return None,
    };
    // The driver does not run what stands under this guard.
    let code = code.split("\nif __name__").next().unwrap_or(code);
    let has_solution = regex(r"\b(def|function)\s+solution\b|\bsolution\s*=").is_match(code);
    (has_solution && !regex(reading).is_match(code)).then_some(driver)
}
