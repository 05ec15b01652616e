//! The real binary, end to end.

mod answer;
mod compare;
mod docs;
#[cfg(target_os = "linux")]
mod faults;
mod run;
mod show;
mod solve;
mod usage;
