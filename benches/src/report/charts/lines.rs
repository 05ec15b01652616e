//! One line for each library: its time over the yardstick's, across the sizes.

use hanoi_rounds::Ratio;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{COLOURS, Canvas, GRID, INK, ends, font, range_of, round_values, tick};
use crate::{Measurement, Role, grouped};

pub(super) const HEIGHT: u32 = 340;
const NAME_HEIGHT: i32 = 17;

pub(super) struct Curve<'a> {
    name: &'a str,
    yardstick: &'a str,
    /// Each size, and the ratio there.
    points: Vec<(f64, Ratio)>,
}

pub(super) fn curves<'a>(scene: &[&'a Measurement]) -> Vec<Curve<'a>> {
    let curve = |rows: Vec<&'a Measurement>| {
        let point = |row: &&Measurement| Some((row.case.n.into(), row.yardstick.as_ref()?.ratio));
        let (name, yardstick) = (&rows[0].case.name, &rows[0].yardstick.as_ref()?.name);
        Some(Curve { name, yardstick, points: rows.iter().filter_map(point).collect() })
    };
    let ranked = scene.iter().copied().filter(|row| row.case.role == Role::Ranked);
    grouped(ranked, |row| &row.case.name).into_iter().filter_map(curve).collect()
}

pub(super) fn draw(canvas: &Canvas, curves: &[Curve]) -> anyhow::Result<()> {
    let points = curves.iter().flat_map(|curve| &curve.points);
    let sizes = points.clone().map(|&(n, _)| n);
    let (first, last) = (sizes.clone().fold(f64::MAX, f64::min), sizes.fold(0.0, f64::max));
    let across = first / 1.4..last * 1.1;
    let powers_of_ten = (0..10).map(|power| 10_f64.powi(power)).filter(|n| across.contains(n));
    let across = across.clone().log_scale().with_key_points(powers_of_ten.collect());
    let up = range_of(points.map(|&(_, ratio)| ratio));
    let mut chart = ChartBuilder::on(canvas)
        .margin(10)
        .margin_right(120)
        .x_label_area_size(50)
        .y_label_area_size(70)
        .build_cartesian_2d(across, up.clone().log_scale().with_key_points(round_values(&up)))?;
    let yardstick = curves[0].yardstick;
    chart
        .configure_mesh()
        .bold_line_style(GRID)
        .light_line_style(TRANSPARENT)
        .label_style(font(17))
        .x_desc("disks, n (log scales; lower is faster; bars are 95% intervals)")
        .y_desc(format!("time against {yardstick}"))
        .x_label_formatter(&power_of_ten)
        .y_label_formatter(&tick)
        .draw()?;

    chart.draw_series(LineSeries::new([(first, 1.0), (last, 1.0)], INK.stroke_width(2)))?;
    let mut names = vec![(chart.backend_coord(&(last, 1.0)), yardstick, INK)];
    for (curve, &colour) in curves.iter().zip(COLOURS.iter().cycle()) {
        let medians: Vec<_> = curve.points.iter().map(|&(n, ratio)| (n, ratio.median)).collect();
        chart.draw_series(LineSeries::new(medians.clone(), colour.stroke_width(2)))?;
        chart.draw_series(curve.points.iter().map(|&(n, ratio)| {
            let [low, high] = ends(ratio);
            ErrorBar::new_vertical(n, low, ratio.median, high, colour.filled(), 7)
        }))?;
        names.extend(medians.last().map(|end| (chart.backend_coord(end), curve.name, colour)));
    }
    name_the_lines(canvas, names)
}

fn power_of_ten(n: &f64) -> String {
    let power = "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(n.log10().round() as usize);
    power.map(|power| format!("10{power}")).unwrap_or_default()
}

/// Writes each name at its line's end, pushed down where it would touch the one above.
fn name_the_lines(
    canvas: &Canvas,
    mut names: Vec<((i32, i32), &str, RGBColor)>,
) -> anyhow::Result<()> {
    names.sort_by_key(|&((_, y), ..)| y);
    let (left, top) = canvas.get_base_pixel();
    let mut above = (i32::MIN, i32::MIN);
    for ((x, y), name, colour) in names {
        let (x, y) = (x - left, y - top);
        let free = if x == above.0 { y.max(above.1 + NAME_HEIGHT) } else { y };
        canvas.draw(&PathElement::new([(x + 5, y), (x + 16, free)], colour))?;
        canvas.draw_text(
            name,
            &font(17).pos(Pos::new(HPos::Left, VPos::Center)),
            (x + 19, free),
        )?;
        above = (x, free);
    }
    Ok(())
}
