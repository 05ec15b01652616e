//! `ibig`. It has no special way to square.

use ibig::UBig;

use super::{Description, library};

pub(super) const DESCRIPTION: Description =
    library::description("ibig", |method, disks| library::count::<UBig>(method, disks, |n| n * n));
