//! Playing what was read, and judging it.

mod replay;
pub(crate) mod runs;
pub(crate) mod single;
