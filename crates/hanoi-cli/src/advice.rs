//! What to do about a mistake, in the terms of the program's language.

use hanoi_check::Cause;
use hanoi_judge::{Judgement, Language, Problem, Program, Run, Verdict};

use crate::terminal::wrapped;

pub(crate) const DRIVER: &str = "On Programmers you only write `solution`. To judge it here, add a driver: \
    a `main` that reads n and prints the result. docs/guide/judges.md shows one.";

/// What runtimes say when recursion goes too deep.
const STACK_OVERFLOW_SIGNS: [&str; 5] = [
    "RecursionError",
    "StackOverflow",
    "stack overflow",
    "overflowed its stack",
    "call stack size",
];
const BASE_CASE: &str = "Check that the recursion has a base case, that it returns there, and that each call gets n - 1.";

const SEGFAULT: &str = "The usual reasons for this signal are a recursion whose base case is missing or \
    does not return, an array that is too small, a scanf without its &, and in C++ a function that \
    should return a value and does not. Compiling with -Wall shows the last two.";
const NO_FILES: &str = "It seems to use a file, such as input.txt. A judge has none: read n from standard \
    input, or put the line that opens the file under a test for ONLINE_JUDGE.";
const FREOPEN: &str = "If it has freopen inside #ifndef ONLINE_JUDGE, give hanoi the source file, which \
    it compiles with that defined.";

/// A cause and its fix, as a paragraph.
pub(crate) fn advice(cause: Cause, detail: Option<&str>, language: Option<Language>) -> String {
    let explanation = [cause.explanation(), detail.unwrap_or("")].join(" ");
    let needs_big_numbers = matches!(cause, Cause::Overflow | Cause::FloatCount);
    let own_fix = language.filter(|_| needs_big_numbers).and_then(big_numbers);
    let fix = format!("Fix: {}", own_fix.unwrap_or(cause.fix()));
    let [explanation, fix] = [explanation.trim_end(), &fix].map(|text| wrapped(text, "  "));
    format!("\nLikely cause: {}\n{explanation}{fix}", cause.id())
}

fn big_numbers(language: Language) -> Option<&'static str> {
    Some(match language {
        Language::C | Language::Cpp => {
            "In C and C++, even long long ends at 64 bits, and pow works with a double. Keep the count \
             in an array of digits and double it n times; docs/guide/judges.md shows how."
        }
        Language::Rust => "Use u128: (1_u128 << n) - 1.",
        Language::Java => "Use BigInteger: BigInteger.ONE.shiftLeft(n).subtract(BigInteger.ONE).",
        Language::Python => "Write 2**n - 1, which is exact; math.pow and / give floats.",
        Language::JavaScript => "Use BigInt: (2n ** BigInt(n) - 1n).toString().",
        _ => return None,
    })
}

/// The usual slow way to print in this language, and the quick one.
pub(crate) fn slow_printing(language: Option<Language>) -> &'static str {
    match language {
        Some(Language::C) => "a flush per line (leave out fflush and setbuf)",
        Some(Language::Cpp) => "a flush per line (write '\\n', not endl)",
        Some(Language::Rust) => "a flush per line (println! does one: use a BufWriter)",
        Some(Language::Java) => {
            "a flush per line (System.out.println), or String +=, which copies all the text each \
             time (append to a StringBuilder, and print it once)"
        }
        Some(Language::Python) => "a print per move (collect the lines, and print them joined)",
        Some(Language::JavaScript) => {
            "a console.log per move (collect the lines, and log them joined)"
        }
        _ => "a flush per line (println!, endl or System.out.println: use a buffer)",
    }
}

/// The likeliest reason for a verdict that has no cause to show.
pub(crate) fn hint(judgement: &Judgement, problem: Problem, program: &Program) -> Option<String> {
    let Judgement { verdict, run, difference, findings, passed, .. } = judgement;
    let is_silent = run.output.trim_ascii().is_empty() && *passed == 0;
    let has_other_error = !run.stderr_tail.is_empty() && !run.stderr_head.contains(".txt");
    let is_unexplained =
        *passed == 0 && difference.is_some() && findings.is_empty() && !has_other_error;
    let language = program.language();
    Some(match verdict {
        _ if program.opens_a_file() && is_unexplained => NO_FILES.into(),
        Verdict::TimeLimit => format!(
            "The usual reasons are {}, and counting the moves by recursing (use 2^n - 1).",
            slow_printing(language)
        ),
        Verdict::MemoryLimit if language == Some(Language::Java) => {
            "The usual reasons are storing an object for every move, and String +=, which copies all \
            the text each time. Append to one StringBuilder.".into()
        }
        Verdict::MemoryLimit => "The usual reason is storing every move; print each as it is made. \
            A recursion with no base case can also fill the memory.".into(),
        Verdict::OutputLimit if findings.is_empty() => "Look for a loop or a recursion that never ends.".into(),
        Verdict::RuntimeError => on_crash(run, difference.is_none(), program)?,
        Verdict::WrongAnswer if is_silent && problem == Problem::Programmers12946 => DRIVER.into(),
        Verdict::WrongAnswer if is_silent && language.is_none() => format!("It printed nothing. {FREOPEN}"),
        _ => return None,
    })
}

pub(crate) fn on_crash(run: &Run, output_is_right: bool, program: &Program) -> Option<String> {
    let says = |sign: &&str| run.stderr_head.contains(sign) || run.stderr_tail.contains(sign);
    let is_segfault = run.failure.as_ref().is_some_and(|failure| failure.contains("SIGSEGV"));
    // Node is given more stack than the system allows it, so it overflows without a word.
    let is_node = program.language() == Some(Language::JavaScript);
    Some(match program.language() {
        _ if STACK_OVERFLOW_SIGNS.iter().any(says) || (is_segfault && is_node) => {
            format!("This is a stack overflow. {BASE_CASE}")
        }
        None if is_segfault => format!("{SEGFAULT} {FREOPEN}"),
        _ if is_segfault => SEGFAULT.into(),
        _ if output_is_right => {
            "A judge also wants exit status 0. In C, write `int main` and `return 0`, not `void main`.".into()
        }
        _ => return None,
    })
}
