//! The charts. Each has its own white ground, so it reads on a light or a dark page, and each
//! mark is named beside it, so it reads without colour.

mod dots;
mod lines;

use std::ops::Range;

use hanoi_input::escaped;
use hanoi_rounds::Ratio;
use plotters::coord::Shift;
use plotters::prelude::*;

use super::captions;
use crate::{Measurement, Results, Role, Suite};

const WIDTH: u32 = 760;
const INK: RGBColor = RGBColor(0x22, 0x22, 0x22);
const GRID: RGBColor = RGBColor(0xe2, 0xe2, 0xe2);
/// From Okabe and Ito's palette for colour-blind readers.
const COLOURS: [RGBColor; 4] =
    [RGBColor(0, 114, 178), RGBColor(213, 94, 0), RGBColor(0, 158, 115), RGBColor(204, 121, 167)];

type Canvas<'a> = DrawingArea<SVGBackend<'a>, Shift>;

pub(super) struct Chart {
    name: String,
    pub(super) title: String,
    pub(super) svg: String,
}

impl Chart {
    fn new(
        name: &str,
        title: String,
        height: u32,
        draw: impl FnOnce(&Canvas) -> anyhow::Result<()>,
    ) -> anyhow::Result<Self> {
        let mut svg = String::new();
        {
            let page = SVGBackend::with_string(&mut svg, (WIDTH, height)).into_drawing_area();
            page.fill(&WHITE)?;
            draw(&page.margin(12, 6, 6, 6).titled(&title, font(22))?)?;
            page.present()?;
        }
        // plotters escapes markup in a name, but not control characters.
        let svg = svg.lines().map(|line| escaped(line) + "\n").collect();
        Ok(Self { name: name.into(), title, svg })
    }

    pub(super) fn path(&self) -> String {
        format!("charts/{}.svg", self.name)
    }
}

/// The charts that these results have data for.
pub(super) fn charts(results: &Results) -> anyhow::Result<Vec<Chart>> {
    let mut charts = Vec::new();
    for (name, suite, scene) in [
        ("output", Suite::Output, "pipe"),
        ("generating", Suite::Generating, "checksum"),
        ("ladder", Suite::Ladder, "pipe"),
    ] {
        let race = results.largest(suite, scene);
        let dots: Vec<_> = race.iter().filter_map(|row| Some((&row.case, row.ratio?))).collect();
        if let [(leader, _), _, ..] = dots[..] {
            let title = captions::of_comparison(leader);
            charts.push(Chart::new(name, title, dots::height(&dots), |c| dots::draw(c, &dots))?);
        }
    }
    charts.extend(of_stage(&results.of_scene(Suite::Count, "whole"))?);
    Ok(charts)
}

/// The libraries in one scene of the count suite, if they were held against a yardstick.
pub(super) fn of_stage(stage: &[&Measurement]) -> anyhow::Result<Option<Chart>> {
    let Some(plot) = lines::Plot::of(stage) else { return Ok(None) };
    let case = &stage[0].case;
    // The scene may come from anyone's file, and this names a file of ours.
    let letters: String = case.scene.chars().filter(char::is_ascii_alphanumeric).collect();
    let name = format!("count-{letters}");
    Chart::new(&name, captions::of_scene(case), lines::HEIGHT, |canvas| plot.draw(canvas)).map(Some)
}

/// The ends of the ratio's interval, or the ratio twice if it has none.
fn ends(ratio: Ratio) -> [f64; 2] {
    if ratio.has_interval() { [ratio.low, ratio.high] } else { [ratio.median; 2] }
}

/// A range that holds 1 and every interval, with a little room to spare.
fn range_of(ratios: impl Iterator<Item = Ratio> + Clone) -> Range<f64> {
    let values = ratios.flat_map(ends);
    values.clone().fold(1.0, f64::min) / 1.2..values.fold(1.0, f64::max) * 1.2
}

/// Round values in the range, fewer to each power of ten as the range grows.
fn round_values(range: &Range<f64>) -> Vec<f64> {
    let steps: &[f64] = match range.end / range.start {
        ..15.0 => &[1.0, 1.5, 2.0, 3.0, 5.0, 7.0],
        ..500.0 => &[1.0, 2.0, 5.0],
        _ => &[1.0],
    };
    let all = (-4..9).flat_map(|power| steps.iter().map(move |step| step * 10_f64.powi(power)));
    all.filter(|value| range.contains(value)).collect()
}

fn tick(ratio: &f64) -> String {
    format!("{}x", *ratio as f32)
}

fn font(size: u32) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&INK)
}

/// Competitors get a solid mark; the cases that stand apart get a hollow one.
fn mark(role: Role, colour: RGBColor) -> ShapeStyle {
    if role == Role::Ranked { colour.filled() } else { colour.stroke_width(2) }
}
