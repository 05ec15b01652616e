//! Progress on standard error, for a person who is watching.

use std::io::{self, IsTerminal};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use hanoi_output::Destination;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

/// A run that ends sooner never shows a bar.
const PATIENCE: Duration = Duration::from_millis(500);

/// A bar that clears itself when dropped, and stays hidden unless standard error is a terminal.
pub(crate) fn bar(length: u64, template: &str) -> ProgressBar {
    let style = ProgressStyle::with_template(template).expect("the templates are constants");
    ProgressBar::new(length).with_style(style).with_finish(ProgressFinish::AndClear)
}

/// Does `work`, and shows that it is still going if it takes long. The big-number libraries
/// cannot say how far they are.
pub(crate) fn while_waiting<T>(what: &'static str, work: impl FnOnce() -> T) -> T {
    if !io::stderr().is_terminal() {
        return work();
    }
    let (done, finished) = mpsc::channel::<()>();
    thread::scope(|scope| {
        // If the system has no thread to spare, the work goes on without a spinner.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            let (spinner, mut pause) = (bar(0, "{spinner} {prefix}, {elapsed}"), PATIENCE);
            while finished.recv_timeout(pause) == Err(mpsc::RecvTimeoutError::Timeout) {
                spinner.set_prefix(what);
                spinner.tick();
                pause = Duration::from_millis(100);
            }
        });
        let result = work();
        drop(done);
        result
    })
}

pub(crate) fn of_writing(destination: Destination, total: u128) -> Destination {
    if !io::stderr().is_terminal() {
        return destination;
    }
    let (start, mut shown) = (Instant::now(), None);
    destination.with_progress(move |written| {
        if start.elapsed() > PATIENCE {
            shown
                .get_or_insert_with(|| writing_bar(total, written as u64))
                .set_position(written as u64);
        }
    })
}

fn writing_bar(total: u128, written: u64) -> ProgressBar {
    let bar = match u64::try_from(total) {
        Ok(total) => bar(total, "{wide_bar} {bytes} of {total_bytes}, {bytes_per_sec}, {eta} left"),
        Err(_) => bar(u64::MAX, "{spinner} {bytes} of more than 16 EiB, {bytes_per_sec}"),
    };
    bar.set_position(written);
    // What was written before the bar appeared must not count as instant.
    bar.reset_eta();
    bar
}
