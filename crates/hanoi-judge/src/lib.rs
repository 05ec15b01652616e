//! Online-judge problems about the Tower of Hanoi: their right answers, and a [`Judge`] that
//! tests a program against them.
//!
//! ```
//! use hanoi_judge::Problem;
//! use hanoi_output::Destination;
//!
//! let mut text = Vec::new();
//! Problem::Cses2165.answer("2\n".as_bytes(), &mut Destination::writer(&mut text))?;
//! assert_eq!(text, b"3\n1 2\n1 3\n2 3\n");
//! # Ok::<(), hanoi_judge::Error>(())
//! ```

mod answers;
mod cases;
mod compiler;
mod diagnosis;
mod difference;
mod environment;
mod error;
mod input;
mod judge;
mod language;
mod limits;
mod platform;
mod problem;
mod program;
mod runner;
mod source;
mod stderr;
mod supervisor;

pub use compiler::CompileError;
pub use diagnosis::Finding;
pub use difference::Difference;
pub use error::Error;
pub use judge::{Judge, Judgement, Verdict};
pub use language::Language;
pub use limits::Limits;
pub use platform::can_confine_writes;
pub use problem::Problem;
pub use program::Program;
pub use runner::{Run, Runner};
pub use supervisor::supervise;
