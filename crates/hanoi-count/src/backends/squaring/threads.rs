//! Sharing work between threads, where there is enough of it.

use std::error::Error;
use std::sync::LazyLock;

use rayon::prelude::*;

use crate::memory;

/// Less work than this is done before another thread has woken.
const LIMBS_PER_THREAD: usize = 1 << 14;

/// A thread reserves far more memory than it uses. Under a lower limit the number needs it more.
const ROOM_FOR_THREADS: usize = 512 << 20;

/// Into how many parts to cut the work on this many limbs.
pub(super) fn parts_for(limbs: usize) -> usize {
    match limbs / LIMBS_PER_THREAD {
        worthwhile @ 2.. if have_threads() => worthwhile.min(rayon::current_num_threads()),
        _ => 1,
    }
}

/// Left to start its threads at first use, rayon panics if the system refuses them.
fn have_threads() -> bool {
    static STARTED: LazyLock<bool> = LazyLock::new(|| {
        // An error with no cause behind it only says that they were running already.
        let is_harmless = |error: rayon::ThreadPoolBuildError| error.source().is_none();
        memory::require(ROOM_FOR_THREADS).is_ok()
            && rayon::ThreadPoolBuilder::new().build_global().err().is_none_or(is_harmless)
    });
    rayon::current_thread_index().is_some() || *STARTED
}

/// Does `work` on each part. A single part stays on this thread.
pub(super) fn map<Part: Send, Done: Send>(
    parts: impl IntoIterator<Item = Part>,
    work: impl Fn(Part) -> Done + Sync + Send,
) -> Vec<Done> {
    let parts: Vec<_> = parts.into_iter().collect();
    if parts.len() == 1 {
        parts.into_iter().map(work).collect()
    } else {
        parts.into_par_iter().map(work).collect()
    }
}

/// Cuts every line into pieces of `width`, and gives part `i` the `i`-th piece of each line.
/// That lets threads work *across* the lines of one buffer.
pub(super) fn across<'a, T>(
    lines: impl Iterator<Item = &'a mut [T]>,
    width: usize,
) -> Vec<Vec<&'a mut [T]>> {
    let mut parts: Vec<Vec<_>> = Vec::new();
    for line in lines {
        parts.resize_with(line.len().div_ceil(width), Vec::new);
        parts.iter_mut().zip(line.chunks_mut(width)).for_each(|(part, piece)| part.push(piece));
    }
    parts
}
