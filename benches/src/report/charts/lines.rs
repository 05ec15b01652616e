//! One line for each library: its time over the yardstick's, across the sizes.

use hanoi_rounds::Ratio;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::{COLOURS, Canvas, GRID, INK, font, range_of, round_values, tick};
use crate::Measurement;
use crate::report::libraries::{curves, exponent};

pub(super) const HEIGHT: u32 = 360;
const NAME_HEIGHT: i32 = 17;
const NAMES_WIDTH: i32 = 170;

pub(super) struct Plot<'a> {
    yardstick: &'a str,
    lines: Vec<Line>,
}

struct Line {
    /// The library, and how its own time grows.
    name: String,
    /// Each size, and the ratio there.
    points: Vec<(f64, Ratio)>,
}

impl<'a> Plot<'a> {
    pub(super) fn of(stage: &[&'a Measurement]) -> Option<Self> {
        let yardstick = &stage.iter().find_map(|row| row.yardstick.as_ref())?.name;
        let point = |row: &&Measurement| match &row.yardstick {
            Some(yardstick) => Some((row.case.n.into(), yardstick.ratio)),
            None => (row.case.name == *yardstick).then_some((row.case.n.into(), Ratio::ONE)),
        };
        let line = |rows: &Vec<&Measurement>| {
            let growth = exponent(rows).map(|e| format!(", n^{e:.2}")).unwrap_or_default();
            let points = rows.iter().filter_map(point).collect();
            Line { name: format!("{}{growth}", rows[0].case.name), points }
        };
        let lines: Vec<_> = curves(stage).iter().map(line).collect();
        lines.iter().any(|line| line.points.len() > 1).then_some(Self { yardstick, lines })
    }

    pub(super) fn draw(&self, canvas: &Canvas) -> anyhow::Result<()> {
        let points = self.lines.iter().flat_map(|line| &line.points);
        let sizes = points.clone().map(|&(n, _)| n);
        let across = sizes.clone().fold(f64::MAX, f64::min) / 1.4..sizes.fold(0.0, f64::max) * 1.1;
        let powers_of_ten = (0..10).map(|power| 10_f64.powi(power)).filter(|n| across.contains(n));
        let across = across.clone().log_scale().with_key_points(powers_of_ten.collect());
        let up = range_of(points.map(|&(_, ratio)| ratio));
        let up = up.clone().log_scale().with_key_points(round_values(&up));
        let mut chart = ChartBuilder::on(canvas)
            .margin(10)
            .margin_right(NAMES_WIDTH)
            .x_label_area_size(50)
            .y_label_area_size(70)
            .build_cartesian_2d(across, up)?;
        chart
            .configure_mesh()
            .bold_line_style(GRID)
            .light_line_style(TRANSPARENT)
            .label_style(font(17))
            .x_desc("disks, n (log scales; lower is faster; bars are 95% intervals)")
            .y_desc(format!("time against {}", self.yardstick))
            .x_label_formatter(&power_of_ten)
            .y_label_formatter(&tick)
            .draw()?;

        let mut names = Vec::new();
        for (line, colour) in self.lines.iter().zip([INK].into_iter().chain(COLOURS).cycle()) {
            let medians: Vec<_> = line.points.iter().map(|&(n, ratio)| (n, ratio.median)).collect();
            chart.draw_series(LineSeries::new(medians.clone(), colour.stroke_width(2)))?;
            let measured = line.points.iter().filter(|(_, ratio)| ratio.has_interval());
            chart.draw_series(measured.map(|&(n, Ratio { median, low, high })| {
                ErrorBar::new_vertical(n, low, median, high, colour.filled(), 7)
            }))?;
            let end = medians.last().map(|end| chart.backend_coord(end));
            names.extend(end.map(|end| (end, line.name.as_str(), colour)));
        }
        name_the_lines(canvas, names)
    }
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
