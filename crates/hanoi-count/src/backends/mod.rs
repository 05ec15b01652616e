//! The list of back ends. Each is one file here, with a `DESCRIPTION`, and one entry below.

#[cfg(feature = "dashu-int")]
mod dashu_int;
mod digits;
#[cfg(feature = "ibig")]
mod ibig;
mod library;
mod native;
#[cfg(feature = "num-bigint")]
mod num_bigint;
#[cfg(feature = "squaring")]
mod squaring;

use crate::{Count, Error, Method};

hanoi_core::catalogue! {
    /// A way to compute the count.
    pub enum Backend, called "back end", described by Description {
        /// The machine's widest integer.
        U128 => native::DESCRIPTION,
        /// An array of decimal digits, doubled and incremented once for each disk.
        Digits => digits::DESCRIPTION,
        /// The `num-bigint` crate.
        #[cfg(feature = "num-bigint")]
        NumBigint => num_bigint::DESCRIPTION,
        /// The `ibig` crate.
        #[cfg(feature = "ibig")]
        Ibig => ibig::DESCRIPTION,
        /// Repeated squaring in a decimal base, made for this one job. It uses rayon's threads.
        #[cfg(feature = "squaring")]
        Squaring => squaring::DESCRIPTION,
        /// The `dashu-int` crate.
        #[cfg(feature = "dashu-int")]
        DashuInt => dashu_int::DESCRIPTION,
    }
}

/// Who to ask for up to so many disks, by crossovers measured on one x86-64 machine. The first
/// that fits wins, so those after `squaring` serve only a build without it.
const QUICKEST: &[(Backend, u32)] = &[
    (Backend::U128, u128::BITS),
    #[cfg(feature = "num-bigint")]
    (Backend::NumBigint, 2000),
    #[cfg(feature = "dashu-int")]
    (Backend::DashuInt, 10_000),
    #[cfg(feature = "squaring")]
    (Backend::Squaring, u32::MAX),
    #[cfg(feature = "dashu-int")]
    (Backend::DashuInt, u32::MAX),
    #[cfg(feature = "ibig")]
    (Backend::Ibig, u32::MAX),
    #[cfg(feature = "num-bigint")]
    (Backend::NumBigint, u32::MAX),
];

pub(crate) struct Description {
    name: &'static str,
    max_disks: u32,
    way: Way,
}

enum Way {
    ItsOwn(fn(u32) -> Result<Count, Error>),
    AnyMethod(fn(Method, u32) -> Result<Count, Error>),
}

impl Backend {
    /// The quickest one for this many disks.
    pub fn fastest_for(disks: u32) -> Self {
        QUICKEST.iter().find(|&&(_, most)| disks <= most).map_or(Self::Digits, |entry| entry.0)
    }

    /// The most disks it takes. The slow ones stop before a run would take a minute.
    pub const fn max_disks(self) -> u32 {
        self.description().max_disks
    }

    /// Whether it is a general big-number library, and so takes a [`Method`].
    pub const fn is_library(self) -> bool {
        matches!(self.description().way, Way::AnyMethod(_))
    }

    /// 2^`disks` - 1, in the back end's own form. A library uses [`Method::Shift`].
    pub fn compute(self, disks: u32) -> Result<Count, Error> {
        if disks > self.max_disks() {
            return Err(Error::TooManyDisks { backend: self, disks });
        }
        match self.description().way {
            Way::ItsOwn(count) => count(disks),
            Way::AnyMethod(count) => count(Method::Shift, disks),
        }
    }

    /// Computes the count by a chosen method. Only a library has a choice.
    pub fn compute_by(self, method: Method, disks: u32) -> Result<Count, Error> {
        let Way::AnyMethod(count) = self.description().way else {
            return Err(Error::TakesNoMethod(self));
        };
        if disks > method.max_disks() {
            return Err(Error::TooManyDisksForMethod { method, disks });
        }
        count(method, disks)
    }

    /// Both stages at once.
    pub fn decimal(self, disks: u32) -> Result<String, Error> {
        self.compute(disks)?.to_decimal()
    }
}
