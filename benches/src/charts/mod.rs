//! The charts. Each has its own white ground, so it reads on a light or a dark page, and each
//! series is named where it ends, so it reads without colour.

mod dots;
mod lines;

use std::ops::Range;

use plotters::coord::Shift;
use plotters::prelude::*;

use crate::ranking::rank;
use crate::results::at_largest_size;
use crate::units::{self, tick};
use crate::{Measurement, Results, Role, Suite};

const SIZE: (u32, u32) = (760, 420);
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const GRID: RGBColor = RGBColor(0xe2, 0xe2, 0xe2);
/// From Okabe and Ito's palette for colour-blind readers.
const COLOURS: [RGBColor; 6] = [
    RGBColor(0, 114, 178),
    RGBColor(213, 94, 0),
    RGBColor(0, 158, 115),
    RGBColor(204, 121, 167),
    RGBColor(90, 90, 90),
    RGBColor(230, 159, 0),
];

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub(crate) struct Chart {
    pub(crate) suite: Suite,
    pub(crate) title: &'static str,
    name: &'static str,
    pub(crate) svg: String,
}

impl Chart {
    pub(crate) fn path(&self) -> String {
        format!("charts/{}.svg", self.name)
    }
}

/// A logarithmic axis of values read from the rows.
struct Axis {
    title: &'static str,
    value: fn(&Measurement) -> f64,
    tick: fn(f64) -> String,
}

const THROUGHPUT: Axis = Axis {
    title: "megabytes a second (log scale; more is better)",
    value: |row| row.megabytes_per_second().unwrap_or(1.0),
    tick,
};
const PER_MOVE: Axis =
    Axis { title: "nanoseconds a move (log scale)", value: Measurement::cost, tick };
const TIME: Axis =
    Axis { title: "time (log scale)", value: Measurement::cost, tick: |ns| units::time(ns, tick) };

impl Axis {
    /// Round ends that leave `margin` times the extreme values free.
    fn range(&self, rows: &[&Measurement], margin: f64) -> Range<f64> {
        let values = || rows.iter().map(|row| (self.value)(row));
        values().fold(f64::MAX, f64::min) / margin..values().fold(0.0, f64::max) * margin
    }
}

/// Round values in the range: powers of ten, with 2 and 5 times them if there is room.
fn round_values(range: &Range<f64>) -> Vec<f64> {
    let steps = if range.end / range.start < 500.0 { &[1, 2, 5][..] } else { &[1] };
    let all = (-3..18).flat_map(|power| {
        steps.iter().filter_map(move |step| format!("{step}e{power}").parse().ok())
    });
    all.filter(|value| range.contains(value)).collect()
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// The charts that these results have data for.
pub(crate) fn charts(results: &Results) -> anyhow::Result<Vec<Chart>> {
    let mut charts = Vec::new();
    let mut add = |name,
                   title,
                   rows: Vec<&Measurement>,
                   draw: fn(&Canvas, &[&Measurement]) -> anyhow::Result<()>| {
        let Some(first) = rows.first() else { return Ok(()) };
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, SIZE).into_drawing_area();
            page.fill(&WHITE)?;
            draw(&page.margin(12, 6, 6, 6).titled(title, font(22))?, &rows)?;
            page.present()?;
        }
        charts.push(Chart { suite: first.suite, title, name, svg });
        anyhow::Ok(())
    };

    let piped = at_largest_size(&results.of_scene(Suite::Output, "pipe"));
    let piped = rank(&piped).into_iter().map(|standing| standing.row).collect();
    add("throughput", "Text into a pipe, at the largest n measured", piped, |canvas, rows| {
        dots::draw(canvas, rows, &THROUGHPUT)
    })?;
    add(
        "per-move",
        "The cost of finding a move",
        results.of(Suite::Generating),
        |canvas, rows| lines::draw(canvas, rows, lines::Sizes::Linear, &PER_MOVE),
    )?;
    add(
        "ladder",
        "The output ladder: one solver, each way of printing",
        results.of(Suite::Ladder),
        |canvas, rows| dots::draw(canvas, rows, &PER_MOVE),
    )?;
    add("count", "2^n - 1 in decimal", results.of_scene(Suite::Count, "whole"), |canvas, rows| {
        lines::draw(canvas, rows, lines::Sizes::Logarithmic, &TIME)
    })?;
    Ok(charts)
}

/// Competitors get a solid mark; the cases that stand apart get a hollow one.
fn mark(role: Role, colour: RGBColor) -> ShapeStyle {
    if role == Role::Ranked { colour.filled() } else { colour.stroke_width(2) }
}
