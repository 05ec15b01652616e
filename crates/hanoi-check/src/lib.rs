//! Reads a list of moves as someone's program printed it, replays it, and names the likely mistake.
//!
//! ```
//! use hanoi_check::{Cause, Verdict, check};
//! use hanoi_core::{Peg, Puzzle};
//!
//! let report = check("A -> C\nA -> B\nC -> B\n".as_bytes(), Puzzle::new(2, Peg::A, Peg::C)?, None)?;
//! assert_eq!(report.verdict, Verdict::Unsolved);
//! assert!(report.causes().contains(&Cause::WrongTarget));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod cause;
mod doubts;
mod encoding;
mod error;
mod learn;
mod line;
mod mistakes;
mod notation;
mod reader;
mod report;
mod run;
mod text;

use std::io::{self, Read};

use hanoi_core::{Labels, Puzzle};

pub use cause::Cause;
pub use encoding::{Encoding, UNDECODED, UnknownEncoding};
pub use error::{Error, MAX_DISKS};
use learn::{Opening, best_reading};
pub use line::Line;
pub use mistakes::mistake::Mistake;
use reader::{MAX_TOKEN_BYTES, Reader};
pub use report::{BadMove, Count, Report, Verdict};

/// The second is for moves that begin only after pages of other text.
const OPENING_BYTES: [usize; 2] = [16 << 10, 256 << 10];
/// A token that begins this far from the end of what is in memory also ends in it.
const LOOKAHEAD: usize = MAX_TOKEN_BYTES + 1024;
const CHUNK_BYTES: usize = 64 << 10;

/// Judges the moves in `input`, in memory that does not grow with it.
///
/// The opening lines show how the moves are written, and the rest is read by that shape.
/// Without `labels`, they also show whether the pegs count from 0 or from 1.
/// The input is UTF-8, or what its byte-order mark says; [`Encoding::decode`] converts any other.
pub fn check(input: impl Read, puzzle: Puzzle, labels: Option<Labels>) -> Result<Report, Error> {
    if puzzle.disks() > MAX_DISKS {
        return Err(Error::TooManyDisks(puzzle.disks()));
    }
    let (mut source, mut text) = (Encoding::default().decode(input), String::new());
    let mut has_more = read_on(&mut source, &mut text)?;
    let first_undecoded = doubts::first_undecoded_line(&text);

    let mut lengths = OPENING_BYTES.map(|bytes| text.floor_char_boundary(bytes)).to_vec();
    lengths.dedup();
    let mut openings = lengths.into_iter().map(|it| Opening::new(&text, it, puzzle, labels));
    let reading = openings.find_map(|opening| best_reading(&opening)).unwrap_or_default();

    let mut reader = Reader::new(&reading, puzzle);
    loop {
        let done = reader.read(&text, text.len() - if has_more { LOOKAHEAD } else { 0 })?;
        if !has_more || reader.runs.may_be_endless() {
            break;
        }
        text.drain(..done);
        has_more = read_on(&mut source, &mut text)?;
    }
    let Reader { runs, line, undecoded_number, .. } = reader;
    let mut result = if has_more { runs.judge_cut_short(line) } else { runs.judge_all() };
    if let Some(first) = first_undecoded.or(undecoded_number.clone()) {
        result = doubts::of_undecoded_bytes(result, &reading, first, undecoded_number);
    }
    doubts::of_accusation(result?, &reading)
}

/// Adds to the text, and returns whether there may be more.
fn read_on(source: &mut impl Read, text: &mut String) -> io::Result<bool> {
    // The decoder hands out whole characters, so each chunk is valid by itself.
    let mut chunk = vec![0; CHUNK_BYTES];
    while text.len() < 2 * LOOKAHEAD {
        let length @ 1.. = source.read(&mut chunk)? else { return Ok(false) };
        let more = simdutf8::basic::from_utf8(&chunk[..length]).map_err(io::Error::other)?;
        encoding::append_composed(text, more);
    }
    Ok(true)
}
