//! `ibig`. It has no special way to square.

use ibig::UBig;

use super::{Description, library};
use crate::BigNumber;

pub(super) const DESCRIPTION: Description = library::description::<UBig>();

impl BigNumber for UBig {
    const NAME: &str = "ibig";

    #[inline]
    fn squared(&self) -> Self {
        self * self
    }
}
