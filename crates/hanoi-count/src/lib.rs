//! The number of moves, 2^n - 1, in decimal.
//!
//! Each [`Backend`] works in two stages, which the benchmarks time apart:
//! [`compute`](Backend::compute) does the arithmetic, and [`Count::to_decimal`] finds the digits.
//!
//! ```
//! use hanoi_count::Backend;
//!
//! assert_eq!(Backend::Ibig.decimal(64)?, "18446744073709551615");
//! assert_eq!(hanoi_count::decimal(100)?, "1267650600228229401496703205375");
//! # Ok::<(), hanoi_count::Error>(())
//! ```

mod digits;
mod ibig;
mod native;
mod num_bigint;
mod squaring;

/// The most disks that any back end counts for.
pub const MAX_DISKS: u32 = 200_000_000;

/// 2^`disks` - 1 in decimal, by the fastest back end for that size.
pub fn decimal(disks: u32) -> Result<String, Error> {
    Backend::fastest_for(disks).decimal(disks)
}

/// A way to compute the count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Backend {
    /// The machine's widest integer.
    U128,
    /// An array of decimal digits, doubled and incremented once for each disk.
    Digits,
    /// The `num-bigint` crate.
    NumBigint,
    /// The `ibig` crate.
    Ibig,
    /// Repeated squaring in a decimal base, made for this one job. It uses rayon's threads.
    Squaring,
}

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The back end does not go this far.
    #[error("the {} back end counts at most {} disks, not {disks}", backend.name(), backend.max_disks())]
    TooManyDisks {
        /// The back end asked.
        backend: Backend,
        /// The number asked for.
        disks: u32,
    },
    /// The result failed one of its own checks.
    #[error("the count failed its own check, so it is withheld: suspect faulty memory, or a bug")]
    CheckFailed,
}

impl Backend {
    /// Every back end.
    pub const ALL: &[Self] =
        &[Self::U128, Self::Digits, Self::NumBigint, Self::Ibig, Self::Squaring];

    /// The quickest one for this many disks, by crossovers measured on one x86-64 machine.
    pub const fn fastest_for(disks: u32) -> Self {
        match disks {
            ..=u128::BITS => Self::U128,
            129..1000 => Self::NumBigint,
            1000..6000 => Self::Ibig,
            6000.. => Self::Squaring,
        }
    }

    /// Its name on the command line.
    pub const fn name(self) -> &'static str {
        match self {
            Self::U128 => "u128",
            Self::Digits => "digits",
            Self::NumBigint => "num-bigint",
            Self::Ibig => "ibig",
            Self::Squaring => "squaring",
        }
    }

    /// The most disks it takes. The slow ones stop before a run would take a minute.
    pub const fn max_disks(self) -> u32 {
        match self {
            Self::U128 => u128::BITS,
            Self::Digits => 1_000_000,
            Self::NumBigint | Self::Ibig => 50_000_000,
            Self::Squaring => MAX_DISKS,
        }
    }

    /// 2^`disks` - 1, in the back end's own form.
    pub fn compute(self, disks: u32) -> Result<Count, Error> {
        if disks > self.max_disks() {
            return Err(Error::TooManyDisks { backend: self, disks });
        }
        Ok(Count(match self {
            Self::U128 => Number::U128(native::count(disks)),
            Self::Digits => Number::Digits(digits::count(disks)),
            Self::NumBigint => Number::NumBigint(num_bigint::count(disks)),
            Self::Ibig => Number::Ibig(ibig::count(disks)),
            Self::Squaring => Number::Squaring(squaring::count(disks)?),
        }))
    }

    /// Both stages at once.
    pub fn decimal(self, disks: u32) -> Result<String, Error> {
        self.compute(disks)?.to_decimal()
    }
}

/// A count that has been computed, but not yet written out.
pub struct Count(Number);

enum Number {
    U128(u128),
    Digits(digits::Digits),
    NumBigint(::num_bigint::BigUint),
    Ibig(::ibig::UBig),
    Squaring(squaring::Squared),
}

impl Count {
    /// Its decimal digits. Those from `squaring` are checked first.
    pub fn to_decimal(&self) -> Result<String, Error> {
        Ok(match &self.0 {
            Number::U128(number) => number.to_string(),
            Number::Digits(number) => number.to_decimal(),
            Number::NumBigint(number) => number.to_string(),
            Number::Ibig(number) => number.to_string(),
            Number::Squaring(number) => number.to_decimal()?,
        })
    }
}
