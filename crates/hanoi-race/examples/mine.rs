//! Your own solver, raced against the four. Edit it, and then run:
//!
//! ```sh
//! cargo run --release --example mine
//! ```

use hanoi_race::{Error, Move, Peg, Race, Sink, Textbook};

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

fn main() -> Result<(), Error> {
    let results = Race::new(20).with("mine", Mine).run()?;
    println!("{results}");
    Ok(())
}
