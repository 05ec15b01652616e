//! The Tower of Hanoi by counting in binary. Reads N, prints the moves.

use std::io::{self, BufWriter, Write};

fn hanoi(n: u32, from: u8, spare: u8, to: u8, out: &mut impl Write) {
    // The pegs that stand at places 0, 1 and 2 of the circle.
    let pegs = if n % 2 == 1 { [from, spare, to] } else { [from, to, spare] };
    let end: u64 = 1 << n; // 2 to the power n
    for k in 1..end {
        let leaves = (k & (k - 1)) % 3; // (k - low) mod 3
        let reaches = ((k | (k - 1)) + 1) % 3; // (k + low) mod 3
        let (from, to) = (pegs[leaves as usize], pegs[reaches as usize]);
        writeln!(out, "{from} {to}").unwrap();
    }
}

fn main() {
    let mut line = String::new();
    io::stdin().read_line(&mut line).unwrap();
    let n = line.trim().parse().expect("the input is one number");
    assert!(n < 64, "2 to the power n must fit in 64 bits");

    // The buffer collects many lines, and sends them out together.
    let mut out = BufWriter::new(io::stdout().lock());
    hanoi(n, 1, 2, 3, &mut out);
    out.flush().unwrap();
}
