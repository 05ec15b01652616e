//! Two ways to list the moves from peg 0 to peg 2.

/// The disk, the peg that it leaves, and the peg that it reaches.
pub type Move = (u16, usize, usize);

/// The recursion of chapter 2.
pub fn recursive(disks: u16) -> Vec<Move> {
    let mut moves = Vec::with_capacity(1 << disks);
    hanoi(disks, 0, 1, 2, &mut moves);
    moves
}

fn hanoi(n: u16, from: usize, spare: usize, to: usize, moves: &mut Vec<Move>) {
    if n > 0 {
        hanoi(n - 1, from, to, spare, moves);
        moves.push((n, from, to));
        hanoi(n - 1, spare, from, to, moves);
    }
}

/// The bit formula of chapter 4.
pub fn bits(disks: u16) -> Vec<Move> {
    let mut moves = Vec::with_capacity(1 << disks);
    let pegs = if disks % 2 == 1 { [0, 1, 2] } else { [0, 2, 1] };
    for k in 1..1_usize << disks {
        let disk = k.trailing_zeros() as u16 + 1;
        moves.push((disk, pegs[(k & (k - 1)) % 3], pegs[((k | (k - 1)) + 1) % 3]));
    }
    moves
}
