//! A position, in characters.

use hanoi_core::{Labels, Peg, Position};

/// Wider drawings would wrap on an ordinary terminal.
const MAX_WIDTH: usize = 80;
/// In a list, so many disks are shown at each end of a tall pile.
const LISTED: usize = 6;

/// Draws the position; or, if it is too large for that, lists each peg's disks.
pub fn towers(position: &Position, labels: Labels) -> String {
    let drawn = drawn(position, labels);
    drawn.unwrap_or_else(|| listed(position, labels)).into_iter().map(|line| line + "\n").collect()
}

pub(crate) fn drawn(position: &Position, labels: Labels) -> Option<Vec<String>> {
    let disks = usize::from(position.disks());
    let width = 2 * disks + 1;
    let row = |cell: &dyn Fn(Peg) -> String| {
        let cells: Vec<_> =
            position.pegs().iter().map(|&peg| format!("{:^width$}", cell(peg))).collect();
        cells.join(" ").trim_end().to_owned()
    };
    let level = |height: usize| {
        row(&|peg| match position.pile(peg).get(height) {
            Some(&disk) => format!("{disk:=^wide$}", wide = 2 * usize::from(disk) + 1),
            None => "|".into(),
        })
    };
    ((width + 1) * position.pegs().len() <= MAX_WIDTH).then(|| {
        let base = row(&|peg| format!("{:-^width$}", labels.of(peg)));
        (0..disks).rev().map(level).chain([base]).collect()
    })
}

pub(crate) fn listed(position: &Position, labels: Labels) -> Vec<String> {
    let joined = |disks: &[u16]| disks.iter().map(|disk| format!(" {disk}")).collect::<String>();
    let line = |&peg: &Peg| {
        let pile = position.pile(peg);
        let disks = match pile.len() {
            count if count <= 3 * LISTED => joined(pile),
            count => format!(
                "{} ...{} ({count} disks)",
                joined(&pile[..LISTED]),
                joined(&pile[count - LISTED..])
            ),
        };
        format!("{} |{disks}", labels.of(peg))
    };
    position.pegs().iter().map(line).collect()
}
