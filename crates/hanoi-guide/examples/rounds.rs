//! Races the same two functions in rounds, beside the project's four solvers.

use hanoi_race::{Move, Peg, Race};

fn converted((disk, from, to): timing::Move) -> Move {
    Move { disk, from: Peg::THREE[from], to: Peg::THREE[to] }
}

fn main() -> Result<(), hanoi_race::Error> {
    let race = Race::new(15)
        .with_moves("my recursion", |n| timing::recursive(n).into_iter().map(converted))
        .with_moves("my bits", |n| timing::bits(n).into_iter().map(converted));
    println!("{}", race.without_printing().run()?);
    Ok(())
}
