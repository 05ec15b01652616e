//! The Tower of Hanoi by the greedy rule. Reads N, prints the moves.

use std::io::{self, BufWriter, Write};

/// A peg is a number from 1 to 3.
type Peg = usize;
/// Each peg's disks, from the bottom up. Index 0 is not a peg.
type Piles = [Vec<usize>; 4];

fn play(piles: &mut Piles, from: Peg, to: Peg, out: &mut impl Write) {
    let disk = piles[from].pop().unwrap();
    piles[to].push(disk);
    writeln!(out, "{from} {to}").unwrap();
}

/// Picks a gathering move. The top disk of peg `resting` just moved.
fn choose(piles: &Piles, resting: Peg) -> (Peg, Peg) {
    let mut second_choice = (0, 0);
    for from in [1, 2, 3] {
        if from == resting || piles[from].is_empty() {
            continue;
        }
        let disk = *piles[from].last().unwrap();
        for to in [1, 2, 3] {
            if piles[to].is_empty() {
                second_choice = (from, to);
                continue;
            }
            let below = *piles[to].last().unwrap();
            if below > disk && (below - disk) % 2 == 1 {
                return (from, to); // The first choice.
            }
        }
    }
    second_choice
}

fn hanoi(n: usize, start: Peg, spare: Peg, target: Peg, out: &mut impl Write) {
    let mut piles = Piles::default();
    piles[start] = (1..=n).rev().collect();
    for disk in 1..=n {
        // Open: move this disk for the first time.
        let gathering = if disk % 2 == n % 2 { target } else { spare };
        play(&mut piles, start, gathering, out);
        let mut resting = gathering;
        // Gather: bring all the smaller disks onto it.
        while piles[gathering].len() < disk {
            let (from, to) = choose(&piles, resting);
            play(&mut piles, from, to, out);
            resting = to;
        }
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
