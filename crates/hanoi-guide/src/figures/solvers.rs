//! The stack, the ruler and the blocks, each drawn as its solver runs.

use std::convert::Infallible;

use hanoi_core::{Peg, Solver, Tower};
use hanoi_draw::canvas::{ACCENT, BLUE, Canvas, FAINT, GREY, INK, ORANGE, disk_colour};
use hanoi_output::Block;
use hanoi_solvers::Algorithm;

pub(super) fn stack() -> anyhow::Result<String> {
    let mut canvas = Canvas::new((700.0, 210.0), "The stack before each move of three disks");
    canvas.text(
        (350.0, 22.0),
        14.0,
        INK,
        "A frame is (n, from, spare, to). The top one, in colour, makes the move.",
    );
    let mut moves = hanoi_stack::Moves::new(Tower::new(3, Peg::A, Peg::C)?);
    for step in 1.. {
        let (x, frames) = (f64::from(step) * 96.0 - 34.0, moves.waiting().to_vec());
        let Some(made) = moves.next() else { break };
        for (level, frame) in frames.iter().enumerate() {
            let centre = (x, 134.0 - 32.0 * level as f64);
            let fill = if level + 1 == frames.len() { disk_colour(frame.n) } else { GREY };
            let [from, spare, to] = [frame.from, frame.spare, frame.to].map(Peg::letter);
            canvas.rect(centre, (84.0, 28.0), fill, INK);
            canvas.text(centre, 14.0, INK, &format!("{}, {from}, {spare}, {to}", frame.n));
        }
        canvas.text((x, 168.0), 13.0, INK, &format!("move {step}"));
        canvas.text(
            (x, 188.0),
            14.0,
            ACCENT,
            &format!("{} -> {}", made.from.letter(), made.to.letter()),
        );
    }
    Ok(canvas.finish())
}

pub(super) fn ruler() -> anyhow::Result<String> {
    let mut canvas =
        Canvas::new((740.0, 230.0), "The disk of each move forms the marks of a ruler");
    for (y, name) in [(134.0, "disk"), (166.0, "k"), (188.0, "binary"), (210.0, "Gray")] {
        canvas.text((32.0, y), 13.0, INK, name);
    }
    let mut gray = 0;
    for (k, made) in (1_u32..).zip(Algorithm::Bits.to_vec(Tower::new(4, Peg::A, Peg::C)?)?) {
        let (x, height) = (44.0 + 44.0 * f64::from(k), 32.0 * f64::from(made.disk));
        gray ^= 1 << (made.disk - 1);
        canvas.rect((x, 148.0 - height / 2.0), (24.0, height), disk_colour(made.disk), INK);
        canvas.text((x, 134.0), 14.0, INK, &made.disk.to_string());
        for (y, text) in
            [(166.0, k.to_string()), (188.0, format!("{k:04b}")), (210.0, format!("{gray:04b}"))]
        {
            canvas.text((x, y), 13.0, INK, &text);
        }
    }
    Ok(canvas.finish())
}

/// The same blocks as `hanoi trace 6 --solver blocks`, with the same numbers for their texts.
pub(super) fn blocks() -> anyhow::Result<String> {
    let mut canvas = Canvas::new((740.0, 250.0), "Six disks, cut into towers of two");
    let key = "Six disks, cut into towers of two. Each thin bar is one move of a larger disk.";
    canvas.text((370.0, 22.0), 14.0, INK, key);
    let (mut texts, mut drawn) = (Vec::new(), 0);
    let Ok(()) = Block::whole(Tower::new(6, Peg::A, Peg::C)?).cut(2, &mut |block| {
        let [from, _, to] = block.tower.pegs();
        let text = (from, to, block.then.map(|single| (single.from, single.to)));
        if !texts.contains(&text) {
            texts.push(text);
        }
        let number = 1 + texts.iter().take_while(|&&earlier| earlier != text).count();
        let (x, y) = (46.0 + 89.0 * f64::from(drawn % 8), 88.0 + 100.0 * f64::from(drawn / 8));
        canvas.text((x + 6.0, y - 34.0), 13.0, INK, &format!("text {number}"));
        canvas.rect((x, y), (68.0, 44.0), [ORANGE, BLUE, GREY][from.index()], INK);
        canvas.text((x, y), 15.0, INK, &format!("{} -> {}", from.letter(), to.letter()));
        if let Some(single) = block.then {
            let pegs = format!("{} -> {}", single.from.letter(), single.to.letter());
            canvas.rect((x + 39.0, y), (8.0, 44.0), FAINT, INK);
            canvas.text((x + 39.0, y + 34.0), 12.0, INK, &pegs);
        }
        drawn += 1;
        Ok::<_, Infallible>(())
    });
    Ok(canvas.finish())
}
