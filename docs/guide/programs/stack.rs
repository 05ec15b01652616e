//! The Tower of Hanoi with a stack. Reads N, prints the moves.

use std::io::{self, BufWriter, Write};

fn hanoi(n: u32, from: u8, spare: u8, to: u8, out: &mut impl Write) {
    // The job in hand. `mut` allows a variable to change.
    let (mut n, mut from, mut spare, mut to) = (n, from, spare, to);
    let mut stack = Vec::new();
    loop {
        // Go down: push the job, and turn to its first half.
        while n > 0 {
            stack.push((n, from, spare, to));
            (n, spare, to) = (n - 1, to, spare);
        }
        // Stop when no job is waiting.
        if stack.is_empty() {
            return;
        }
        // Pop the top frame, and make its move.
        (n, from, spare, to) = stack.pop().unwrap();
        writeln!(out, "{from} {to}").unwrap();
        // Turn to its second half.
        (n, from, spare) = (n - 1, spare, from);
    }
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
