//! Positions and the call tree, as SVG.

use std::ops::Range;

use hanoi_core::{Labels, Position};

use crate::calls::Call;
use crate::canvas::{ACCENT, Canvas, FAINT, INK, Point, disk_colour};
use crate::{Error, Recording, check_legible};

const MAX_STRIP_DISKS: u16 = 5;
const MAX_TREE_DISKS: u16 = 5;
const MARGIN: f64 = 14.0;
const STRIP_UNIT: f64 = 15.0;

impl Canvas {
    /// Draws one captioned position around `centre`, at the size that it has in a strip.
    pub fn position(&mut self, centre: Point, caption: &str, position: &Position, labels: Labels) {
        let board = Board::new(STRIP_UNIT, position.disks(), position.pegs().len());
        let corner = (centre.0 - board.width() / 2.0, centre.1 - board.height() / 2.0);
        board.draw(self, corner, caption, position, labels);
    }
}

/// The measures of one drawn position. A `unit` is the thickness of a disk.
struct Board {
    unit: f64,
    disks: f64,
    pegs: f64,
}

impl Board {
    fn new(unit: f64, disks: u16, pegs: usize) -> Self {
        Self { unit, disks: disks.max(3).into(), pegs: pegs as f64 }
    }

    fn disk_width(&self, disk: f64) -> f64 {
        self.unit * (0.7 + 0.85 * disk)
    }

    fn peg_spacing(&self) -> f64 {
        self.disk_width(self.disks) + 0.4 * self.unit
    }

    fn width(&self) -> f64 {
        self.pegs * self.peg_spacing()
    }

    fn height(&self) -> f64 {
        self.unit * (self.disks + 3.3)
    }

    fn draw(
        &self,
        canvas: &mut Canvas,
        (left, top): Point,
        caption: &str,
        position: &Position,
        labels: Labels,
    ) {
        let (unit, font) = (self.unit, 0.85 * self.unit);
        let floor = top + unit * (self.disks + 2.0);
        canvas.text((left + self.width() / 2.0, top + unit / 2.0), font, INK, caption);
        for &peg in position.pegs() {
            let x = left + (peg.index() as f64 + 0.5) * self.peg_spacing();
            canvas.line((x, floor), (x, top + 1.6 * unit), FAINT, 3.0);
            canvas.text((x, floor + 0.8 * unit), font, INK, &labels.of(peg).to_string());
            for (level, &disk) in position.pile(peg).iter().enumerate() {
                let centre = (x, floor - (level as f64 + 0.5) * unit);
                canvas.rect(centre, (self.disk_width(disk.into()), unit), disk_colour(disk), INK);
                canvas.text(centre, font, INK, &disk.to_string());
            }
        }
        canvas.line((left, floor), (left + self.width(), floor), INK, 2.0);
    }
}

impl Recording {
    /// Every position, for up to five disks.
    pub fn strip_svg(&self) -> Result<String, Error> {
        check_legible("a strip of every position", self.disks(), MAX_STRIP_DISKS)?;
        let columns = if self.disks() <= 3 { 2 } else { 4 }; // Two columns fit a phone.
        Ok(self.steps_svg("Every position of the solution", 0..self.last_step() + 1, columns))
    }

    /// The position after one move.
    pub fn step_svg(&self, step: usize) -> Result<String, Error> {
        self.check_step(step)?;
        Ok(self.steps_svg(&self.name_step(step), step..step + 1, 1))
    }

    /// The captioned position after each of these moves, in rows of `columns`.
    fn steps_svg(&self, title: &str, steps: Range<usize>, columns: usize) -> String {
        let columns = columns.min(steps.len());
        let unit = if steps.len() == 1 { 26.0 } else { STRIP_UNIT };
        let board = Board::new(unit, self.disks(), self.start.pegs().len());
        let cell = (board.width() + 2.0 * MARGIN, board.height() + 2.0 * MARGIN);

        let size = (cell.0 * columns as f64, cell.1 * steps.len().div_ceil(columns) as f64);
        let mut canvas = Canvas::new(size, title);
        for (index, step) in steps.enumerate() {
            let corner = (
                (index % columns) as f64 * cell.0 + MARGIN,
                (index / columns) as f64 * cell.1 + MARGIN,
            );
            let caption = self.name_step(step);
            board.draw(&mut canvas, corner, &caption, self.position(step), self.labels);
        }
        canvas.finish()
    }

    /// The recursive solver's calls, for up to five disks. Read from left to right, they are the moves.
    pub fn tree_svg(&self) -> Result<String, Error> {
        const NODE: Point = (108.0, 44.0);
        const PITCH: Point = (55.0, 80.0);
        check_legible("the call tree", self.disks(), MAX_TREE_DISKS)?;
        let calls = self.calls().ok_or(Error::NoCallTree(self.algorithm.name()))?;
        let width = (self.last_step().max(7) + 1) as f64 * PITCH.0;
        let centre = |call: &Call| {
            let from_middle = call.step as f64 - (self.last_step() + 1) as f64 / 2.0;
            (width / 2.0 + from_middle * PITCH.0, 76.0 + call.depth as f64 * PITCH.1)
        };
        let mut canvas =
            Canvas::new((width, 34.0 + f64::from(self.disks()) * PITCH.1), "The call tree");
        let key = "Each call is hanoi(n, from, spare, to), and makes one move.";
        let key = if self.disks() > 0 { key } else { "No disks, and no calls." };
        canvas.text((width / 2.0, 22.0), 13.0, INK, key);
        for call in &calls.all {
            if let Some(parent) = call.parent {
                canvas.line(centre(&calls.all[parent]), centre(call), FAINT, 2.0);
            }
        }
        for call in &calls.all {
            let ((x, y), [from, spare, to]) =
                (centre(call), call.pegs.map(|peg| self.labels.of(peg)));
            let edge = if call.depth == 0 { ACCENT } else { INK };
            canvas.rect((x, y), NODE, disk_colour(call.n), edge);
            let label = format!("hanoi({}, {from}, {spare}, {to})", call.n);
            canvas.text((x, y - 9.0), 13.0, INK, &label);
            canvas.text((x, y + 10.0), 13.0, INK, &format!("move {}: {from}->{to}", call.step));
        }
        Ok(canvas.finish())
    }
}
