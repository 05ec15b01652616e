//! `num-bigint`, from the `num` family. It has no special way to square.

use num_bigint::BigUint;

use super::{Description, library};

pub(super) const DESCRIPTION: Description = library::description("num-bigint", |method, disks| {
    library::count::<BigUint>(method, disks, |n| n * n)
});
