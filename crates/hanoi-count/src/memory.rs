//! Asking for memory before it is needed. An ordinary allocation that fails ends the process.

use std::hint::black_box;

use crate::Error;

/// Anything less is not worth asking about.
const LARGE: usize = 64 << 10;
/// For the small allocations that follow a large one.
const HEADROOM: usize = 2 << 20;

/// Makes sure that so many bytes can be had just now. They are not touched, so this is quick.
pub(crate) fn require(bytes: usize) -> Result<(), Error> {
    if bytes >= LARGE {
        let mut trial = Vec::<u8>::new();
        trial.try_reserve_exact(bytes + HEADROOM).map_err(|_| Error::OutOfMemory)?;
        black_box(trial);
    }
    Ok(())
}

/// `Vec::resize`, with an error in place of an abort.
#[cfg(feature = "squaring")]
pub(crate) fn grow<T: Clone>(buffer: &mut Vec<T>, length: usize, filler: T) -> Result<(), Error> {
    let more = length.saturating_sub(buffer.len());
    buffer.try_reserve_exact(more).map_err(|_| Error::OutOfMemory)?;
    buffer.resize(length, filler);
    Ok(())
}
