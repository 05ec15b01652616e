//! The big-number libraries. Each is called directly, since at 100 disks any wrapper would show.

use std::fmt::Display;
use std::ops::Sub;
use std::str::FromStr;

use hanoi_count::{Arithmetic, Method};

use crate::stage::exponent_of_three;

/// A library's unsigned integer.
pub trait Library: Arithmetic + Sub<Output = Self> + Clone + Display + FromStr + 'static {
    /// The name of its crate.
    const NAME: &str;

    /// The library's best way to square.
    fn squared(&self) -> Self;
}

macro_rules! library {
    ($number:ty, $name:literal, $square:expr) => {
        impl Library for $number {
            const NAME: &str = $name;

            fn squared(&self) -> Self {
                $square(self)
            }
        }
    };
}

library!(num_bigint::BigUint, "num-bigint", |n: &num_bigint::BigUint| n * n);
library!(ibig::UBig, "ibig", |n: &ibig::UBig| n * n);
library!(dashu_int::UBig, "dashu-int", dashu_int::UBig::sqr);
#[cfg(feature = "peers")]
library!(malachite::Natural, "malachite", malachite::base::num::arithmetic::traits::Square::square);

/// 2^n - 1.
#[inline]
pub fn count<N: Library>(method: Method, n: u32) -> N {
    method.count(n, N::squared)
}

/// A number of n/2 bits in no pattern.
pub fn patternless<N: Library>(n: u32) -> N {
    three_to_the(exponent_of_three(n))
}

fn three_to_the<N: Library>(exponent: u32) -> N {
    if exponent == 0 {
        return N::from(1);
    }
    let power = three_to_the::<N>(exponent / 2).squared();
    if exponent % 2 == 1 { (power.clone() << 1) + power } else { power }
}

/// The version of the crate that this executable was built with.
pub(crate) fn locked_version(name: &str) -> Option<String> {
    let mut lines = include_str!("../../Cargo.lock").lines();
    lines.find(|&line| line == format!("name = \"{name}\""))?;
    lines.next()?.split('"').nth(1).map(Into::into)
}
