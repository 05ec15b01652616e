//! A compiler's later messages mostly follow from its first.

const MAX_LINES: usize = 14;

/// Everything up to the second error, or to a stack trace of the compiler's own.
pub(crate) fn first_of(messages: &str) -> String {
    let mut errors = 0;
    let belongs = |line: &&str| {
        let is_quoted_code = line.starts_with(' ');
        errors +=
            usize::from(!is_quoted_code && (line.contains("error:") || line.starts_with("error[")));
        errors < 2 && !line.starts_with("    at ") && !line.contains(": note:")
    };
    let lines: Vec<_> = messages.lines().take_while(belongs).take(MAX_LINES).collect();
    lines.join("\n").trim_end().to_owned()
}
