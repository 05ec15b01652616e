use std::io;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use nix::sys::resource::{Resource, UsageWho, getrlimit, getrusage, rlim_t, setrlimit};
use nix::sys::signal::{Signal, kill, killpg};
use nix::sys::time::TimeValLike;
use nix::unistd::Pid;

/// Lets one signal end the process with its children, and keeps the terminal's Ctrl-C from it.
pub(crate) fn in_own_group(command: &mut Command) -> &mut Command {
    command.process_group(0)
}

/// From now on, a signal that would end this process sets `flag` instead.
pub(crate) fn set_on_termination(flag: &Arc<AtomicBool>) -> io::Result<()> {
    for signal in [Signal::SIGTERM, Signal::SIGINT, Signal::SIGHUP, Signal::SIGQUIT] {
        signal_hook::flag::register(signal as i32, Arc::clone(flag))?;
    }
    Ok(())
}

/// A program that is started from now on gets this much stack, or as much as the system allows.
pub(crate) fn set_stack_limit(bytes: u64) {
    let Ok((usual, most)) = getrlimit(Resource::RLIMIT_STACK) else { return };
    // Each of its threads reserves as much, which counts against any `ulimit -v`.
    let share = getrlimit(Resource::RLIMIT_AS).map_or(most, |(limit, _)| usual.max(limit / 64));
    let _ = setrlimit(Resource::RLIMIT_STACK, most.min(share).min(bytes as rlim_t), most);
}

pub(crate) fn end_group(leader: u32) {
    let leader = Pid::from_raw(leader as i32);
    // The group is often gone already.
    let _ = killpg(leader, Signal::SIGKILL);
}

/// Also ends a running leader that has left its group.
pub(crate) fn end_program(leader: u32) {
    end_group(leader);
    let _ = kill(Pid::from_raw(leader as i32), Signal::SIGKILL);
}

/// The largest resident size that any ended child reached.
pub(crate) fn peak_bytes() -> Option<u64> {
    let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
    Some(u64::try_from(getrusage(UsageWho::RUSAGE_CHILDREN).ok()?.max_rss()).ok()? * unit)
}

/// What all ended children used, in their own code and in the kernel.
pub(crate) fn processor_time() -> Option<Duration> {
    let usage = getrusage(UsageWho::RUSAGE_CHILDREN).ok()?;
    let microseconds = (usage.user_time() + usage.system_time()).num_microseconds();
    Some(Duration::from_micros(microseconds.try_into().ok()?))
}
