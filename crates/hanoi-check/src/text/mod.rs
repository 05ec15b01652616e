//! What can be said of a line before anything is known of the others.

pub(crate) mod count;
pub(crate) mod quantities;
pub(crate) mod tokens;
pub(crate) mod words;
