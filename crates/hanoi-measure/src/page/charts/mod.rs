//! The charts. Each is as narrow as a phone, follows a dark theme, and reads without colour.

mod bars;
mod lines;
mod marks;

use hanoi_core::escaped;
use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

pub use bars::Bar;
pub use lines::{Axis, Line, Panel};
pub use marks::Stroke;

const WIDTH: i32 = 400;
const MARGIN: i32 = 10;
const LINE_HEIGHT: i32 = 20;
/// About how wide a letter is. The reader's browser picks the font, so text cannot be measured.
const LETTER_WIDTH: i32 = 8;

const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const GRID: RGBColor = RGBColor(0xE2, 0xE2, 0xE2);

/// plotters writes colours as attributes, so those are what a dark theme selects.
const DARK_THEME: &str = "<style>@media (prefers-color-scheme: dark) { \
    .chart [fill='#FFFFFF'] { fill: #1C1C1C } .chart [fill='#222222'] { fill: #EEEEEE } \
    .chart [stroke='#222222'] { stroke: #EEEEEE } .chart [stroke='#E2E2E2'] { stroke: #444444 } \
    }</style>";

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;
type Drawn = Result<(), DrawingAreaErrorKind<std::io::Error>>;

/// A finished picture.
#[derive(Clone, Debug)]
pub struct Chart {
    name: String,
    pub(crate) title: String,
    svg: String,
}

impl Chart {
    /// `draw` is given the place below the title where its part begins, which is `height` tall.
    fn new(name: &str, title: &str, height: i32, draw: impl Fn(&Canvas, i32) -> Drawn) -> Self {
        let plain_title = escaped(title);
        let title_lines = textwrap::wrap(&plain_title, 50);
        let top = MARGIN + LINE_HEIGHT * title_lines.len() as i32 + MARGIN;
        let mut svg = String::new();
        let mut draw_all = || {
            let size = (WIDTH as u32, (top + height + MARGIN) as u32);
            let canvas = SVGBackend::with_string(&mut svg, size).into_drawing_area();
            canvas.fill(&WHITE)?;
            for (row, line) in (1..).zip(&title_lines) {
                write(&canvas, line, (MARGIN, row * LINE_HEIGHT), HPos::Left)?;
            }
            draw(&canvas, top)?;
            canvas.present()
        };
        draw_all().expect("writing to a string cannot fail");

        let label = html_escape::encode_double_quoted_attribute(&plain_title);
        let svg = svg.replace("</svg>", &format!("{DARK_THEME}\n</svg>")).replacen(
            "<svg ",
            &format!("<svg class=\"chart\" role=\"img\" aria-label=\"{label}\" "),
            1,
        );
        let is_safe = |letter: &char| letter.is_ascii_alphanumeric() || *letter == '-';
        Self { name: name.chars().filter(is_safe).collect(), title: title.into(), svg }
    }

    /// The name of a file for it.
    pub fn file_name(&self) -> String {
        format!("{}.svg", self.name)
    }

    /// What that file contains.
    pub fn svg(&self) -> &str {
        &self.svg
    }
}

fn font() -> TextStyle<'static> {
    ("sans-serif", 17).into_font().color(&INK)
}

/// plotters escapes markup in the text, but not control characters.
fn write(canvas: &Canvas, text: &str, at: (i32, i32), side: HPos) -> Drawn {
    canvas.draw_text(&escaped(text), &font().pos(Pos::new(side, VPos::Center)), at)
}

/// Keeps the end of a long name, since paths differ there.
fn shortened(name: &str, most: usize) -> String {
    match name.chars().count().checked_sub(most) {
        Some(excess @ 1..) => ['…'].into_iter().chain(name.chars().skip(excess + 1)).collect(),
        _ => name.into(),
    }
}
