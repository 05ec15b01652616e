//! One dot for each case of a comparison, on a bar that shows its interval.

use hanoi_rounds::Ratio;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{COLOURS, Canvas, GRID, INK, ends, font, mark, range_of, round_values, tick};
use crate::report::captions::label;
use crate::{Case, Role};

const NAMES_WIDTH: i32 = 215;
const RATIOS_WIDTH: i32 = 165;

pub(super) fn height(dots: &[(&Case, Ratio)]) -> u32 {
    120 + 36 * dots.len() as u32
}

pub(super) fn draw(canvas: &Canvas, dots: &[(&Case, Ratio)]) -> anyhow::Result<()> {
    let range = range_of(dots.iter().map(|&(_, ratio)| ratio));
    let (left, right, top) = (range.start, range.end, dots.len() as f64 - 0.5);
    let ratios = range.clone().log_scale().with_key_points(round_values(&range));
    let mut chart = ChartBuilder::on(canvas)
        .margin(10)
        .margin_left(NAMES_WIDTH)
        .margin_right(RATIOS_WIDTH)
        .x_label_area_size(50)
        .build_cartesian_2d(ratios, -0.5..top)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .label_style(font(17))
        .x_desc(format!("time against {} (log scale; left is faster)", dots[0].0.name))
        .x_label_formatter(&tick)
        .draw()?;

    let area = chart.plotting_area();
    area.draw(&PathElement::new([(1.0, -0.5), (1.0, top)], INK.mix(0.5)))?;
    let aligned = |side| font(17).pos(Pos::new(side, VPos::Center));
    for (height, &(case, ratio)) in dots.iter().rev().enumerate() {
        let height = height as f64;
        let at = |ratio| EmptyElement::at((ratio, height));
        let colour = if case.role == Role::Ranked { COLOURS[0] } else { INK };
        let [low, high] = ends(ratio);
        let bar = [(low, height - 0.25), (high, height + 0.25)];
        area.draw(&PathElement::new([(left, height), (right, height)], GRID))?;
        area.draw(&Rectangle::new(bar, colour.mix(0.3).filled()))?;
        area.draw(&(at(ratio.median) + Circle::new((0, 0), 4, mark(case.role, colour))))?;
        area.draw(&(at(left) + Text::new(label(case), (-10, 0), aligned(HPos::Right))))?;
        area.draw(&(at(right) + Text::new(ratio.to_string(), (10, 0), aligned(HPos::Left))))?;
    }
    Ok(())
}
