//! The pegs in a circle, and the way that each of three disks goes round it.

use hanoi_core::Peg;
use hanoi_draw::canvas::{ACCENT, Canvas, INK, Point, disk_colour};

const RADIUS: f64 = 80.0;
/// Angles are in degrees, clockwise from the top.
const BETWEEN_PEGS: f64 = 120.0;
const CLOCKWISE: f64 = 1.0;
const ANTICLOCKWISE: f64 = -1.0;

pub(super) fn draw() -> String {
    let mut canvas = Canvas::new((440.0, 256.0), "Each disk keeps one direction round the pegs");
    let circles = [
        (112.0, 1, ANTICLOCKWISE, "Disks 1 and 3 go anticlockwise", "A -> C -> B -> A"),
        (328.0, 2, CLOCKWISE, "Disk 2 goes clockwise", "A -> B -> C -> A"),
    ];
    for (x, disk, direction, heading, route) in circles {
        let centre = (x, 142.0);
        canvas.text((x, 20.0), 13.0, INK, heading);
        canvas.text((x, 240.0), 15.0, INK, route);
        for peg in Peg::THREE {
            let angle = BETWEEN_PEGS * peg.index() as f64;
            let (x, y) = point_at(centre, RADIUS, angle);
            canvas.rect((x, y), (58.0, 42.0), disk_colour(disk), INK);
            canvas.text((x, y - 9.0), 17.0, INK, &peg.letter().to_string());
            canvas.text((x, y + 11.0), 13.0, INK, &format!("place {}", peg.index()));
            draw_arrow(&mut canvas, centre, angle, direction);
        }
    }
    canvas.finish()
}

fn point_at((x, y): Point, radius: f64, angle: f64) -> Point {
    let (sine, cosine) = angle.to_radians().sin_cos();
    (x + radius * sine, y - radius * cosine)
}

/// An arc from the peg at `angle` to its neighbour, which stops short of both their boxes.
fn draw_arrow(canvas: &mut Canvas, centre: Point, angle: f64, direction: f64) {
    let along = |degrees: i32, radius: f64| {
        point_at(centre, radius, angle + direction * f64::from(degrees))
    };
    let (tail, tip, piece) = (30, 90, 6);
    for degrees in (tail..tip).step_by(piece as usize) {
        canvas.line(along(degrees, RADIUS), along(degrees + piece, RADIUS), ACCENT, 2.5);
    }
    for barb in [RADIUS - 6.0, RADIUS + 6.0] {
        canvas.line(along(tip, RADIUS), along(tip - 7, barb), ACCENT, 2.5);
    }
}
