//! One program, and how it fared.

use hanoi_judge::{CompileError, Judgement, Limits, Program, Verdict};

pub(super) enum Attempt {
    NotBuilt(CompileError),
    Judged(Box<Judged>),
}

pub(super) struct Judged {
    pub(super) program: Program,
    pub(super) limits: Limits,
    pub(super) judgement: Judgement,
}

impl Attempt {
    pub(super) fn verdict(&self) -> Verdict {
        self.judgement().map_or(Verdict::CompileError, |judgement| judgement.verdict)
    }

    pub(super) fn judgement(&self) -> Option<&Judgement> {
        match self {
            Self::NotBuilt(_) => None,
            Self::Judged(judged) => Some(&judged.judgement),
        }
    }
}
