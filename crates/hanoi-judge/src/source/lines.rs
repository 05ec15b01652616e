//! What a glance at the lines of a source shows.

/// The lines without their comments, as far as a glance can tell them.
pub(super) fn code_lines(source: &str) -> impl Iterator<Item = &str> {
    let lines = source.lines().map(str::trim);
    let code =
        lines.filter(|line| !["//", "/*", "*", "#"].iter().any(|sign| line.starts_with(sign)));
    code.filter_map(|line| line.split(" # ").next()?.split(" // ").next())
}

/// Whether it names a file, with no sign of doing otherwise on a judge.
pub(crate) fn opens_a_file(source: &str) -> bool {
    let names_a_file = |line: &str| line.contains("freopen") || line.contains(".txt");
    let is_guarded =
        ["ONLINE_JUDGE", "#ifdef", "/dev/stdin"].iter().any(|sign| source.contains(sign));
    code_lines(source).any(names_a_file) && !is_guarded
}

/// Python would believe a line such as `# coding: cp949`, which the UTF-8 copy has made untrue.
pub(crate) fn without_declared_encoding(source: &str) -> String {
    let declares = |at, line: &str| at < 2 && line.starts_with('#') && line.contains("coding");
    let lines = source.split_inclusive('\n').enumerate();
    lines.map(|(at, line)| if declares(at, line) { "\n" } else { line }).collect()
}
