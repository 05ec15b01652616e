//! What must be known about a source file to build it as a judge does.

pub(crate) mod driver;
pub(crate) mod java;
pub(crate) mod lines;
