//! What is left with the standard library alone: plain writes, and named files.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::Path;
use std::time::Duration;

pub(crate) enum SealedText {}

impl SealedText {
    pub(crate) fn new(_bytes: &[u8]) -> Option<Self> {
        None
    }

    pub(crate) fn splice_into(&self, _pipe: &File, _range: Range<usize>) -> io::Result<usize> {
        match *self {}
    }
}

pub(crate) fn can_splice_into(_file: &File) -> bool {
    false
}

pub(crate) fn enlarge_pipe(_pipe: &File) {}

pub(crate) fn wait_for_room(_file: &File) {
    std::thread::sleep(Duration::from_millis(1));
}

pub(crate) fn room_in(_file: &File) -> Option<u64> {
    None
}

pub(crate) fn unnamed_file(_folder: &Path) -> Option<File> {
    None
}

pub(crate) fn give_name(_unnamed: &File, _path: &Path) -> io::Result<()> {
    Err(io::ErrorKind::Unsupported.into())
}
