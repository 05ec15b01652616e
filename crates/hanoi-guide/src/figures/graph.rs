//! Every position of three disks, joined by the legal moves.

use std::collections::HashSet;

use hanoi_core::{Peg, Position, Puzzle};
use hanoi_draw::canvas::{ACCENT, Canvas, FAINT, GREY, INK, ORANGE, Point};
use hanoi_plan::Plan;

use super::positions::pegs_of;

/// The largest disk picks a corner of the triangle, the next a corner of that corner, and so on.
/// Each level is mirrored, so that positions one move apart come to lie side by side.
fn place(position: &Position) -> Point {
    let mut corners = [(0.0, 0.0), (-28.0, 48.0), (28.0, 48.0)];
    let (mut x, mut y) = (220.0, 72.0);
    for (index, peg) in position.places().into_iter().enumerate().rev() {
        let (scale, corner) = (f64::from(1 << index), corners[peg.index()]);
        (x, y) = (x + scale * corner.0, y + scale * corner.1);
        corners.swap((peg.index() + 1) % 3, (peg.index() + 2) % 3);
    }
    (x, y)
}

fn neighbours(position: &Position) -> impl Iterator<Item = Position> {
    let moves = Peg::THREE.into_iter().flat_map(|from| Peg::THREE.map(|to| (from, to)));
    moves.filter_map(|(from, to)| {
        let mut next = position.clone();
        next.play(from, to).ok().map(|_| next)
    })
}

pub(super) fn draw() -> anyhow::Result<String> {
    let mut all = vec![Puzzle::new(3, Peg::A, Peg::C)?.start()];
    let mut seen: HashSet<_> = all.iter().cloned().collect();
    let mut visited = 0;
    while let Some(position) = all.get(visited).cloned() {
        all.extend(neighbours(&position).filter(|next| seen.insert(next.clone())));
        visited += 1;
    }

    let mut canvas = Canvas::new((440.0, 430.0), "The 27 positions of three disks");
    canvas.text((220.0, 18.0), 14.0, INK, "Each line is a move.");
    canvas.text((220.0, 38.0), 14.0, INK, "The bold path is the shortest from 3/2,1/ to 2,1/3/.");
    for position in &all {
        neighbours(position)
            .for_each(|next| canvas.line(place(position), place(&next), FAINT, 2.0));
    }
    let mut path: Vec<Position> = vec!["3/2,1/".parse()?];
    for (from, to) in pegs_of(Plan::between(&path[0], &"2,1/3/".parse()?)?) {
        let mut next = path[path.len() - 1].clone();
        let before = place(&next);
        next.play(from, to)?;
        canvas.line(before, place(&next), ACCENT, 6.0);
        path.push(next);
    }
    for position in &all {
        let fill = if path.contains(position) { ORANGE } else { GREY };
        canvas.rect(place(position), (45.0, 24.0), fill, INK);
        canvas.text(place(position), 13.0, INK, &position.to_string());
    }
    Ok(canvas.finish())
}
