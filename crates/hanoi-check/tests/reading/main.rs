//! The reader takes what programs really print, and never guesses.

mod counts;
mod doubts;
mod encodings;
mod flags;
mod mistakes;
mod names;
mod notations;
mod other_lines;
mod printing;
mod properties;
mod runs;
