//! Running a compiler, and telling a fault of the source from a fault of the compiler.

use std::ffi::OsString;
use std::path::{MAIN_SEPARATOR, Path};
use std::time::Duration;
use std::{fs, io};

use hanoi_check::UNDECODED;
use hanoi_core::escaped;

use crate::runner::check_temporary_folder;
use crate::{Error, Limits, Runner};

const LIMITS: Limits = Limits {
    time: Duration::from_secs(120),
    megabytes: 4096,
    output_bytes: 1 << 20,
    has_large_stack: false,
};
/// More bytes than a compiler writes for a program of this kind.
const ROOM_TO_BUILD: usize = 16 << 20;
const MAX_LINES: usize = 14;
const NEEDS_ITS_ENCODING: &str = "the compiler stops at a line with bytes that do not decode; \
    name the encoding, as in --encoding cp949";
const ONLY_IN_GCC: &str = "\nhint: judges use GCC, and only GCC has bits/stdc++.h. \
    On macOS, include <iostream> and the other headers by name.";

/// Why a source file is no program.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct CompileError {
    /// The compiler's first message, not escaped.
    pub message: String,
}

/// Even if it is interrupted, it leaves its temporary files only in `folder`.
pub(crate) struct Compiler<'a> {
    pub(crate) runner: &'a Runner,
    pub(crate) command: &'a [OsString],
    pub(crate) folder: &'a Path,
    /// The user's file, which errors name.
    pub(crate) original: &'a Path,
}

impl Compiler<'_> {
    /// Builds the `copy`. If that fails, it is to blame only if the `trivial_source` builds in its place.
    pub(crate) fn build(
        &self,
        copy: &Path,
        trivial_source: &str,
    ) -> Result<Option<CompileError>, Error> {
        let Some(mut message) = self.complaint()? else { return Ok(None) };
        // A compiler that runs out of room deletes what it wrote, so the folder is not full now.
        check_temporary_folder(ROOM_TO_BUILD)?;
        fs::write(copy, trivial_source).map_err(Error::temporary)?;
        if let Some(reason) = self.complaint()? {
            return Err(self.cannot_run(escaped(&reason)));
        }
        if message.contains(UNDECODED) {
            let reason = io::Error::other(NEEDS_ITS_ENCODING);
            return Err(Error::Source { path: self.path(), reason });
        }
        if message.contains("'bits/stdc++.h' file not found") {
            message += ONLY_IN_GCC;
        }
        Ok(Some(CompileError { message }))
    }

    /// Runs it, and gives its first message if it fails.
    fn complaint(&self) -> Result<Option<String>, Error> {
        let run = match self.runner.run(self.command, Some(self.folder), "", LIMITS) {
            Err(Error::Run { reason, .. }) => return Err(self.cannot_run(reason)),
            run => run?,
        };
        if run.time > LIMITS.time {
            return Err(Error::BuildTimeout { path: self.path(), seconds: LIMITS.time.as_secs() });
        }
        let first = first_message(&without_folder(&run.stderr_head, self.folder));
        let silence = |failure| format!("The compiler ended with {failure}.");
        Ok(run.failure.map(|failure| if first.is_empty() { silence(failure) } else { first }))
    }

    fn cannot_run(&self, reason: String) -> Error {
        let compiler = self.command[0].to_string_lossy().into();
        Error::Compiler { path: self.path(), compiler, reason }
    }

    fn path(&self) -> String {
        escaped(&self.original.to_string_lossy())
    }
}

pub(crate) fn without_folder(message: &str, folder: &Path) -> String {
    message.replace(&format!("{}{MAIN_SEPARATOR}", folder.display()), "")
}

/// Everything up to the second error, which mostly follows from the first, or to the compiler's own stack trace.
fn first_message(messages: &str) -> String {
    let mut errors = 0;
    let belongs = |line: &&str| {
        let is_quoted_code = line.starts_with(' ');
        errors +=
            usize::from(!is_quoted_code && (line.contains("error:") || line.starts_with("error[")));
        errors < 2 && !line.starts_with("    at ") && !line.contains(": note:")
    };
    let lines: Vec<_> = messages.lines().take_while(belongs).take(MAX_LINES).collect();
    lines.join("\n").trim_end().to_owned()
}
