//! One bar for each entrant, with its name before it and its figure after it.

use plotters::prelude::*;
use plotters::style::text_anchor::HPos;

use super::marks::colour;
use super::{Canvas, Chart, Drawn, GRID, INK, LETTER_WIDTH, LINE_HEIGHT, MARGIN, WIDTH};
use super::{shortened, write};
use crate::page::units::figure;

const LONGEST_NAME: usize = 22;
const FIGURE_WIDTH: i32 = 50;

/// One entrant's bar.
#[derive(Clone, Debug)]
pub struct Bar {
    /// What stands before it.
    pub name: String,
    /// Its figure.
    pub length: f64,
    /// The two ends of its confidence interval.
    pub interval: Option<[f64; 2]>,
}

impl Bar {
    fn reach(&self) -> f64 {
        self.interval.map_or(self.length, |[_, high]| high)
    }
}

impl Chart {
    /// Groups of bars on one scale, each under its heading. An empty group is left out.
    pub fn of_bars(name: &str, title: &str, groups: &[(&str, Vec<Bar>)]) -> Self {
        let groups: Vec<_> = groups.iter().filter(|(_, bars)| !bars.is_empty()).collect();
        let all = groups.iter().flat_map(|(_, bars)| bars);
        let letters = all.clone().map(|bar| bar.name.chars().count()).max().unwrap_or(0);
        let left = 2 * MARGIN + LETTER_WIDTH * letters.min(LONGEST_NAME) as i32;
        let longest = all.clone().map(Bar::reach).fold(0.0, f64::max);
        let scale = Scale { left, pixels_a_unit: f64::from(WIDTH - FIGURE_WIDTH - left) / longest };

        let height = LINE_HEIGHT * (groups.len() + all.count()) as i32;
        Self::new(name, title, height, |canvas, top| {
            let mut rows = (0..).map(|row| top + LINE_HEIGHT * row + LINE_HEIGHT / 2);
            for (number, (heading, bars)) in groups.iter().enumerate() {
                draw_heading(canvas, heading, rows.next().unwrap_or(top))?;
                for (bar, y) in bars.iter().zip(&mut rows) {
                    scale.draw(canvas, bar, y, colour(number))?;
                }
            }
            Ok(())
        })
    }
}

fn draw_heading(canvas: &Canvas, heading: &str, y: i32) -> Drawn {
    let above = y - LINE_HEIGHT / 2;
    canvas.draw(&PathElement::new([(MARGIN, above), (WIDTH - MARGIN, above)], GRID))?;
    write(canvas, heading, (MARGIN, y), HPos::Left)
}

struct Scale {
    /// Where the bars begin.
    left: i32,
    pixels_a_unit: f64,
}

impl Scale {
    fn draw(&self, canvas: &Canvas, bar: &Bar, y: i32, colour: RGBColor) -> Drawn {
        let x = |value: f64| self.left + (value * self.pixels_a_unit).max(1.0) as i32;
        write(canvas, &shortened(&bar.name, LONGEST_NAME), (self.left - 6, y), HPos::Right)?;
        canvas
            .draw(&Rectangle::new([(self.left, y - 7), (x(bar.length), y + 6)], colour.filled()))?;
        if let Some(ends) = bar.interval {
            let whisker = ends.map(|end| [y, y - 4, y + 4, y].map(|y| (x(end), y)));
            canvas.draw(&PathElement::new(whisker.concat(), INK))?;
        }
        write(canvas, &figure(bar.length), (x(bar.reach()) + 6, y), HPos::Left)
    }
}
