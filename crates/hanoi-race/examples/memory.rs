//! How much memory each solver needs. It is a program of its own, since counting slows every allocation.
//!
//! ```sh
//! cargo run --release --example memory
//! ```

use std::hint::black_box;

use hanoi_race::workloads::tower;
use hanoi_race::{Algorithm, Solver};

fn main() {
    println!("solver disks stack_bytes heap_bytes allocations");
    for solver in Algorithm::ALL {
        for disks in [5, 15, 25] {
            // The call stack grows towards lower addresses, and is deepest where a move is made.
            let top = stack_address();
            let mut deepest = top;
            let heap = allocation_counter::measure(|| {
                solver.for_each(tower(disks), |next| {
                    black_box(next);
                    deepest = deepest.min(stack_address());
                });
            });
            println!("{solver} {disks} {} {} {}", top - deepest, heap.bytes_max, heap.count_total);
        }
    }
}

#[inline(never)]
fn stack_address() -> usize {
    let local = 0_u8;
    std::ptr::from_ref(black_box(&local)).addr()
}
