//! Reads a list of moves as someone's program printed it, replays it, and names the likely mistake.
//!
//! The reading comes from the form of the text, and from the user's [`Notation`]. Whether the moves
//! then solve the puzzle may lead to a refusal, and never to a pass.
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

mod alternatives;
mod cause;
mod doubts;
mod encoding;
mod error;
mod event;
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

use alternatives::Start;
pub use cause::Cause;
pub use encoding::{Encoding, UNDECODED, UnknownEncoding};
pub use error::{Error, MAX_DISKS};
pub use line::Line;
pub use mistakes::mistake::Mistake;
use notation::names::Names;
pub use notation::names::PegNames;
pub use notation::pattern::Pattern;
use notation::reading::Reading;
pub use notation::{BadNotation, Notation};
use reader::{MAX_TOKEN_BYTES, Reader};
pub use report::{BadMove, Count, Report, Verdict};
use run::split::Runs;

/// The notation is learnt from this much of the input.
const SAMPLE_BYTES: usize = 16 << 10;
/// This much is kept, for moves that begin only after pages of other text, and to try other readings on.
const START_BYTES: usize = 256 << 10;
/// A token that begins this far from the end of what is in memory also ends in it.
const LOOKAHEAD: usize = MAX_TOKEN_BYTES + 1024;
const CHUNK_BYTES: usize = 64 << 10;

/// Judges the moves in `input`, in memory that does not grow with it.
///
/// The first lines show how the moves are written, and the rest is read by that pattern.
/// Without `labels`, pegs that are digits count from 1, unless there is a peg 0.
/// The input is UTF-8, or what its byte-order mark says; [`Encoding::decode`] converts any other.
pub fn check(input: impl Read, puzzle: Puzzle, labels: Option<Labels>) -> Result<Report, Error> {
    check_as(input, puzzle, &Notation { labels, ..Notation::default() })
}

/// Like [`check`], for moves that are written as `notation` says.
pub fn check_as(input: impl Read, puzzle: Puzzle, notation: &Notation) -> Result<Report, Error> {
    if puzzle.disks() > MAX_DISKS {
        return Err(Error::TooManyDisks(puzzle.disks()));
    }
    notation.fits(puzzle)?;
    let (mut source, mut text) = (Encoding::default().decode(input), String::new());
    let mut has_more = read_on(&mut source, &mut text)?;
    let first_undecoded = doubts::first_undecoded_line(&text);

    let start = whole_lines(&text, START_BYTES).to_owned();
    let start = Start { is_whole_input: start.len() == text.len(), text: &start };
    let mut samples = vec![whole_lines(start.text, SAMPLE_BYTES), start.text];
    samples.dedup();
    let learnt = samples.into_iter().find_map(|sample| learn::learn(sample, puzzle, notation));
    let without_moves = Reading::new(puzzle, Names::Usual(Labels::FromOne, puzzle.pegs()));
    let reading = learnt.as_ref().map_or(&without_moves, |learnt| &learnt.reading);

    let mut reader = Reader::new(reading, Runs::new(reading));
    loop {
        let done = reader.read(&text, text.len() - if has_more { LOOKAHEAD } else { 0 })?;
        if !has_more || reader.listener.may_be_endless() {
            break;
        }
        text.drain(..done);
        has_more = read_on(&mut source, &mut text)?;
    }
    let Reader { listener: runs, line, .. } = reader;
    let mut result = if has_more { runs.judge_cut_short(line) } else { runs.judge() };
    if let Some(learnt) = &learnt {
        result = result.and_then(|report| doubts::of_reading(report, learnt, notation, start));
    }
    if let Some(first) = first_undecoded {
        result = doubts::of_undecoded_bytes(result, reading, first);
    }
    result.map_err(|error| error.under(notation))
}

/// The start of the text, up to the last line break within `bytes`, if there is one in their second half.
fn whole_lines(text: &str, bytes: usize) -> &str {
    let start = &text[..text.floor_char_boundary(bytes)];
    let last_break = start.rfind(['\n', '\r']).filter(|&at| text.len() > bytes && 2 * at > bytes);
    last_break.map_or(start, |at| &start[..=at])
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
