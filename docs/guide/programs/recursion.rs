//! The Tower of Hanoi by recursion. Reads N, prints the moves.

use std::io::{self, BufWriter, Write};

/// Moves the top n disks from peg `from` to peg `to`.
fn hanoi(n: u32, from: u8, spare: u8, to: u8, out: &mut impl Write) {
    if n == 0 {
        return; // The base case: there is nothing to move.
    }
    hanoi(n - 1, from, to, spare, out); // Clear the smaller tower away.
    writeln!(out, "{from} {to}").unwrap(); // Move disk n.
    hanoi(n - 1, spare, from, to, out); // Put the smaller tower on disk n.
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n = line.trim().parse().expect("the input is one number");

    // The buffer collects many lines, and sends them out together.
    let mut out = BufWriter::new(io::stdout().lock());
    hanoi(n, 1, 2, 3, &mut out);
    out.flush().unwrap();
}
