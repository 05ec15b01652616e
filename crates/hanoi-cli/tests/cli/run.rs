//! Running `hanoi` from a test.

use std::io::{Seek, Write};
use std::process::{Command, Output};

pub(crate) const HANOI: &str = env!("CARGO_BIN_EXE_hanoi");

pub(crate) fn hanoi(arguments: &str) -> Command {
    let mut command = Command::new(HANOI);
    command.args(arguments.split(' '));
    command
}

/// Runs `hanoi` after a shell command, such as one that sets a limit.
#[cfg(target_os = "linux")]
pub(crate) fn after(setup: &str, arguments: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", &format!("{setup}; exec \"$0\" {arguments}"), HANOI]);
    command
}

pub(crate) fn fed(arguments: &str, input: impl AsRef<[u8]>) -> Output {
    let mut file = tempfile::tempfile().unwrap();
    file.write_all(input.as_ref()).unwrap();
    file.rewind().unwrap();
    hanoi(arguments).stdin(file).output().unwrap()
}

/// The standard output of a run that must succeed in silence.
#[track_caller]
pub(crate) fn success(output: Output) -> String {
    assert_eq!(String::from_utf8_lossy(&output.stderr), "");
    assert_eq!(output.status.code(), Some(0), "{}", String::from_utf8_lossy(&output.stdout));
    String::from_utf8(output.stdout).unwrap()
}

#[track_caller]
pub(crate) fn printed(arguments: &str) -> String {
    success(fed(arguments, ""))
}

#[track_caller]
pub(crate) fn assert_refused(output: &Output, cause: &str) {
    let message = String::from_utf8_lossy(&output.stderr);
    assert_eq!(output.status.code(), Some(2), "{message}");
    assert!(message.contains(cause), "no {cause:?} in {message:?}");
    assert!(output.stdout.is_empty());
}
