//! How lines are told apart: by shape and dashes, with colour only as a help.

use plotters::element::DashedPathElement;
use plotters::prelude::*;

use super::{Canvas, Drawn, INK};

/// The first six are from Okabe and Ito's palette for colour-blind readers.
const COLOURS: [RGBColor; 10] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(230, 159, 0),
    RGBColor(86, 180, 233),
    RGBColor(136, 84, 208),
    RGBColor(128, 128, 128),
    RGBColor(140, 160, 0),
    RGBColor(200, 16, 64),
];

/// The corners of a square, a triangle, a diamond, and so on.
const SHAPES: [&[(i32, i32)]; 7] = [
    &[(-3, -3), (3, -3), (3, 3), (-3, 3)],
    &[(0, -5), (4, 3), (-4, 3)],
    &[(0, -5), (4, 0), (0, 5), (-4, 0)],
    &[(0, 5), (4, -3), (-4, -3)],
    &[(-4, -4), (4, -4), (-4, 4), (4, 4)],
    &[(5, 0), (-3, 4), (-3, -4)],
    &[(-5, 0), (3, 4), (3, -4)],
];

/// How a line is drawn. Its number decides its colour, and the shape of its marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// Unbroken, with filled marks.
    Solid(usize),
    /// Dashed, with hollow marks.
    Dashed(usize),
    /// Dotted, with no marks: a reference, and no entrant.
    Dotted,
}

/// Past the palette, each hue is the golden angle on from the one before, so that none comes twice.
pub(super) fn colour(number: usize) -> RGBColor {
    let (red, green, blue) = HSLColor((number as f64 * 0.381_966).fract(), 0.5, 0.5).rgb();
    COLOURS.get(number).copied().unwrap_or(RGBColor(red, green, blue))
}

impl Stroke {
    pub(super) fn draw_line(self, canvas: &Canvas, points: Vec<(i32, i32)>) -> Drawn {
        let pen = |number| colour(number).stroke_width(2);
        match self {
            Self::Solid(number) => canvas.draw(&PathElement::new(points, pen(number))),
            Self::Dashed(number) => canvas.draw(&DashedPathElement::new(points, 6, 4, pen(number))),
            Self::Dotted => canvas.draw(&DashedPathElement::new(points, 2, 3, INK.stroke_width(2))),
        }
    }

    pub(super) fn draw_mark(self, canvas: &Canvas, (x, y): (i32, i32)) -> Drawn {
        let (number, inside) = match self {
            Self::Solid(number) => (number, colour(number)),
            Self::Dashed(number) => (number, WHITE),
            Self::Dotted => return Ok(()),
        };
        let shape = SHAPES[number % SHAPES.len()];
        let outline: Vec<_> =
            shape.iter().chain(&shape[..1]).map(|(dx, dy)| (x + dx, y + dy)).collect();
        canvas.draw(&Polygon::new(outline.clone(), inside))?;
        canvas.draw(&PathElement::new(outline, colour(number)))
    }
}
