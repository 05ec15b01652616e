//! Why a program may have run out of time. What it had printed by then tells the reasons apart.

use hanoi_judge::{Language, Limits, Run};

use super::printing::slow_printing;
use crate::terminal::duration;

pub(crate) const NEVER_ENDS: &str = "Look for a loop or a recursion that never ends.";

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Overrun {
    /// It printed far more than the answer contains.
    EndlessOutput,
    /// It printed the whole answer, and ran on.
    RunsOn,
    /// It was making headway with a long answer.
    SlowPrinting,
    /// The answer is short, and smaller inputs were already slow.
    SlowComputing,
    /// It printed little or nothing, though smaller inputs were quick.
    StuckOnThisInput,
    /// It printed little or nothing, and has passed no input.
    Stuck,
}

impl Overrun {
    pub(crate) fn hint(self, run: &Run, limits: Limits, language: Option<Language>) -> String {
        if let Some(used) = run.processor_time.filter(|&used| used < limits.time / 2)
            && self != Self::EndlessOutput
        {
            return format!(
                "It used only {} of processor time, so the machine was busy, or the program was waiting. \
                 Try again on a quiet machine, and look for a sleep, or a wait for more input.",
                duration(used)
            );
        }
        match self {
            Self::EndlessOutput => format!("It printed far more than the answer contains. {NEVER_ENDS}"),
            Self::RunsOn => "It did not end after its answer. Look for a loop that asks for more input.".into(),
            Self::SlowPrinting => format!("It is too slow. The usual reason is {}.", slow_printing(language)),
            Self::SlowComputing => {
                "It is too slow. The answer is short, so work it out by a formula, without making the moves.".into()
            }
            Self::StuckOnThisInput => {
                "Smaller inputs were quick. On this one, either a loop never ends, or there is far more work.".into()
            }
            Self::Stuck => format!("It seems to be stuck. {NEVER_ENDS}"),
        }
    }
}
