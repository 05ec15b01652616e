//! `dashu-int`, which began as a fork of `ibig`.

use dashu_int::UBig;

use super::{Description, library};
use crate::BigNumber;

pub(super) const DESCRIPTION: Description = library::description::<UBig>();

impl BigNumber for UBig {
    const NAME: &str = "dashu-int";

    #[inline]
    fn squared(&self) -> Self {
        self.sqr()
    }
}
