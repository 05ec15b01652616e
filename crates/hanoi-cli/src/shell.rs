//! Reading a command that the user wrote, and writing one for the user to paste.

use hanoi_core::escaped;

/// Whose rules of quoting apply.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Shell {
    Posix,
    /// Commands are split as Windows programs split them, and written for PowerShell.
    Windows,
}

impl Shell {
    pub(crate) const NATIVE: Self = if cfg!(windows) { Self::Windows } else { Self::Posix };

    /// The words of a command. `None` if there are none, or a quote is left open.
    pub(crate) fn split(self, command: &str) -> Option<Vec<String>> {
        let words = match self {
            Self::Posix => shlex::split(command)?,
            Self::Windows => winsplit::split(command),
        };
        (!words.is_empty()).then_some(words)
    }

    /// The text as one word of a command that [`split`](Self::split) will read.
    pub(crate) fn word_to_split(self, text: &str) -> String {
        match self {
            Self::Posix => self.word(text),
            // No file's name on Windows can hold a double quote.
            Self::Windows if text.contains(' ') => format!("\"{}\"", escaped(text)),
            Self::Windows => escaped(text),
        }
    }

    /// The text as one word at the prompt.
    pub(crate) fn word(self, text: &str) -> String {
        let text = escaped(text);
        match self {
            Self::Posix => shlex::try_quote(&text).expect("NUL has been escaped").into(),
            Self::Windows if is_plain_to_powershell(&text) => text,
            Self::Windows => powershell_string(&text),
        }
    }

    /// A line that runs a program with its arguments.
    pub(crate) fn command(self, words: &[impl AsRef<str>]) -> String {
        let line = Vec::from_iter(words.iter().map(|text| self.word(text.as_ref()))).join(" ");
        // Without the `&`, PowerShell would take a quoted name for a string.
        if self == Self::Windows && line.starts_with('\'') { format!("& {line}") } else { line }
    }

    /// A line that prints these lines of numbers, to go before a pipe.
    pub(crate) fn printing(self, lines: &[&str]) -> String {
        match (self, lines) {
            (Self::Posix, [line]) => format!("echo {line}"),
            (Self::Posix, [first, .., last]) if is_a_range(lines) => format!("seq {first} {last}"),
            (Self::Posix, _) => format!("printf '%s\\n' {}", self.command(lines)),
            (Self::Windows, [first, .., last]) if is_a_range(lines) => format!("{first}..{last}"),
            (Self::Windows, _) => {
                Vec::from_iter(lines.iter().map(|it| powershell_string(it))).join(", ")
            }
        }
    }
}

fn is_a_range(lines: &[&str]) -> bool {
    let follows =
        |one: &str, next: &str| one.parse::<u64>().is_ok_and(|one| next.parse() == Ok(one + 1));
    lines.array_windows().all(|[one, next]| follows(one, next))
}

/// PowerShell cuts a flag in two at a full stop or a colon.
fn is_plain_to_powershell(text: &str) -> bool {
    let signs = if text.starts_with('-') { "-_=" } else { "-_=./\\:" };
    !text.is_empty() && text.chars().all(|sign| sign.is_alphanumeric() || signs.contains(sign))
}

/// PowerShell ends a string at a curly quote too. Each is doubled to stay text.
fn powershell_string(text: &str) -> String {
    let is_quote = |sign: char| matches!(sign, '\'' | '\u{2018}'..='\u{201b}');
    let doubled =
        text.chars().flat_map(|sign| std::iter::repeat_n(sign, 1 + usize::from(is_quote(sign))));
    format!("'{}'", String::from_iter(doubled))
}

#[cfg(test)]
mod tests {
    use super::Shell::{Posix, Windows};

    #[test]
    fn each_system_splits_by_its_own_rules() {
        assert_eq!(Windows.split(r".\a.exe {n}").unwrap(), [r".\a.exe", "{n}"]);
        assert_eq!(
            Windows.split(r#""C:\My Code\a.exe" it's"#).unwrap(),
            [r"C:\My Code\a.exe", "it's"]
        );
        assert_eq!(Posix.split(r"./my\ code 'a b' {n}").unwrap(), ["./my code", "a b", "{n}"]);
        assert_eq!([Posix.split("a 'b"), Posix.split(" "), Windows.split(" ")], [None, None, None]);
    }

    #[test]
    fn a_name_comes_back_whole_from_a_split() {
        for shell in [Posix, Windows] {
            for name in ["a.py", r"week 3\it's.py", "하노이 $(탑).py"] {
                assert_eq!(shell.split(&shell.word_to_split(name)).unwrap(), [name], "{shell:?}");
            }
        }
    }

    #[test]
    fn a_command_to_paste_keeps_its_words_as_text() {
        assert_eq!(Posix.command(&["python3", "a $(b).py"]), "python3 'a $(b).py'");
        assert_eq!(Windows.command(&[r".\main.exe", "-O2"]), r".\main.exe -O2");
        assert_eq!(
            Windows.command(&[r"C:\My Code\a.exe", "-XX:+Use", "it's $x’"]),
            r"& 'C:\My Code\a.exe' '-XX:+Use' 'it''s $x’’'"
        );
    }

    #[test]
    fn an_input_is_printed_in_each_shells_way() {
        for (lines, posix, windows) in [
            (&["3 5"][..], "echo 3 5", "'3 5'"),
            (&["1", "2", "3"], "seq 1 3", "1..3"),
            (&["1 1", "0"], r"printf '%s\n' '1 1' 0", "'1 1', '0'"),
        ] {
            assert_eq!([Posix, Windows].map(|shell| shell.printing(lines)), [posix, windows]);
        }
    }
}
