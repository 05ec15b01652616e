//! Text and numbers, as people type and save them.

mod decoder;
mod number;
mod quote;

pub use decoder::TextReader;
pub use number::{NumberError, digits_of, whole_number};
pub use quote::{escaped, excerpt};
