//! Rows of positions.

use hanoi_core::{Peg, Puzzle, Solver, Tower};
use hanoi_draw::canvas::{ACCENT, Canvas, FAINT, GREY, INK, PAPER};
use hanoi_output::Labels;
use hanoi_plan::Plan;
use hanoi_solvers::Algorithm;

pub(super) fn arrow((from, to): (Peg, Peg), labels: Labels) -> String {
    format!("{} -> {}", labels.of(from), labels.of(to))
}

/// The moves of the program `first_attempt.py`, whose second call is wrong.
fn attempted_moves(n: u16, [start, spare, to]: [Peg; 3]) -> Vec<(Peg, Peg)> {
    if n == 0 {
        return Vec::new();
    }
    let before = attempted_moves(n - 1, [start, to, spare]);
    let after = attempted_moves(n - 1, [spare, to, start]);
    [before, vec![(start, to)], after].concat()
}

/// Marks the first move that leaves the shortest solution, and stops at the first illegal one.
pub(super) fn first_attempt() -> anyhow::Result<String> {
    const LABELS: Labels = Labels::FromOne;
    let centre =
        |step: u32| (106.0 + 204.0 * f64::from(step % 2), 68.0 + 148.0 * f64::from(step / 2));
    let puzzle = Puzzle::new(3, Peg::A, Peg::C)?;
    let moves = attempted_moves(3, Peg::THREE).into_iter().zip(pegs_of(Plan::solve(puzzle)?));

    let mut canvas = Canvas::new((416.0, 456.0), "The first attempt, replayed");
    let (mut position, mut has_strayed) = (puzzle.start(), false);
    canvas.position(centre(0), "start", &position, LABELS);
    for (step, (made, right)) in (1..).zip(moves) {
        let is_legal = position.play(made.0, made.1).is_ok();
        let remark = if !is_legal {
            Some("illegal: cannot be made".to_owned())
        } else if made != right && !has_strayed {
            Some(format!("wrong: should be {}", arrow(right, LABELS)))
        } else {
            None
        };
        has_strayed |= made != right;
        let (x, y) = centre(step);
        if let Some(remark) = remark {
            canvas.rect((x, y + 11.0), (194.0, 138.0), PAPER, ACCENT);
            canvas.text((x, y + 64.0), 14.0, ACCENT, &remark);
        }
        let caption = format!("move {step}: {}", arrow(made, LABELS));
        canvas.position((x, y), &caption, &position, LABELS);
        if !is_legal {
            break;
        }
    }
    Ok(canvas.finish())
}

pub(super) fn pegs_of(plan: Plan) -> Vec<(Peg, Peg)> {
    let mut moves = Vec::new();
    let Ok(()) = Algorithm::Recursive.solve_steps(plan, &mut moves);
    moves.into_iter().map(|made| (made.from, made.to)).collect()
}

/// Parks two disks, so that each phase is a row of three moves.
pub(super) fn four_pegs() -> anyhow::Result<String> {
    use Peg::{A, B, C, D};
    let phases = [
        ("Phase 1: park disks 1 and 2 on B", Tower::of_disks(1, 2, [A, C, B])?),
        ("Phase 2: move disks 3 and 4 to D, without B", Tower::of_disks(3, 2, [A, C, D])?),
        ("Phase 3: bring disks 1 and 2 from B to D", Tower::of_disks(1, 2, [B, A, D])?),
    ];
    let mut canvas = Canvas::new((400.0, 616.0), "Four disks on four pegs, in three phases");
    let mut position = Puzzle::with_pegs(4, 4, A, D)?.start();
    canvas.position((200.0, 68.0), "start", &position, Labels::Letters);
    for (row, (heading, tower)) in (0..).zip(phases) {
        let (y, mut moves) = (208.0 + 162.0 * f64::from(row), Vec::new());
        for made in Algorithm::Recursive.to_vec(tower)? {
            position.play(made.from, made.to)?;
            moves.push(arrow((made.from, made.to), Labels::Letters));
        }
        canvas.rect((200.0, y), (384.0, 154.0), GREY, FAINT);
        canvas.text((200.0, y - 58.0), 15.0, INK, heading);
        let caption = format!("after {}", moves.join(", "));
        canvas.position((200.0, y + 14.0), &caption, &position, Labels::Letters);
    }
    Ok(canvas.finish())
}
