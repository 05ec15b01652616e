//! `dashu-int`, which began as a fork of `ibig`.

use dashu_int::UBig;

use super::{Description, library};

pub(super) const DESCRIPTION: Description =
    library::description("dashu-int", |method, disks| library::count(method, disks, UBig::sqr));
