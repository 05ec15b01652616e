//! How long and how large a program may run.

use std::ffi::OsString;
use std::path::Path;
use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Problem;
use crate::problem::Description;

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
}

/// A language that judges give more room.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Language {
    /// CPython or PyPy.
    Python,
    /// Java.
    Java,
}

impl Language {
    /// Tells the language from an interpreter's name or a script's ending.
    pub fn of(command: &[OsString]) -> Option<Self> {
        command.iter().find_map(|word| {
            let name = Path::new(word).file_name()?.to_str()?.to_lowercase();
            let name = name
                .trim_end_matches(".exe")
                .trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
            match name.rsplit('.').next()? {
                "python" | "pypy" | "py" => Some(Self::Python),
                "java" | "jar" => Some(Self::Java),
                _ => None,
            }
        })
    }

    /// What it is given, in words.
    pub const fn allowance(self) -> &'static str {
        match self {
            Self::Python => {
                "Python gets three times the time plus 2 s, and twice the memory plus 32 MB"
            }
            Self::Java => "Java gets twice the time plus 1 s, and twice the memory plus 16 MB",
        }
    }
}

impl Problem {
    /// The limits for a program in this language. Where a judge's own is not known,
    /// it is 1 s or 256 MB; `docs/command.md` says which those are.
    pub fn limits(self, language: Option<Language>) -> Limits {
        let Description { seconds, megabytes, .. } = self.description();
        let (seconds, megabytes) = match language {
            None => (seconds, megabytes),
            Some(Language::Python) => (3 * seconds + 2, 2 * megabytes + 32),
            Some(Language::Java) => (2 * seconds + 1, 2 * megabytes + 16),
        };
        Limits { time: Duration::from_secs(seconds), megabytes, output_bytes: 32 << 20 }
    }
}
