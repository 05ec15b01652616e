//! The reader takes what programs really print, and never guesses in silence.

mod notations;
mod printing;
mod properties;
