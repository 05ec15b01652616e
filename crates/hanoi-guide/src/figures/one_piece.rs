//! The three steps of the recursion, with the smaller tower drawn as one piece.

use hanoi_core::Peg;
use hanoi_draw::canvas::{ACCENT, BLUE, Canvas, FAINT, INK, ORANGE, Point};

const PEG_SPACING: f64 = 64.0;
const DISK_HEIGHT: f64 = 20.0;
const TOWER_HEIGHT: f64 = 42.0;

/// Where the two pieces stand.
#[derive(Clone, Copy)]
struct Scene {
    tower: Peg,
    disk: Peg,
}

/// Each step lies between one scene and the next.
const SCENES: [Scene; 4] = [
    Scene { tower: Peg::A, disk: Peg::A },
    Scene { tower: Peg::B, disk: Peg::A },
    Scene { tower: Peg::B, disk: Peg::C },
    Scene { tower: Peg::C, disk: Peg::C },
];

/// Each step's heading, and the roles of A, B and C in the call that carries it out.
const STEPS: [(&str, [&str; 3]); 3] = [
    ("1. The first call moves the smaller tower out of the way", ["from", "to", "spare"]),
    ("2. The call for n disks moves disk n itself", ["from", "spare", "to"]),
    ("3. The second call moves the smaller tower onto disk n", ["spare", "from", "to"]),
];

pub(super) fn draw() -> String {
    let mut canvas = Canvas::new((440.0, 510.0), "The smaller tower moves as one piece");
    for (row, (heading, roles)) in STEPS.into_iter().enumerate() {
        let top = 168.0 * row as f64;
        let floor = top + 120.0;
        canvas.text((220.0, top + 24.0), 14.0, INK, heading);
        draw_scene(&mut canvas, (42.0, floor), SCENES[row], roles);
        canvas.text((220.0, floor - 36.0), 24.0, INK, "->");
        draw_scene(&mut canvas, (270.0, floor), SCENES[row + 1], roles);
    }
    canvas.finish()
}

/// The point is the foot of peg A.
fn draw_scene(canvas: &mut Canvas, (left, floor): Point, scene: Scene, roles: [&str; 3]) {
    let x_of = |peg: Peg| left + PEG_SPACING * peg.index() as f64;
    canvas.line((left - 32.0, floor), (x_of(Peg::C) + 32.0, floor), FAINT, 3.0);
    for (peg, role) in Peg::THREE.into_iter().zip(roles) {
        let x = x_of(peg);
        canvas.line((x, floor), (x, floor - 72.0), FAINT, 4.0);
        canvas.text((x, floor + 14.0), 14.0, INK, &peg.letter().to_string());
        canvas.text((x, floor + 32.0), 15.0, ACCENT, role);
    }

    let disk = (x_of(scene.disk), floor - DISK_HEIGHT / 2.0);
    canvas.rect(disk, (62.0, DISK_HEIGHT), ORANGE, INK);
    canvas.text(disk, 14.0, INK, "disk n");

    let lift = if scene.tower == scene.disk { DISK_HEIGHT } else { 0.0 };
    let (x, y) = (x_of(scene.tower), floor - lift - TOWER_HEIGHT / 2.0);
    canvas.rect((x, y), (46.0, TOWER_HEIGHT), BLUE, INK);
    canvas.text((x, y - 9.0), 14.0, INK, "n - 1");
    canvas.text((x, y + 8.0), 14.0, INK, "disks");
}
