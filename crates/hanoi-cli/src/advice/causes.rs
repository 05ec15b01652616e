//! The likely causes of a wrong output, and their fixes.

use hanoi_check::Cause::{self, *};
use hanoi_judge::Language;

use crate::terminal::wrapped;

/// A paragraph for each cause, with its detail and its fix.
pub(crate) fn paragraphs(causes: &[(Cause, Option<&str>)], language: Option<Language>) -> String {
    let all = Vec::from_iter(causes.iter().map(|&(cause, _)| cause));
    let mut text = String::new();
    for (at, &(cause, detail)) in causes.iter().enumerate() {
        let explanation = [cause.explanation(), detail.unwrap_or("")].join(" ");
        text += &format!("\n{}\n", heading(cause, &all[..at]));
        text += &wrapped(explanation.trim_end(), "  ");
        text += &wrapped(&format!("Fix: {}", fix(cause, language)), "  ");
    }
    text
}

/// Two causes that explain the same part of the output are rivals, and only one need be true.
pub(crate) fn heading(cause: Cause, earlier: &[Cause]) -> String {
    let is_a_rival = earlier.iter().any(|&other| explains(other) == explains(cause));
    let lead = if is_a_rival { "Or this, which prints the same" } else { "Likely cause" };
    format!("{lead}: {}", cause.id())
}

#[derive(PartialEq)]
enum Part {
    Count,
    Moves,
    Format(Cause),
}

fn explains(cause: Cause) -> Part {
    match cause {
        FloatCount | Overflow | MissingMinusOne | WrongExponent | XorForPower | SwappedPower
        | DroppedZeros | ReversedDigits => Part::Count,
        MissingCount | MovesPastLimit | MovesMissing | StrayOutput | WrongNotation => {
            Part::Format(cause)
        }
        _ => Part::Moves,
    }
}

pub(crate) fn fix(cause: Cause, language: Option<Language>) -> &'static str {
    let needs_the_formula = matches!(cause, Overflow | FloatCount | XorForPower | SwappedPower);
    language.filter(|_| needs_the_formula).and_then(exact_count).unwrap_or(cause.fix())
}

fn exact_count(language: Language) -> Option<&'static str> {
    Some(match language {
        Language::C | Language::Cpp => {
            "In C and C++, (1LL << n) - 1 is exact up to n = 62, and pow works with a double. Beyond that, \
             keep the count in an array of digits and double it n times; docs/guide/judges.md shows how."
        }
        Language::Rust => "Use u128: (1_u128 << n) - 1.",
        Language::Java => "Use BigInteger: BigInteger.ONE.shiftLeft(n).subtract(BigInteger.ONE).",
        Language::Python | Language::PyPy => {
            "Write 2**n - 1, which is exact; math.pow and / give floats."
        }
        Language::JavaScript => "Use BigInt: (2n ** BigInt(n) - 1n).toString().",
        _ => return None,
    })
}
