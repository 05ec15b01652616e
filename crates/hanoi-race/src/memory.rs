//! How much memory a solver needs.

use std::hint::black_box;

use hanoi_core::Solver;
use hanoi_workloads::tower;

/// The memory of one run.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Memory {
    /// The greatest depth of the call stack, with the frames of the code that measures it.
    pub stack_bytes: u64,
    /// The most that it has on the heap at any moment.
    pub heap_bytes: u64,
    /// How often it allocates.
    pub allocations: u64,
}

impl Memory {
    /// Runs the solver once, on at most 64 disks.
    pub fn of(solver: &impl Solver, disks: u16) -> Self {
        // The call stack grows towards lower addresses, and is deepest where a move is made.
        let top = stack_address();
        let mut deepest = top;
        let heap = allocation_counter::measure(|| {
            solver.for_each(tower(disks), |next| {
                black_box(next);
                deepest = deepest.min(stack_address());
            });
        });
        let stack_bytes = (top - deepest) as u64;
        Self { stack_bytes, heap_bytes: heap.bytes_max, allocations: heap.count_total }
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(black_box(&local)).addr()
}

/// Counting would slow every allocation, so it is off while a solver is timed or profiled.
pub(crate) fn without_counting<T>(work: impl FnOnce() -> T) -> T {
    let mut result = None;
    allocation_counter::opt_out(|| result = Some(work()));
    result.expect("the work has run")
}
