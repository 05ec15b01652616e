//! Your own solver, raced against the four. Edit it, and then run:
//!
//! ```sh
//! cargo run --release --example mine
//! cargo run --release --example mine -- --markdown --svg chart.svg
//! ```

use std::process::ExitCode;

use hanoi_race::{Move, Peg, Race, Sink, Textbook};

struct Mine;

impl Textbook for Mine {
    /// Moves disks 1 to `n` from `from` to `to`, and pushes each move into `sink`.
    fn hanoi<S: Sink>(
        n: u16,
        from: Peg,
        spare: Peg,
        to: Peg,
        sink: &mut S,
    ) -> Result<(), S::Error> {
        // This stops at no disks. Is it faster to stop at one?
        if n == 0 {
            return Ok(());
        }
        Self::hanoi(n - 1, from, to, spare, sink)?;
        sink.push(Move { disk: n, from, to })?;
        Self::hanoi(n - 1, spare, from, to, sink)
    }
}

fn main() -> ExitCode {
    // To compare two versions of your own, enter the second with another `.with(..)`.
    Race::new(20).with("mine", Mine).main()
}
