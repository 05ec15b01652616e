//! The real binary, end to end.

mod answer;
mod check;
mod compare;
mod count;
mod docs;
#[cfg(target_os = "linux")]
mod faults;
mod judge;
mod plans;
mod run;
mod show;
mod solve;
mod sources;
mod usage;
