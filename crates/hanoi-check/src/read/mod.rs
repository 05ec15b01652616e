//! From bytes to rows and remarks.
//!
//! `tokens` finds the numbers, words and arrows. `records` groups them, one move or remark to a
//! record, however the lines are broken. `row`, `table` and `remark`
//! then say what a record means.

mod records;
mod remark;
mod row;
mod sentence;
mod table;
mod tokens;
mod words;

use std::io::{BufRead, Read};

use hanoi_input::{TextReader, excerpt};

use crate::{Error, Line};
use records::Splitter;
pub(crate) use remark::{Heading, Remark};
pub(crate) use row::{Label, Row};
use tokens::{Item, LOOKAHEAD, Token};

const MAX_TOKEN_BYTES: usize = 1 << 20;

/// Takes what is read, in order.
pub(crate) trait Listener {
    fn row(&mut self, row: Row, source: Source);
    fn remark(&mut self, remark: Remark, source: Source) -> Result<(), Error>;
}

/// A record's place and text.
#[derive(Clone, Copy)]
pub(crate) struct Source<'a> {
    pub(crate) line: u64,
    pub(crate) text: &'a [u8],
}

impl Source<'_> {
    pub(crate) fn to_line(self) -> Line {
        Line { number: self.line, text: excerpt(String::from_utf8_lossy(self.text).trim()) }
    }
}

pub(crate) fn records(input: impl Read, listener: &mut impl Listener) -> Result<(), Error> {
    let mut reader = TextReader::new(input);
    let mut splitter = Splitter::new(listener);
    // The text from the start of the unfinished record on, and how much of it has been scanned.
    let (mut window, mut at) = (Vec::new(), 0);
    loop {
        let chunk = reader.fill_buf()?;
        let (length, at_end) = (chunk.len(), chunk.is_empty());
        window.extend_from_slice(chunk);
        reader.consume(length);

        while at < window.len() {
            at = splitter.take_plain_pairs(&window, at)?;
            if at == window.len() {
                break;
            }
            let (token, end) = tokens::scan(&window, at, splitter.allows_grouping());
            if end - at > MAX_TOKEN_BYTES {
                return Err(Error::TokenTooLong(splitter.line()));
            }
            if !at_end && end + LOOKAHEAD > window.len() {
                break;
            }
            match token {
                Token::Blank => {}
                Token::Binary => return Err(Error::Binary(splitter.line())),
                token => {
                    splitter.push(Item { token, start: at as u32, end: end as u32 }, &window)?
                }
            }
            at = end;
        }
        if at_end {
            return splitter.finish(&window);
        }
        let done = splitter.release(at);
        window.drain(..done);
        at -= done;
        if at > 2 * MAX_TOKEN_BYTES {
            return Err(Error::TokenTooLong(splitter.line()));
        }
    }
}
