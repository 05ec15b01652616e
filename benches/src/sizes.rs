//! The sizes of a run, which the `full` feature, `HANOI_SIZES` and `HANOI_COUNT_SIZES` decide.

use std::env;
use std::ops::RangeInclusive;

use anyhow::Context;
use hanoi_count::Method;

use crate::options::{OPTIONS, refuse};

pub(crate) const IS_FULL: bool = cfg!(feature = "full");
const USUAL_DISKS: [u16; 5] = [5, 10, 15, 20, 25];
/// Beyond this, the text is more than a gigabyte, which is too much to keep.
const MAX_DISKS_KEPT: u16 = 28;

/// The numbers of disks for finding the moves without printing them.
pub fn generating() -> Vec<u16> {
    disks_or(USUAL_DISKS)
}

/// The numbers of disks for printing into a pipe.
pub fn piped() -> Vec<u16> {
    if IS_FULL { disks_or(1..=25) } else { disks_or(USUAL_DISKS) }
}

/// The numbers of disks for printing into memory.
pub fn in_memory() -> Vec<u16> {
    let mut sizes = if IS_FULL { disks_or([10, 15, 20, 25]) } else { disks_or([25]) };
    sizes.retain(|&disks| disks <= MAX_DISKS_KEPT);
    sizes
}

/// The numbers of disks for printing into a file.
pub fn in_file() -> Vec<u16> {
    if IS_FULL { in_memory() } else { Vec::new() }
}

/// Whether this is `cargo bench` with no filter, and no features that add cases.
pub(crate) fn is_bare() -> bool {
    OPTIONS.filter.is_none() && !IS_FULL && !cfg!(feature = "peers")
}

/// The values of n for 2^n - 1.
pub(crate) fn counted() -> Vec<u32> {
    let usual: &[u32] = if IS_FULL {
        &[100, 1000, 10_000, 100_000, 1_000_000, 10_000_000]
    } else {
        &[100, 10_000, 1_000_000]
    };
    from_variable("HANOI_COUNT_SIZES", 1..=Method::Shift.max_disks()).unwrap_or(usual.into())
}

fn disks_or(usual: impl IntoIterator<Item = u16>) -> Vec<u16> {
    match from_variable("HANOI_SIZES", 1..=hanoi_workloads::MAX_DISKS.into()) {
        Some(sizes) => sizes.into_iter().map(|disks| disks as u16).collect(),
        None => usual.into_iter().collect(),
    }
}

fn from_variable(name: &str, limits: RangeInclusive<u32>) -> Option<Vec<u32>> {
    let text = env::var_os(name)?.to_string_lossy().into_owned();
    if text.trim().is_empty() {
        return None;
    }
    let sizes =
        hanoi_core::number_list(&text, limits).with_context(|| format!("{name} is {text:?}"));
    let mut sizes = sizes.unwrap_or_else(|error| refuse(&error));
    sizes.sort_unstable();
    sizes.dedup();
    Some(sizes)
}
