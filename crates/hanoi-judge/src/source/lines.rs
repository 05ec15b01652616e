//! What a glance at the lines of a source shows.

use regex_lite::Regex;

use crate::Language;

/// The source without its comments. A Python text in triple quotes counts as one.
pub(crate) fn without_comments(source: &str, language: Language) -> String {
    let comment = match language {
        Language::Python => r#"#[^\n]*|""".*?"""|'''.*?'''"#,
        _ => r"//[^\n]*|/\*.*?\*/",
    };
    // A quoted text is matched too, and kept, since `"//"` begins no comment.
    let quoted = r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'"#;
    regex(&format!("(?s){comment}|({quoted})")).replace_all(source, "$1 ").into()
}

pub(super) fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the patterns are constants")
}

/// Whether the code names a file, with no sign of doing otherwise on a judge.
pub(crate) fn opens_a_file(code: &str) -> bool {
    let has = |signs: &[&str]| signs.iter().any(|sign| code.contains(sign));
    has(&["freopen", ".txt"]) && !has(&["ONLINE_JUDGE", "#ifdef", "/dev/stdin"])
}

/// Python would believe a line such as `# coding: cp949`, which the UTF-8 copy has made untrue.
pub(crate) fn without_declared_encoding(source: &str) -> String {
    let declares = |at, line: &str| at < 2 && line.starts_with('#') && line.contains("coding");
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if declares(at, line) { "\n" } else { line }).collect()
}
