//! Baekjoon 1914: print the number of moves, and the moves too if there are at most 20 disks.

use std::io::{self, BufWriter, Write};

fn hanoi(n: u32, from: u8, spare: u8, to: u8, out: &mut impl Write) -> io::Result<()> {
    if n == 0 {
        return Ok(());
    }
    hanoi(n - 1, from, to, spare, out)?;
    writeln!(out, "{from} {to}")?;
    hanoi(n - 1, spare, from, to, out)
}

fn main() -> io::Result<()> {
    let mut line = String::new();
    io::stdin().read_line(&mut line)?;
    let n: u32 = line.trim().parse().expect("the input is one number");

    // `println!` would make a system call for each of a million lines.
    let mut out = BufWriter::new(io::stdout().lock());
    // 100 disks need 100 bits. The count comes from the formula, not from making the moves.
    writeln!(out, "{}", (1_u128 << n) - 1)?;
    if n <= 20 {
        hanoi(n, 1, 2, 3, &mut out)?;
    }
    out.flush()
}
