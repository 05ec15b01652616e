//! One dot a case. On a logarithmic axis a bar's length would mean nothing.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Axis, COLOURS, Canvas, GRID, INK, font, mark, round_values};
use crate::units::figure;
use crate::{Measurement, Role};

const NAMES_WIDTH: i32 = 230;

pub(super) fn draw(canvas: &Canvas, rows: &[&Measurement], axis: &Axis) -> anyhow::Result<()> {
    let range = axis.range(rows, 1.8);
    let left = range.start;
    let values = range.clone().log_scale().with_key_points(round_values(&range));
    let mut chart = ChartBuilder::on(canvas)
        .margin(10)
        .margin_left(NAMES_WIDTH)
        .margin_right(30)
        .x_label_area_size(50)
        .build_cartesian_2d(values, -0.5..rows.len() as f64 - 0.5)?;
    chart
        .configure_mesh()
        .disable_y_mesh()
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .label_style(font(17))
        .x_desc(axis.title)
        .x_label_formatter(&|&value| (axis.tick)(value))
        .draw()?;

    let aligned = |side| font(17).pos(Pos::new(side, VPos::Center));
    for (height, row) in rows.iter().rev().enumerate() {
        let (value, height) = ((axis.value)(row), height as f64);
        let colour = if row.role == Role::Ranked { COLOURS[0] } else { INK };
        let area = chart.plotting_area();
        area.draw(&PathElement::new([(left, height), (value, height)], INK.mix(0.25)))?;
        area.draw(
            &(EmptyElement::at((left, height))
                + Text::new(row.label(), (-10, 0), aligned(HPos::Right))),
        )?;
        area.draw(
            &(EmptyElement::at((value, height))
                + Circle::new((0, 0), 6, WHITE.filled())
                + Circle::new((0, 0), 6, mark(row.role, colour))
                + Text::new(figure(value), (12, 0), aligned(HPos::Left))),
        )?;
    }
    Ok(())
}
