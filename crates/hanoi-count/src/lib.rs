//! The number of moves, 2^n - 1, in decimal.
//!
//! Each [`Backend`] works in two stages, which the benchmarks time apart:
//! [`compute`](Backend::compute) does the arithmetic, and [`Count::to_decimal`] finds the digits.
//! A big-number library can do the arithmetic by any [`Method`].
//!
//! ```
//! use hanoi_count::{Backend, Method};
//!
//! assert_eq!(hanoi_count::decimal(100)?, "1267650600228229401496703205375");
//! assert_eq!(Backend::Ibig.decimal(64)?, "18446744073709551615");
//! assert_eq!(Backend::DashuInt.compute_by(Method::Doubling, 10)?.to_decimal()?, "1023");
//! # Ok::<(), hanoi_count::Error>(())
//! ```
//!
//! The back ends `num-bigint`, `ibig`, `dashu-int` and `squaring` are each a Cargo feature of that
//! name. All four are on by default.

mod backends;
mod error;
mod memory;
mod method;

pub use backends::Backend;
pub use error::Error;
pub use method::{Arithmetic, Method};

/// The most disks that any back end counts for.
pub const MAX_DISKS: u32 = 200_000_000;

/// 2^`disks` - 1 in decimal, by the fastest back end for that size.
pub fn decimal(disks: u32) -> Result<String, Error> {
    Backend::fastest_for(disks).decimal(disks)
}

/// A count that has been computed, but not yet written out.
pub struct Count(Box<dyn Fn() -> Result<String, Error> + Send + Sync>);

impl Count {
    /// `to_decimal` owns the number, in the back end's own form.
    fn of(to_decimal: impl Fn() -> Result<String, Error> + Send + Sync + 'static) -> Self {
        Self(Box::new(to_decimal))
    }

    /// Its decimal digits. Those from `squaring` are checked first.
    pub fn to_decimal(&self) -> Result<String, Error> {
        (self.0)()
    }
}
