//! How much memory each solver needs. The benchmarks read this table.
//!
//! ```sh
//! cargo run --release --example memory
//! ```

use hanoi_race::{Algorithm, Memory};

fn main() {
    println!("solver disks stack_bytes heap_bytes allocations");
    for solver in Algorithm::ALL {
        for disks in [5, 15, 25] {
            let Memory { stack_bytes, heap_bytes, allocations, .. } = Memory::of(solver, disks);
            println!("{solver} {disks} {stack_bytes} {heap_bytes} {allocations}");
        }
    }
}
