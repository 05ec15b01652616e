//! Lines over one grid or several, with a legend below.

use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::{Canvas, Chart, Drawn, GRID, LINE_HEIGHT, MARGIN, Stroke, WIDTH, shortened, write};

const PLOT_HEIGHT: i32 = 220;
/// A plot, with the titles above and below it.
const PANEL_HEIGHT: i32 = PLOT_HEIGHT + 4 * LINE_HEIGHT + MARGIN;
const TICKS_WIDTH: i32 = 56;
const LONGEST_NAME: usize = 22;

/// A name, how its line is drawn, and its points from left to right.
pub type Line = (String, Stroke, Vec<(f64, f64)>);

/// The axis across, the axis up, and the lines on them.
pub type Panel = (Axis, Axis, Vec<Line>);

/// Writes a value beside its axis.
type Tick = fn(f64) -> String;

/// One direction of a chart.
#[derive(Clone, Copy, Debug)]
pub struct Axis {
    title: &'static str,
    tick: Tick,
    is_logarithmic: bool,
}

impl Axis {
    /// An axis on which equal steps are equal amounts. `tick` writes its values.
    pub fn linear(title: &'static str, tick: Tick) -> Self {
        Self { title, tick, is_logarithmic: false }
    }

    /// An axis on which equal steps are equal factors.
    pub fn logarithmic(title: &'static str, tick: Tick) -> Self {
        Self { is_logarithmic: true, ..Self::linear(title, tick) }
    }

    fn position(self, value: f64) -> f64 {
        if self.is_logarithmic { value.log10() } else { value }
    }

    /// Round values that span these, from the least to the greatest.
    fn ticks(self, values: impl Iterator<Item = f64> + Clone) -> Vec<f64> {
        let positions = values.map(|value| self.position(value));
        let least = positions.clone().fold(f64::MAX, f64::min);
        let most = positions.fold(least, f64::max);
        let mut step = 1.0;
        if !self.is_logarithmic {
            let round = RangedCoordf64::from(least..most.max(least + 1.0)).key_points(7_usize);
            step = (round[1] - round[0]).max(1.0);
        }
        let first = (least / step).floor() as i32;
        let last = ((most / step).ceil() as i32).max(first + 1);
        let value =
            |at: i32| if self.is_logarithmic { 10_f64.powi(at) } else { f64::from(at) * step };
        (first..=last).map(value).collect()
    }
}

impl Chart {
    /// One panel below the other, or nothing if a panel has no points. They share the first one's legend.
    pub fn of_lines(name: &str, title: &str, panels: &[Panel]) -> Option<Self> {
        if panels.iter().any(|(_, _, lines)| lines.iter().all(|(_, _, points)| points.is_empty())) {
            return None;
        }
        let (_, _, legend) = panels.first()?;
        let (legend_top, legend_rows) =
            (PANEL_HEIGHT * panels.len() as i32, legend.len().div_ceil(2) as i32);
        Some(Self::new(name, title, legend_top + LINE_HEIGHT * legend_rows, |canvas, top| {
            for (number, panel) in (0..).zip(panels) {
                draw_panel(canvas, panel, top + number * PANEL_HEIGHT)?;
            }
            for (number, line) in (0..).zip(legend) {
                let (column, row) = (number / legend_rows, number % legend_rows);
                let y = top + legend_top + MARGIN + row * LINE_HEIGHT;
                draw_legend_entry(canvas, line, (MARGIN + column * (WIDTH / 2 - MARGIN), y))?;
            }
            Ok(())
        }))
    }
}

fn draw_panel(canvas: &Canvas, (x, y, lines): &Panel, top: i32) -> Drawn {
    let points = lines.iter().flat_map(|(_, _, points)| points);
    let ticks = [x.ticks(points.clone().map(|p| p.0)), y.ticks(points.map(|p| p.1))];
    let grid = Grid { axes: [*x, *y], ticks: &ticks, top: top + LINE_HEIGHT + MARGIN };
    grid.draw(canvas)?;
    for (_, stroke, points) in lines {
        let pixels = Vec::from_iter(points.iter().map(|&point| grid.pixel(point)));
        stroke.draw_line(canvas, pixels.clone())?;
        pixels.into_iter().try_for_each(|pixel| stroke.draw_mark(canvas, pixel))?;
    }
    Ok(())
}

fn draw_legend_entry(canvas: &Canvas, (name, stroke, _): &Line, (x, y): (i32, i32)) -> Drawn {
    stroke.draw_line(canvas, vec![(x, y), (x + 26, y)])?;
    stroke.draw_mark(canvas, (x + 13, y))?;
    write(canvas, &shortened(name, LONGEST_NAME), (x + 31, y), HPos::Left)
}

/// The two axes, and where they lie. Each runs from its first tick to its last.
struct Grid<'a> {
    axes: [Axis; 2],
    ticks: &'a [Vec<f64>; 2],
    top: i32,
}

impl Grid<'_> {
    const LEFT: i32 = MARGIN + TICKS_WIDTH;
    const RIGHT: i32 = WIDTH - 2 * MARGIN;

    fn pixel(&self, (x, y): (f64, f64)) -> (i32, i32) {
        let along = |axis: usize, value, length: i32| {
            let (position, ticks) = (|value| self.axes[axis].position(value), &self.ticks[axis]);
            let (first, last) = (position(ticks[0]), position(ticks[ticks.len() - 1]));
            ((position(value) - first) / (last - first) * f64::from(length)).round() as i32
        };
        let bottom = self.top + PLOT_HEIGHT;
        (Self::LEFT + along(0, x, Self::RIGHT - Self::LEFT), bottom - along(1, y, PLOT_HEIGHT))
    }

    fn draw(&self, canvas: &Canvas) -> Drawn {
        let ([x_axis, y_axis], [across, up]) = (self.axes, self.ticks);
        let (left, right, top, bottom) =
            (Self::LEFT, Self::RIGHT, self.top, self.top + PLOT_HEIGHT);
        for &value in across {
            let (x, _) = self.pixel((value, up[0]));
            canvas.draw(&PathElement::new([(x, top), (x, bottom)], GRID))?;
            write(canvas, &(x_axis.tick)(value), (x, bottom + 15), HPos::Center)?;
        }
        for &value in up {
            let (_, y) = self.pixel((across[0], value));
            canvas.draw(&PathElement::new([(left, y), (right, y)], GRID))?;
            write(canvas, &(y_axis.tick)(value), (left - 7, y), HPos::Right)?;
        }
        write(canvas, x_axis.title, ((left + right) / 2, bottom + 35), HPos::Center)?;
        write(canvas, y_axis.title, (MARGIN, top - LINE_HEIGHT), HPos::Left)
    }
}
