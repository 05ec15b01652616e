//! The likeliest reason for a verdict, where no mistake in the output explains it.

use hanoi_check::Cause;
use hanoi_judge::{Judgement, Language, Limits, Problem, Program, Verdict};

use crate::advice::crash::{self, FREOPEN};
use crate::advice::printing::last_flush;
use crate::advice::time_limit::{NEVER_ENDS, Overrun};

pub(super) const DRIVER: &str = "On Programmers you only write `solution`. To judge it here, add a driver: \
    a `main` that reads n and prints the result. docs/guide/judges.md shows one.";
const NO_FILES: &str =
    "It seems to use a file, such as input.txt. A judge has none: read n from standard input";

/// An answer of fewer bytes takes no time to print, and no memory to store.
const LONG_ANSWER: usize = 16 << 10;
/// So much text may be a prompt or a title.
const PROMPT_BYTES: usize = 100;

pub(super) fn of(
    judgement: &Judgement,
    problem: Problem,
    program: &Program,
    limits: Limits,
) -> Option<String> {
    let Judgement { verdict, run, difference, findings, passed, expected_bytes, .. } = judgement;
    let is_silent = run.output.trim_ascii().is_empty() && *passed == 0;
    let has_other_error = !run.stderr_tail.is_empty() && !run.stderr_head.contains(".txt");
    let is_unexplained =
        *passed == 0 && difference.is_some() && findings.is_empty() && !has_other_error;
    let language = program.language();
    let lacks_only_output = findings.iter().all(|finding| finding.cause == Cause::MovesMissing);
    let stops_short = lacks_only_output && difference.as_ref().is_some_and(|it| it.is_unfinished);
    let flush = last_flush(language);
    Some(match verdict {
        _ if program.opens_a_file() && is_unexplained => match language {
            Some(Language::C | Language::Cpp) => format!("{NO_FILES}, or open the file under #ifndef ONLINE_JUDGE."),
            _ => format!("{NO_FILES}."),
        },
        Verdict::TimeLimit => overrun(judgement, limits).hint(run, limits, language),
        Verdict::MemoryLimit if let Some(hint) = crash::on_full_stack(run, limits) => hint,
        Verdict::MemoryLimit if *expected_bytes < LONG_ANSWER => {
            format!("The answer is short, so it need not store the moves. {NEVER_ENDS}")
        }
        Verdict::MemoryLimit if language == Some(Language::Java) => {
            "The usual reason is String +=, which copies all the text each time. Append to one StringBuilder.".into()
        }
        Verdict::MemoryLimit => "It may be keeping too much for each move. Print each move as it is made.".into(),
        Verdict::OutputLimit if findings.is_empty() => NEVER_ENDS.into(),
        Verdict::RuntimeError => crash::hint(run, difference.is_none(), program)?,
        Verdict::WrongAnswer if is_silent && problem == Problem::Programmers12946 => format!("{DRIVER} {flush}"),
        Verdict::WrongAnswer if is_silent && language.is_none() => format!("It printed nothing. {flush} {FREOPEN}"),
        Verdict::WrongAnswer if stops_short => format!("Its output stops short. {flush}"),
        _ => return None,
    })
}

fn overrun(judgement: &Judgement, limits: Limits) -> Overrun {
    let Judgement { run, difference, expected_bytes, slowest_pass, .. } = judgement;
    let Some(difference) = difference else { return Overrun::RunsOn };
    // Each further disk doubles the work, so a slow program was already slow on the case before.
    let was_slow = slowest_pass.is_some_and(|time| time > limits.time / 10);
    let has_made_headway = run.output.len() > LONG_ANSWER;

    if run.output.len() > 2 * expected_bytes + PROMPT_BYTES && !difference.is_unfinished {
        Overrun::EndlessOutput
    } else if slowest_pass.is_none() {
        Overrun::Stuck
    } else if !difference.is_unfinished || !(was_slow || has_made_headway) {
        Overrun::StuckOnThisInput
    } else if *expected_bytes < LONG_ANSWER && run.output.is_empty() {
        Overrun::SlowComputing
    } else {
        Overrun::SlowPrinting
    }
}
