use crate::{Backend, Method};

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The back end does not go this far.
    #[error("the {} back end counts at most {} disks, not {disks}", backend.name(), backend.max_disks())]
    TooManyDisks {
        /// The back end asked.
        backend: Backend,
        /// The number asked for.
        disks: u32,
    },
    /// The result failed one of its own checks.
    #[error("the count failed its own check, so it is withheld: suspect faulty memory, or a bug")]
    CheckFailed,
    /// The method does not go this far.
    #[error("the {} method counts at most {} disks, not {disks}", method.name(), method.max_disks())]
    TooManyDisksForMethod {
        /// The method asked for.
        method: Method,
        /// The number asked for.
        disks: u32,
    },
    /// A method was asked of a back end that is no big-number library.
    #[error("the {} back end has its own way of counting, and takes no method", .0.name())]
    TakesNoMethod(Backend),
    /// The system would not give the memory.
    #[error("there is not enough memory for a count this large")]
    OutOfMemory,
}
