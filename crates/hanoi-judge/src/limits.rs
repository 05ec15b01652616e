//! How long and how large a program may run.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::language::Extra;
use crate::problem::Description;
use crate::{Language, Problem};

/// What a program may use on one input.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Limits {
    /// Time on the clock, from its start to its end.
    pub time: Duration,
    /// Resident memory, with its children's, in MB of 2^20 bytes.
    pub megabytes: u64,
    /// Standard output, in bytes.
    pub output_bytes: u64,
    /// Whether the stack may take all the memory, as on a judge. A compiler's keeps its usual size.
    pub(crate) has_large_stack: bool,
}

impl Limits {
    pub(crate) const ANY_OUTPUT: u64 = u64::MAX;

    /// This much time and memory, for any amount of output.
    pub const fn new(time: Duration, megabytes: u64) -> Self {
        Self { time, megabytes, output_bytes: Self::ANY_OUTPUT, has_large_stack: true }
    }

    /// The cap keeps an endless recursion under a generous limit from filling the machine.
    pub(crate) fn stack_bytes(self) -> Option<u64> {
        self.has_large_stack.then_some(self.megabytes.min(1024) << 20)
    }
}

impl Problem {
    /// The limits for a program in this language. Where a judge's own is not known,
    /// it is 1 s or 256 MB; `docs/command.md` says which those are.
    pub fn limits(self, language: Option<Language>) -> Limits {
        let Description { mut seconds, mut megabytes, .. } = self.description();
        if let Some(extra) = self.extra(language) {
            let extended = |limit: u64, [times, plus]: [u64; 2]| times * limit + plus;
            seconds = extended(seconds, extra.seconds);
            megabytes = extended(megabytes, extra.megabytes);
        }
        Limits { output_bytes: 32 << 20, ..Limits::new(Duration::from_secs(seconds), megabytes) }
    }

    /// The extra time and memory in those limits, in words, if there is any.
    pub fn extra_in_words(self, language: Option<Language>) -> Option<&'static str> {
        Some(self.extra(language)?.in_words)
    }

    fn extra(self, language: Option<Language>) -> Option<Extra> {
        language?.description().extra.filter(|_| self.is_on_baekjoon())
    }
}
