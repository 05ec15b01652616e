//! Rows of positions.

use hanoi_core::{Peg, Position, Puzzle, Solver};
use hanoi_draw::positions_svg;
use hanoi_output::Labels;
use hanoi_plan::Plan;
use hanoi_solvers::Algorithm;

/// Plays the moves for as long as they are legal, and draws each position.
fn replayed(
    title: &str,
    mut position: Position,
    moves: Vec<(Peg, Peg)>,
    labels: Labels,
    columns: usize,
) -> String {
    let mut positions = vec![("start".to_owned(), position.clone())];
    for (step, (from, to)) in (1..).zip(moves) {
        let is_legal = position.play(from, to).is_ok();
        let remark = if is_legal { "" } else { " is illegal" };
        positions.push((
            format!("move {step}: {} -> {}{remark}", labels.of(from), labels.of(to)),
            position.clone(),
        ));
        if !is_legal {
            break;
        }
    }
    let borrowed: Vec<_> =
        positions.iter().map(|(caption, position)| (caption.clone(), position)).collect();
    positions_svg(title, &borrowed, labels, columns)
}

/// The program `first_attempt.py`, whose second call is wrong.
pub(super) fn first_attempt() -> anyhow::Result<String> {
    fn moves(n: u16, [start, spare, to]: [Peg; 3]) -> Vec<(Peg, Peg)> {
        match n {
            0 => Vec::new(),
            _ => [
                moves(n - 1, [start, to, spare]),
                vec![(start, to)],
                moves(n - 1, [spare, to, start]),
            ]
            .concat(),
        }
    }
    let start = Puzzle::new(3, Peg::A, Peg::C)?.start();
    Ok(replayed("The first attempt, replayed", start, moves(3, Peg::THREE), Labels::FromOne, 3))
}

pub(super) fn pegs_of(plan: Plan) -> Vec<(Peg, Peg)> {
    let mut moves = Vec::new();
    let Ok(()) = Algorithm::Recursive.solve_steps(plan, &mut moves);
    moves.into_iter().map(|made| (made.from, made.to)).collect()
}

pub(super) fn four_pegs() -> anyhow::Result<String> {
    let puzzle = Puzzle::with_pegs(4, 4, Peg::A, Peg::D)?;
    Ok(replayed(
        "Four disks on four pegs",
        puzzle.start(),
        pegs_of(Plan::solve(puzzle)?),
        Labels::Letters,
        2,
    ))
}
