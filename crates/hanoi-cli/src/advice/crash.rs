//! Why a program may have crashed.

use hanoi_judge::{Language, Run};

/// What runtimes say when recursion goes too deep.
const STACK_OVERFLOW_SIGNS: [&str; 5] = [
    "RecursionError",
    "StackOverflow",
    "stack overflow",
    "overflowed its stack",
    "call stack size",
];
/// What they say when a program reads past the end of its input.
const END_OF_INPUT_SIGNS: [&str; 2] = ["EOFError", "java.util.Scanner.throwFor"];

const BASE_CASE: &str = "Check that the recursion has a base case, that it returns there, and that each call gets n - 1.";
const SEGFAULT_IN_C: &str = "The usual reasons for this signal are a recursion whose base case is missing \
    or does not return, an array that is too small, and a scanf without its &.";
pub(crate) const FREOPEN: &str = "If it is C or C++ with freopen inside #ifndef ONLINE_JUDGE, give hanoi the \
    source file, which it compiles with that defined.";

pub(crate) fn hint(run: &Run, output_is_right: bool, language: Option<Language>) -> Option<String> {
    let says = |sign: &&str| run.stderr_head.contains(sign) || run.stderr_tail.contains(sign);
    if STACK_OVERFLOW_SIGNS.iter().any(says) {
        Some(format!("This is a stack overflow. {BASE_CASE}"))
    } else if END_OF_INPUT_SIGNS.iter().any(says) {
        Some(
            "It tried to read something that its input does not contain. Read only what is given."
                .into(),
        )
    } else if run.failure.as_ref().is_some_and(|failure| failure.contains("SIGSEGV")) {
        Some(on_segfault(language))
    } else {
        output_is_right
            .then(|| format!("It must also end with exit status 0.{}", to_end_well(language)))
    }
}

fn on_segfault(language: Option<Language>) -> String {
    match language {
        Some(Language::C) => format!("{SEGFAULT_IN_C} Compiling with -Wall shows the last."),
        Some(Language::Cpp) => format!(
            "{SEGFAULT_IN_C} A function that should return a value and does not is another. \
             Compiling with -Wall shows the last two."
        ),
        Some(_) => format!(
            "The usual reason for this signal is a recursion that goes too deep. {BASE_CASE}"
        ),
        None => {
            format!("One usual reason for this signal is a recursion with no base case. {FREOPEN}")
        }
    }
}

fn to_end_well(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::C) => " Write `int main` and `return 0`, not `void main`.",
        Some(Language::Cpp) => " Let `main` return 0.",
        Some(_) => "",
        None => " If it is written in C, `void main` may be why it does not.",
    }
}
