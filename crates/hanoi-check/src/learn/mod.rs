//! Finding, from the opening lines, how the moves are written.

pub(crate) mod choice;
mod columns;
pub(crate) mod naming;
mod opening;
mod phrases;
mod roles;
mod samples;
mod statement;
mod team;
