//! What stands in the way of an answer or a verdict.

/// Why there is no answer, or no verdict.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The input stops before something that the problem needs.
    #[error("the input ends before {0}")]
    Missing(&'static str),
    /// A line does not contain what the problem says.
    #[error("line {line} of the input: {reason}")]
    BadLine {
        /// The line, counted from 1.
        line: usize,
        /// What is wrong with it.
        reason: String,
    },
    /// The input could not be read.
    #[error("cannot read the input: {0}")]
    Read(std::io::Error),
    /// The program could not be started or watched.
    #[error("cannot run `{program}`: {reason}")]
    Run {
        /// The program's name, escaped.
        program: String,
        /// What the system said.
        reason: String,
    },
    /// The count could not be computed.
    #[error(transparent)]
    Count(#[from] hanoi_count::Error),
    /// The puzzle could not be set up.
    #[error(transparent)]
    Puzzle(#[from] hanoi_core::Error),
    /// The move or position could not be found.
    #[error(transparent)]
    Plan(#[from] hanoi_plan::Error),
    /// The answer could not be written.
    #[error(transparent)]
    Write(#[from] hanoi_output::Error),
    /// The source file could not be read.
    #[error("cannot read {path}: {reason}")]
    Source {
        /// The file, escaped.
        path: String,
        /// What the system said.
        reason: std::io::Error,
    },
    /// The compiler or interpreter could not be started.
    #[error("{path} needs `{compiler}`, which cannot be run: {reason}")]
    Compiler {
        /// The source file, escaped.
        path: String,
        /// The compiler's name.
        compiler: String,
        /// What the system said.
        reason: String,
    },
    /// The compiler was stopped.
    #[error("the build of {path} timed out after {seconds} s")]
    BuildTimeout {
        /// The source file, escaped.
        path: String,
        /// The limit.
        seconds: u64,
    },
    /// No file could be made in the folder for temporary files.
    #[error("cannot use the temporary folder {folder}: {reason}; set {} to another", if cfg!(windows) { "TMP" } else { "TMPDIR" })]
    Temporary {
        /// The folder, escaped.
        folder: String,
        /// What went wrong.
        reason: std::io::ErrorKind,
    },
}

impl Error {
    #[expect(clippy::needless_pass_by_value, reason = "it is for `map_err`")]
    pub(crate) fn temporary(error: std::io::Error) -> Self {
        let folder = hanoi_core::escaped(&std::env::temp_dir().to_string_lossy());
        Self::Temporary { folder, reason: error.kind() }
    }
}

impl From<std::io::Error> for Error {
    fn from(error: std::io::Error) -> Self {
        Self::Write(error.into())
    }
}
