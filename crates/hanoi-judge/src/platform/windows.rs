use std::os::windows::process::CommandExt;
use std::process::{Child, Command};

const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;

pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
    command.creation_flags(CREATE_NEW_PROCESS_GROUP)
}

pub(crate) fn end_group(leader: &Child) {
    let _ = Command::new("taskkill").args(["/T", "/F", "/PID", &leader.id().to_string()]).output();
}

pub(crate) fn peak_bytes() -> Option<u64> {
    None
}
