//! The texts that blocks reuses: making each once, and keeping it.

use std::hash::Hash;
use std::ops::Range;

use hanoi_core::{Move, Step, Tower};
use rustc_hash::FxHashMap;

use crate::destination::SharedText;
use crate::encoder::Encoder;

/// The limit on a cache, counting the operating system's copy of each text.
const CACHE_BYTES: usize = 4 << 20;
/// What an entry costs beside its text, roughly.
const ENTRY_BYTES: usize = 256;

/// Texts, by what they are the text of.
pub(crate) struct Cache<Key> {
    texts: FxHashMap<Key, SharedText>,
    bytes: usize,
}

impl<Key: Hash + Eq> Cache<Key> {
    pub(crate) fn new() -> Self {
        Self { texts: FxHashMap::default(), bytes: 0 }
    }

    pub(crate) fn text_of(&mut self, key: Key, make: impl FnOnce(&Key) -> Vec<u8>) -> &SharedText {
        if self.bytes > CACHE_BYTES {
            // Only a few texts are in frequent use at a time, so starting afresh costs little.
            *self = Self::new();
        }
        self.texts.entry(key).or_insert_with_key(|key| {
            let text = make(key);
            self.bytes += text.capacity() + text.len() + ENTRY_BYTES;
            SharedText::new(text)
        })
    }
}

/// The text of some steps. `room` is a guess at its length.
pub(crate) fn render(
    steps: impl IntoIterator<Item = Step>,
    encoder: &mut impl Encoder,
    room: usize,
) -> Vec<u8> {
    let mut page = Page { encoder, text: Vec::with_capacity(room), written: Vec::new() };
    for step in steps {
        match step {
            Step::Move(single) => page.add_line(single),
            Step::Tower(tower) => page.add_tower(tower),
        }
        page.written.clear();
    }
    page.text
}

struct Page<'a, E> {
    encoder: &'a mut E,
    text: Vec<u8>,
    /// Where the parts of the current tower stand in the text. At most three of each height differ.
    written: Vec<(Tower, Range<usize>)>,
}

impl<E: Encoder> Page<'_, E> {
    /// A tower's text is two smaller texts and a line, and most smaller texts are there already.
    fn add_tower(&mut self, tower: Tower) {
        let Some((before, largest, after)) = tower.split() else { return };
        if let Some((_, place)) = self.written.iter().rfind(|(earlier, _)| *earlier == tower) {
            return self.text.extend_from_within(place.clone());
        }
        let start = self.text.len();
        self.add_tower(before);
        self.add_line(largest);
        self.add_tower(after);
        self.written.push((tower, start..self.text.len()));
    }

    fn add_line(&mut self, single: Move) {
        let mut slot = [0; _];
        let length = self.encoder.encode(single, &mut slot);
        self.text.extend_from_slice(&slot[..length]);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_text_is_made_once_until_the_cache_is_full() {
        let (mut cache, mut made) = (Cache::new(), Vec::new());
        for key in [1, 1, 2, 2, 3, 1] {
            let text = cache.text_of(key, |&key| {
                made.push(key);
                vec![key; CACHE_BYTES / 5]
            });
            assert_eq!(text.bytes()[0], key);
        }
        assert_eq!(made, [1, 2, 3, 1]);
    }
}
