//! A few SVG shapes. Each figure has its own white ground, so it reads on any page.

use html_escape::encode_text;

pub type Point = (f64, f64);

pub const INK: &str = "#1f2430";
pub const FAINT: &str = "#b4bac6";
pub const PAPER: &str = "#ffffff";
pub const BLUE: &str = "#a9d2f3";
pub const ORANGE: &str = "#f9c784";
pub const GREY: &str = "#eceef2";
pub const ACCENT: &str = "#c2410c";

pub struct Canvas {
    svg: String,
}

impl Canvas {
    pub fn new((width, height): Point, title: &str) -> Self {
        let svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width:.0}\" height=\"{height:.0}\" \
             viewBox=\"0 0 {width:.0} {height:.0}\" role=\"img\" font-family=\"sans-serif\" text-anchor=\"middle\">\n\
             <title>{}</title>\n<rect width=\"100%\" height=\"100%\" rx=\"8\" fill=\"{PAPER}\"/>\n",
            encode_text(title)
        );
        Self { svg }
    }

    pub fn rect(&mut self, (x, y): Point, (width, height): Point, fill: &str, stroke: &str) {
        let (left, top) = (x - width / 2.0, y - height / 2.0);
        self.svg += &format!(
            "<rect x=\"{left:.1}\" y=\"{top:.1}\" width=\"{width:.1}\" height=\"{height:.1}\" rx=\"4\" fill=\"{fill}\" stroke=\"{stroke}\"/>\n"
        );
    }

    pub fn line(&mut self, (x1, y1): Point, (x2, y2): Point, colour: &str, width: f64) {
        self.svg += &format!(
            "<path d=\"M{x1:.1} {y1:.1}L{x2:.1} {y2:.1}\" stroke=\"{colour}\" stroke-width=\"{width}\" stroke-linecap=\"round\"/>\n"
        );
    }

    pub fn text(&mut self, (x, y): Point, size: f64, colour: &str, text: &str) {
        let (baseline, text) =
            (y + 0.35 * size, encode_text(&text.replace("->", "→")).into_owned());
        self.svg += &format!(
            "<text x=\"{x:.1}\" y=\"{baseline:.1}\" font-size=\"{size:.1}\" fill=\"{colour}\">{text}</text>\n"
        );
    }

    pub fn finish(self) -> String {
        self.svg + "</svg>\n"
    }
}

/// Odd and even disks differ in colour, which makes the greedy rule visible.
pub fn disk_colour(disk: u16) -> &'static str {
    if disk % 2 == 1 { ORANGE } else { BLUE }
}
