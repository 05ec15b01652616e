//! Ending tidily on Ctrl-C, or when asked to terminate.

use anyhow::Context;

/// What a shell reports for a process ended by Ctrl-C.
pub(crate) const INTERRUPTED: i32 = 130;

/// From now on, a signal runs `clean_up` and then ends the process.
pub(crate) fn clean_up_first(clean_up: impl Fn() + Clone + Send + 'static) -> anyhow::Result<()> {
    let handler = move || {
        clean_up();
        std::process::exit(INTERRUPTED);
    };
    // This fails if our parent chose to ignore a signal, as `nohup` does with the hang-up.
    if ctrlc::try_set_handler(handler.clone()).is_ok() {
        return Ok(());
    }
    #[cfg(unix)]
    nix::sys::signal::SigSet::from(nix::sys::signal::Signal::SIGHUP).thread_block()?;
    ctrlc::set_handler(handler).context("cannot watch for Ctrl-C")
}
