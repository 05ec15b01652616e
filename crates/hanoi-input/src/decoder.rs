//! Telling a text's encoding from its bytes.

use std::io::{self, BufRead, Read};

use encoding_rs::{Decoder, EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

const CHUNK_BYTES: u64 = 64 << 10;
/// How far to look past the first byte that is not ASCII, to tell the encoding.
const EVIDENCE_BYTES: u64 = 256;

/// Reads UTF-8, UTF-16, CP949 or Windows-1252, with or without a byte-order mark, as UTF-8.
///
/// Every buffer that it hands out holds whole characters.
pub struct TextReader<R> {
    source: R,
    /// Unknown for as long as the text is plain ASCII.
    decoder: Option<Decoder>,
    raw: Vec<u8>,
    text: String,
    consumed: usize,
    at_start: bool,
    at_end: bool,
}

impl<R: Read> TextReader<R> {
    /// Reads from `source`, in memory that does not grow.
    pub fn new(source: R) -> Self {
        let (raw, text) = (Vec::new(), String::new());
        Self { source, decoder: None, raw, text, consumed: 0, at_start: true, at_end: false }
    }

    fn read_raw(&mut self, wanted: u64) -> io::Result<()> {
        let count = self.source.by_ref().take(wanted).read_to_end(&mut self.raw)?;
        self.at_end = (count as u64) < wanted;
        Ok(())
    }

    fn decode_chunk(&mut self) -> io::Result<()> {
        self.raw.clear();
        self.text.clear();
        self.consumed = 0;
        self.read_raw(CHUNK_BYTES)?;
        if std::mem::take(&mut self.at_start) {
            self.decoder = marked_or_wide(&self.raw).map(Encoding::new_decoder_with_bom_removal);
        }
        if self.decoder.is_none() && !self.raw.is_ascii() {
            if !self.at_end {
                self.read_raw(EVIDENCE_BYTES)?;
            }
            self.decoder = Some(narrow(&self.raw, self.at_end).new_decoder_without_bom_handling());
        }
        match &mut self.decoder {
            None => self.text.push_str(&UTF_8.decode_without_bom_handling(&self.raw).0),
            Some(decoder) => {
                // With this much room, the decoder takes the whole chunk.
                self.text.reserve(decoder.max_utf8_buffer_length(self.raw.len()).unwrap_or(0));
                let _ = decoder.decode_to_string(&self.raw, &mut self.text, self.at_end);
            }
        }
        Ok(())
    }
}

impl<R: Read> BufRead for TextReader<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.consumed == self.text.len() && !self.at_end {
            self.decode_chunk()?;
        }
        Ok(&self.text.as_bytes()[self.consumed..])
    }

    fn consume(&mut self, count: usize) {
        self.consumed = (self.consumed + count).min(self.text.len());
    }
}

impl<R: Read> Read for TextReader<R> {
    fn read(&mut self, into: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(into)?;
        self.consume(count);
        Ok(count)
    }
}

/// What a byte-order mark says. Without one, UTF-16 shows in a zero beside each ASCII byte.
fn marked_or_wide(start: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = start.as_chunks::<2>();
    let ascii_with_zero_at =
        |at: usize| units.iter().filter(|unit| unit[at] == 0 && unit[1 - at] != 0).count();
    let (big, little) = (ascii_with_zero_at(0), ascii_with_zero_at(1));
    match Encoding::for_bom(start) {
        Some((encoding, _)) => Some(encoding),
        None if 3 * big.max(little) <= units.len() => None,
        None => Some(if little > big { UTF_16LE } else { UTF_16BE }),
    }
}

/// The first encoding in which the bytes are valid. Windows-1252 takes any.
fn narrow(bytes: &[u8], at_end: bool) -> &'static Encoding {
    let fits = |encoding: &&'static Encoding| {
        let mut text = String::with_capacity(3 * bytes.len() + 16);
        let mut decoder = encoding.new_decoder_without_bom_handling();
        let (result, _) = decoder.decode_to_string_without_replacement(bytes, &mut text, at_end);
        result == encoding_rs::DecoderResult::InputEmpty
    };
    [UTF_8, EUC_KR].into_iter().find(fits).unwrap_or(WINDOWS_1252)
}
