//! Progress on standard error: a bar in a terminal, and one line for each phase in a log.

use std::io::{self, IsTerminal};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A bar that clears itself when dropped. It has no thread, which would disturb the timing.
pub(super) fn phase(title: &'static str, steps: usize) -> ProgressBar {
    if !io::stderr().is_terminal() {
        eprintln!("{title}...");
    }
    let style = ProgressStyle::with_template("{prefix} {bar:20} {percent:>3}% {wide_msg}")
        .expect("the template is a constant");
    let bar = ProgressBar::new(steps as u64).with_style(style).with_prefix(title);
    bar.with_finish(ProgressFinish::AndClear)
}
