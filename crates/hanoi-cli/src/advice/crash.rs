//! Why a program may have crashed.

use hanoi_judge::{Language, Limits, Program, Run};

/// What runtimes say when recursion goes too deep.
const STACK_OVERFLOW_SIGNS: [&str; 6] = [
    // Windows says nothing, and gives this exit code.
    "0xc00000fd",
    "RecursionError",
    "StackOverflow",
    "stack overflow",
    "overflowed its stack",
    "call stack size",
];
/// What they say when a program reads past the end of its input.
const END_OF_INPUT_SIGNS: [&str; 2] = ["EOFError", "java.util.Scanner.throwFor"];
/// What they say when a source file misses the files beside it, or may not write.
const CONFINEMENT_SIGNS: [&str; 5] =
    ["Permission denied", "EACCES", "AccessDenied", "No module named", "Cannot find module"];

const CONFINED: &str = "A source file runs alone in a temporary folder, and may write only there. If it needs your \
    other files or more rights, give it as a command, as in `judge 1914 -- python3 main.py` or `--with 'python3 main.py'`.";
const BASE_CASE: &str = "Check that the recursion has a base case, that it returns there, and that each call gets n - 1.";
const SEGFAULT_IN_C: &str = "The usual reasons for this signal are a recursion whose base case is missing \
    or does not return, an array that is too small, and a scanf without its &.";
pub(crate) const FREOPEN: &str = "If it is C or C++ with freopen inside #ifndef ONLINE_JUDGE, give hanoi the \
    source file, which it compiles with that defined.";

pub(crate) fn hint(run: &Run, output_is_right: bool, program: &Program) -> Option<String> {
    let language = program.language();
    if says_any(run, &STACK_OVERFLOW_SIGNS) {
        Some(format!("This is a stack overflow. {BASE_CASE}"))
    } else if says_any(run, &END_OF_INPUT_SIGNS) {
        Some(
            "It tried to read something that its input does not contain. Read only what is given."
                .into(),
        )
    } else if program.folder().is_some() && says_any(run, &CONFINEMENT_SIGNS) {
        Some(CONFINED.into())
    } else if is_segfault(run) {
        Some(on_segfault(language))
    } else {
        output_is_right
            .then(|| format!("It must also end with exit status 0.{}", to_end_well(language)))
    }
}

/// For a run that passed the memory limit, which a deep recursion does before its stack overflows.
pub(crate) fn on_full_stack(run: &Run, limits: Limits) -> Option<String> {
    // The calls may fill the rest of the memory with the moves that they store.
    let has_large_stack = run.stack_bytes > Some((limits.megabytes << 20) / 4);
    // A fast recursion can overflow before its stack is measured.
    let has_overflowed = is_segfault(run) || says_any(run, &STACK_OVERFLOW_SIGNS);
    (has_large_stack || has_overflowed).then(|| {
        format!(
            "Its call stack grew too large. This is an endless recursion, unless a function \
            has a huge local array. {BASE_CASE}"
        )
    })
}

fn says_any(run: &Run, signs: &[&str]) -> bool {
    let mut texts = [&run.stderr_head, &run.stderr_tail].into_iter().chain(&run.failure);
    texts.any(|text| signs.iter().any(|sign| text.contains(sign)))
}

fn is_segfault(run: &Run) -> bool {
    run.failure.as_ref().is_some_and(|failure| failure.contains("SIGSEGV"))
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
