//! What the big-number libraries share: they work in binary, and the decimal digits are the work.
#![allow(dead_code, reason = "a build may leave every library out")]

use std::panic::{RefUnwindSafe, UnwindSafe};

use super::{Description, Way};
use crate::{BigNumber, Count, Error, Method, Number, memory};

/// A library cannot survive running out of memory, so its needs are asked for beforehand. For each
/// byte of the number, the greediest was measured to take 17.
const ROOM_PER_BYTE: usize = 22;

pub(super) const fn description<N>() -> Description
where
    N: BigNumber + Send + Sync + UnwindSafe + RefUnwindSafe + 'static,
{
    let count = |method: Method, disks: u32| {
        let bytes = disks as usize / 8;
        memory::require(ROOM_PER_BYTE * bytes)?;
        Ok(Count::of(Binary { number: method.count(disks, N::squared), bytes }))
    };
    Description { name: N::NAME, max_disks: Method::Shift.max_disks(), way: Way::AnyMethod(count) }
}

struct Binary<N> {
    number: N,
    bytes: usize,
}

impl<N: BigNumber + Send + Sync + UnwindSafe + RefUnwindSafe + 'static> Number for Binary<N> {
    fn to_decimal(&self) -> Result<String, Error> {
        memory::require(ROOM_PER_BYTE * self.bytes)?;
        Ok(self.number.to_string())
    }
}
