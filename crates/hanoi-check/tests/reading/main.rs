//! The reader takes what programs really print, and never guesses in silence.

mod counts;
mod doubts;
mod encodings;
mod names;
mod notations;
mod printing;
mod properties;
mod runs;
