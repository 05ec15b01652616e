//! The guide's pictures. So that a phone can show their labels, none is over 440 px wide.
//! `circle.svg`, `limits.svg` and `one-piece.svg` run no solver, so edit those files themselves.

mod graph;
mod positions;
mod solvers;

use hanoi_draw::Recording;
use hanoi_output::Labels;

pub(crate) fn all() -> anyhow::Result<Vec<(&'static str, String)>> {
    let (three, four) = (Recording::new(3, Labels::Letters)?, Recording::new(4, Labels::Letters)?);
    Ok(vec![
        ("three-disks.svg", three.strip_svg()?),
        ("call-tree.svg", three.tree_svg()?),
        ("stack.svg", solvers::stack()?),
        ("ruler.svg", solvers::ruler()?),
        ("tie.svg", four.step_svg(9)?),
        ("first-attempt.svg", positions::first_attempt()?),
        ("graph.svg", graph::draw()?),
        ("four-pegs.svg", positions::four_pegs()?),
        ("player.html", four.html()),
    ])
}
