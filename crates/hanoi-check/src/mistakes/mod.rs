//! Mistaken programs. A mistake is named when its program would print exactly what was read.

mod counts;
pub(crate) mod mistake;
mod recursions;
pub(crate) mod repeats;
pub(crate) mod suspects;
