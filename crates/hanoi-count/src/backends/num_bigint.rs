//! `num-bigint`, from the `num` family. It has no special way to square.

use num_bigint::BigUint;

use super::{Description, library};
use crate::BigNumber;

pub(super) const DESCRIPTION: Description = library::description::<BigUint>();

impl BigNumber for BigUint {
    const NAME: &str = "num-bigint";

    #[inline]
    fn squared(&self) -> Self {
        self * self
    }
}
