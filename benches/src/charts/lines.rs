//! One line a case, across the sizes.

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{Axis, COLOURS, Canvas, GRID, font, mark, round_values};
use crate::Measurement;
use crate::results::grouped;

const NAME_HEIGHT: i32 = 17;

#[derive(Clone, Copy)]
pub(super) enum Sizes {
    Linear,
    Logarithmic,
}

impl Sizes {
    fn place(self, n: u32) -> f64 {
        match self {
            Self::Linear => f64::from(n) / 5.0,
            Self::Logarithmic => f64::from(n).log10(),
        }
    }

    fn tick(self, place: f64) -> String {
        match self {
            _ if place.fract() != 0.0 => String::new(),
            Self::Linear => (place * 5.0).to_string(),
            Self::Logarithmic => "⁰¹²³⁴⁵⁶⁷⁸⁹"
                .chars()
                .nth(place as usize)
                .map(|power| format!("10{power}"))
                .unwrap_or_default(),
        }
    }

    fn title(self) -> &'static str {
        match self {
            Self::Linear => "disks, n",
            Self::Logarithmic => "disks, n (log scale)",
        }
    }
}

pub(super) fn draw(
    canvas: &Canvas,
    rows: &[&Measurement],
    sizes: Sizes,
    axis: &Axis,
) -> anyhow::Result<()> {
    let point = |row: &&Measurement| (sizes.place(row.n), (axis.value)(row));
    let places = || rows.iter().map(|row| point(row).0);
    let across = places().fold(f64::MAX, f64::min) - 0.15..places().fold(0.0, f64::max) + 0.05;
    let up = axis.range(rows, 1.6);
    let mut chart = ChartBuilder::on(canvas)
        .margin(10)
        .margin_right(170)
        .x_label_area_size(50)
        .y_label_area_size(80)
        .build_cartesian_2d(across, up.clone().log_scale().with_key_points(round_values(&up)))?;
    chart
        .configure_mesh()
        .disable_x_mesh()
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .label_style(font(17))
        .x_desc(sizes.title())
        .y_desc(axis.title)
        .x_label_formatter(&|&place| sizes.tick(place))
        .y_label_formatter(&|&value| (axis.tick)(value))
        .draw()?;

    let mut names = Vec::new();
    for (case, &colour) in grouped(rows, |row| &row.name).iter().zip(COLOURS.iter().cycle()) {
        chart.draw_series(LineSeries::new(case.iter().map(point), colour.stroke_width(2)))?;
        chart.draw_series(
            case.iter().map(|row| Circle::new(point(row), 4, mark(row.role, colour))),
        )?;
        let last = &case[case.len() - 1];
        names.push((chart.backend_coord(&point(last)), last.label(), colour));
    }
    name_the_lines(canvas, names)
}

/// Writes each name at its line's end, pushed down where it would touch the one above.
fn name_the_lines(
    canvas: &Canvas,
    mut names: Vec<((i32, i32), String, RGBColor)>,
) -> anyhow::Result<()> {
    names.sort_by_key(|&((_, y), ..)| y);
    let (left, top) = canvas.get_base_pixel();
    let mut above = (i32::MIN, i32::MIN);
    for ((x, y), name, colour) in names {
        let (x, y) = (x - left, y - top);
        let free = if x == above.0 { y.max(above.1 + NAME_HEIGHT) } else { y };
        canvas.draw(&PathElement::new([(x + 5, y), (x + 16, free)], colour))?;
        canvas.draw_text(
            &name,
            &font(17).pos(Pos::new(HPos::Left, VPos::Center)),
            (x + 19, free),
        )?;
        above = (x, free);
    }
    Ok(())
}
