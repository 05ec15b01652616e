//! Turning bytes into text.

use std::io::{self, BufRead, BufReader, Chain, Cursor, Read};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};
use encoding_rs_io::{DecodeReaderBytes, DecodeReaderBytesBuilder};

const CHUNK_BYTES: usize = 64 << 10;

type Decoded<R> = BufReader<DecodeReaderBytes<Chain<Cursor<Vec<u8>>, R>, Vec<u8>>>;

/// Reads UTF-8, UTF-16, CP949, Windows-1252 and other legacy encodings as UTF-8.
///
/// Every buffer that it hands out holds whole characters.
pub struct TextReader<R> {
    /// The source stays here for as long as it is ASCII, which says nothing of its encoding.
    undecided: Option<R>,
    chunk: Cursor<Vec<u8>>,
    decoded: Option<Decoded<R>>,
}

impl<R: Read> TextReader<R> {
    /// Reads from `source`, in memory that does not grow.
    pub fn new(source: R) -> Self {
        Self { undecided: Some(source), chunk: Cursor::default(), decoded: None }
    }

    fn read_chunk(&mut self) -> io::Result<()> {
        let Some(mut source) = self.undecided.take() else { return Ok(()) };
        let mut chunk = Vec::with_capacity(CHUNK_BYTES);
        let mut read_on = |chunk: &mut Vec<u8>| {
            let length = source.by_ref().take(CHUNK_BYTES as u64).read_to_end(chunk)?;
            io::Result::Ok(length == CHUNK_BYTES)
        };
        let goes_on = read_on(&mut chunk)?;
        if chunk.is_ascii() && !chunk.contains(&0) {
            (self.chunk, self.undecided) = (Cursor::new(chunk), goes_on.then_some(source));
            return Ok(());
        }
        // The first letter that tells may have been the chunk's last byte.
        if goes_on {
            read_on(&mut chunk)?;
        }
        let decoder = DecodeReaderBytesBuilder::new()
            .encoding(Some(guess(&chunk)))
            .bom_override(true)
            .strip_bom(true)
            .build(Cursor::new(chunk).chain(source));
        self.decoded = Some(BufReader::with_capacity(CHUNK_BYTES, decoder));
        Ok(())
    }
}

impl<R: Read> BufRead for TextReader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if self.chunk.fill_buf()?.is_empty() {
            self.read_chunk()?;
        }
        match &mut self.decoded {
            Some(decoded) => decoded.fill_buf(),
            None => self.chunk.fill_buf(),
        }
    }

    fn consume(&mut self, count: usize) {
        match &mut self.decoded {
            Some(decoded) => decoded.consume(count),
            None => self.chunk.consume(count),
        }
    }
}

impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

/// The detector knows no UTF-16 without its mark, and rules out UTF-8 at one broken letter.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let (units, _) = bytes.as_chunks::<2>();
    let is_wide = |zero: usize| {
        3 * units.iter().filter(|unit| unit[zero] == 0 && unit[1 - zero] != 0).count() > units.len()
    };
    let text = String::from_utf8_lossy(bytes);
    let broken = text.matches(char::REPLACEMENT_CHARACTER).count();
    match () {
        () if is_wide(1) => UTF_16LE,
        () if is_wide(0) => UTF_16BE,
        () if text.chars().filter(|letter| !letter.is_ascii()).count() > 2 * broken => UTF_8,
        () => {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(bytes, false);
            detector.guess(None, Utf8Detection::Allow)
        }
    }
}
