//! One frame of the terminal animation: the towers, with a solver's state beside them.

use hanoi_solvers::Algorithm;

use crate::recording::Moment;
use crate::{Error, Recording, towers};

const GAP: usize = 3;
/// The widest line that a solver's state can have. Allowing for it keeps the layout still.
const STATE_WIDTH: usize = 60;

impl Recording {
    /// The lines that show `step`, fitted to a window of so many columns and rows.
    pub fn frame(
        &self,
        step: usize,
        algorithm: Algorithm,
        columns: usize,
        rows: usize,
    ) -> Result<Vec<String>, Error> {
        self.check_step(step)?;
        let position = self.position(step);
        let title = format!("{}, step {step} of {}", algorithm.name(), self.last_step());
        let state =
            self.moment(step).map(|moment| self.state(moment, algorithm)).unwrap_or_default();
        let state: Vec<_> = [self.name_step(step)].into_iter().chain(state).collect();

        let state_rows = usize::from(self.disks()).max(4) + 2;
        let body = match towers::drawn(position, self.labels) {
            Some(picture)
                if width(&picture) + GAP + STATE_WIDTH <= columns && picture.len() + 2 <= rows =>
            {
                beside(&picture, &state)
            }
            Some(picture)
                if width(&picture) <= columns && picture.len() + 3 + state_rows <= rows =>
            {
                above(picture, state)
            }
            _ => above(towers::listed(position, self.labels), state),
        };
        let lines = above(vec![title], body).into_iter().take(rows);
        Ok(lines.map(|line| line.chars().take(columns).collect()).collect())
    }

    fn state(&self, moment: &Moment, algorithm: Algorithm) -> Vec<String> {
        match algorithm {
            Algorithm::Recursive => {
                let path = self.calls.path_to(moment.call).into_iter();
                path.map(|call| " ".repeat(call.depth) + &self.name_call(call.n, call.pegs))
                    .collect()
            }
            Algorithm::Stack => {
                let frames =
                    moment.frames.iter().rev().map(|frame| format!("[{}]", self.name_frame(frame)));
                let mut lines: Vec<_> = frames.collect();
                lines[0] += "  popped: [n from spare to]";
                lines
            }
            Algorithm::Bits => {
                let k = moment.counter.k;
                [format!("k = {k} = {} in binary", self.binary(k))]
                    .into_iter()
                    .chain(self.working(moment))
                    .collect()
            }
            Algorithm::Greedy => self.choices(moment).iter().map(|choice| choice.line()).collect(),
            _ => Vec::new(),
        }
    }
}

fn width(lines: &[String]) -> usize {
    lines.iter().map(String::len).max().unwrap_or(0)
}

fn above(top: Vec<String>, bottom: Vec<String>) -> Vec<String> {
    [top, vec![String::new()], bottom].concat()
}

fn beside(left: &[String], right: &[String]) -> Vec<String> {
    let column = width(left) + GAP;
    let line = |row: usize| {
        let [left, right] = [left, right].map(|side| side.get(row).map_or("", String::as_str));
        format!("{left:<column$}{right}").trim_end().to_owned()
    };
    (0..left.len().max(right.len())).map(line).collect()
}
