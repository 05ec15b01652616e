//! One frame of the terminal animation: the towers, with a solver's state beside them.

use crate::view::View;
use crate::{Error, Recording, towers};

const GAP: usize = 3;
/// The widest line that a solver's state can have. Allowing for it keeps the layout still.
const STATE_WIDTH: usize = 60;

impl Recording {
    /// The lines that show `step`, fitted to a window of so many columns and rows.
    pub fn frame(&self, step: usize, columns: usize, rows: usize) -> Result<Vec<String>, Error> {
        self.check_step(step)?;
        let position = self.position(step);
        let title = format!("{}, step {step} of {}", self.algorithm, self.last_step());
        let mut state = vec![self.name_step(step)];
        state.extend(self.inner_state(step).unwrap_or_default());
        state.extend(self.flaw.clone().filter(|_| step == self.last_step()));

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

    fn inner_state(&self, step: usize) -> Option<Vec<String>> {
        let made = self.moment(step)?.made;
        Some(match self.view.as_ref()? {
            View::Calls(calls) => {
                let path = calls.path_to(calls.moves[step - 1].1).into_iter();
                path.map(|call| " ".repeat(call.depth) + &self.name_call(call.n, call.pegs))
                    .collect()
            }
            View::Stacks(stacks) => {
                let frames = stacks[step - 1].iter().rev();
                let mut lines: Vec<_> =
                    frames.map(|f| format!("[{}]", self.name_frame(f))).collect();
                lines[0] += "  popped: [n from spare to]";
                lines
            }
            View::Counter(_) => {
                let counter = format!("k = {step} = {} in binary", self.binary(step));
                [counter].into_iter().chain(self.working(step, made)).collect()
            }
            View::Candidates(candidates) => self
                .choices(made, &candidates[step - 1])
                .iter()
                .map(|choice| choice.line())
                .collect(),
        })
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
