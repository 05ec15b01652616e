//! Ending tidily on Ctrl-C, or when asked to terminate.

use anyhow::Context;

/// What a shell reports for a process ended by Ctrl-C.
pub(crate) const INTERRUPTED: i32 = 130;

/// From now on, a signal runs `clean_up` and then ends the process.
pub(crate) fn clean_up_first(clean_up: impl Fn() + Send + 'static) -> anyhow::Result<()> {
    let handler = move || {
        clean_up();
        std::process::exit(INTERRUPTED);
    };
    ctrlc::set_handler(handler).context("cannot watch for Ctrl-C")
}
