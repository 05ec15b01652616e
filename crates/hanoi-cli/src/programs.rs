//! The one way in which `judge` and `compare` build and run other people's programs.

use std::ffi::OsString;
use std::path::Path;
use std::sync::Arc;

use hanoi_judge::{CompileError, Language, Problem, Program, Runner};

use crate::{SUPERVISE, interrupt};

/// A runner that leaves nothing behind, even on Ctrl-C.
pub(crate) fn runner() -> anyhow::Result<Arc<Runner>> {
    let runner = Arc::new(Runner::new(std::env::current_exe()?, SUPERVISE));
    let interrupted = Arc::clone(&runner);
    interrupt::clean_up_first(move || interrupted.shut_down())?;
    Ok(runner)
}

/// Builds the first word if it names a source file. Otherwise the words are a command.
pub(crate) fn prepare(
    runner: &Runner,
    words: &[OsString],
    problem: Option<Problem>,
) -> anyhow::Result<Result<Program, CompileError>> {
    let first = Path::new(&words[0]);
    if let Some(language) = Language::of_source(first) {
        let built = Program::build(runner, first, language, problem)?;
        return Ok(built.map(|program| program.with_arguments(&words[1..])));
    }
    let mut command = words.to_vec();
    if first.is_file() && words.len() == 1 {
        // `a.out` means the one in this folder, though the system would search its path.
        command[0] = Path::new(".").join(first).into();
    }
    Ok(Ok(Program::of_command(command)))
}

/// A command that runs this same binary.
pub(crate) fn ourselves(arguments: &[&str]) -> anyhow::Result<Vec<OsString>> {
    let arguments = arguments.iter().map(OsString::from);
    Ok([std::env::current_exe()?.into()].into_iter().chain(arguments).collect())
}
