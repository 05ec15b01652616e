//! What the big-number libraries share: they work in binary, and the decimal digits are the work.
#![allow(dead_code, reason = "a build may leave every library out")]

use std::fmt::Display;
use std::ops::Sub;

use super::{Description, Way};
use crate::{Arithmetic, Count, Error, Method, memory};

/// A library cannot survive running out of memory, so its needs are asked for beforehand. For each
/// byte of the number, the greediest was measured to take 17.
const ROOM_PER_BYTE: usize = 22;

pub(super) const fn description(
    name: &'static str,
    count: fn(Method, u32) -> Result<Count, Error>,
) -> Description {
    Description { name, max_disks: Method::Shift.max_disks(), way: Way::AnyMethod(count) }
}

pub(super) fn count<N>(method: Method, disks: u32, square: fn(&N) -> N) -> Result<Count, Error>
where
    N: Arithmetic + Sub<Output = N> + Display + Send + Sync + 'static,
{
    let room = ROOM_PER_BYTE * (disks as usize / 8);
    memory::require(room)?;
    let number = method.count(disks, square);
    Ok(Count::of(move || memory::require(room).map(|()| number.to_string())))
}
