//! What a glance at the lines of a source shows.

/// The lines that are not comments, as far as their beginnings show.
pub(super) fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let is_comment = |line: &&str| ["//", "/*", "*", "#"].iter().any(|sign| line.starts_with(sign));
    source.lines().map(str::trim).filter(move |line| !is_comment(line))
}

pub(crate) fn opens_a_file(source: &str) -> bool {
    let names_a_file = |line: &str| line.contains("freopen") || line.contains(".txt");
    code_lines(source).any(names_a_file) && !source.contains("ONLINE_JUDGE")
}
