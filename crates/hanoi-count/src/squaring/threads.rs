//! Sharing work between threads, where there is enough of it.

use rayon::prelude::*;

/// Less work than this is done before another thread has woken.
const LIMBS_PER_THREAD: usize = 1 << 14;

/// Into how many parts to cut the work on this many limbs.
pub(super) fn parts_for(limbs: usize) -> usize {
    match limbs / LIMBS_PER_THREAD {
        0 | 1 => 1,
        worthwhile => worthwhile.min(rayon::current_num_threads()),
    }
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
