//! Playing a recording in the terminal.

use std::ops::ControlFlow;
use std::time::{Duration, Instant};

use anyhow::Context;
use crossterm::event::{self, Event, KeyCode, KeyEvent, KeyModifiers};
use hanoi_draw::Recording;
use hanoi_solvers::{Algorithm, Form};

use super::screen::{self, Screen};
use crate::interrupt;

const MOVES_PER_SECOND: [u32; 6] = [1, 2, 4, 10, 25, 100];

struct Player {
    step: usize,
    last_step: usize,
    playing: bool,
    speed: usize,
    algorithm: Algorithm,
}

/// Plays `recording`, which is of `algorithm`. `record` runs each solver that the viewer turns to.
pub(super) fn play(
    algorithm: Algorithm,
    mut recording: Recording,
    record: impl Fn(Algorithm) -> Result<Recording, hanoi_draw::Error>,
) -> anyhow::Result<()> {
    let mut recorded = algorithm;
    interrupt::clean_up_first(screen::restore)?;
    let screen = Screen::enter().context("cannot use the terminal")?;
    let mut player =
        Player { step: 0, last_step: recording.last_step(), playing: true, speed: 0, algorithm };
    let mut last_move = Instant::now();
    loop {
        if player.algorithm != recorded {
            (recorded, recording) = (player.algorithm, record(player.algorithm)?);
            player.last_step = recording.last_step();
            player.step = player.step.min(player.last_step);
        }
        player.playing &= player.step < player.last_step;
        screen.draw(&player.lines(&recording, screen.size())?)?;
        let pause = Duration::from_secs(1) / MOVES_PER_SECOND[player.speed];
        if player.playing && !event::poll(pause.saturating_sub(last_move.elapsed()))? {
            player.step += 1;
            last_move = Instant::now();
        } else if let Event::Key(key) = event::read()?
            && !key.is_release()
            && player.press(key).is_break()
        {
            return Ok(());
        }
    }
}

impl Player {
    fn lines(
        &self,
        recording: &Recording,
        (columns, rows): (usize, usize),
    ) -> anyhow::Result<Vec<String>> {
        let mut lines = recording.frame(self.step, columns, rows - 1)?;
        lines.resize(rows - 1, String::new());
        let help = format!(
            "q quit | space {} | arrows step | +/- speed {}/s | tab solver",
            if self.playing { "pause" } else { "play" },
            MOVES_PER_SECOND[self.speed]
        );
        lines.push(help.chars().take(columns).collect());
        Ok(lines)
    }

    fn press(&mut self, key: KeyEvent) -> ControlFlow<()> {
        match key.code {
            KeyCode::Char('q' | 'Q') | KeyCode::Esc => return ControlFlow::Break(()),
            KeyCode::Char('c' | 'd') if key.modifiers == KeyModifiers::CONTROL => {
                return ControlFlow::Break(());
            }
            KeyCode::Char(' ') if self.step == self.last_step => {
                (self.step, self.playing) = (0, true);
            }
            KeyCode::Char(' ') => self.playing = !self.playing,
            KeyCode::Left => self.pause_at(self.step.saturating_sub(1)),
            KeyCode::Right => self.pause_at(self.step + 1),
            KeyCode::Home => self.pause_at(0),
            KeyCode::End => self.pause_at(self.last_step),
            KeyCode::Char('+' | '=') | KeyCode::Up => {
                self.speed = (self.speed + 1).min(MOVES_PER_SECOND.len() - 1);
            }
            KeyCode::Char('-') | KeyCode::Down => self.speed = self.speed.saturating_sub(1),
            KeyCode::Tab => {
                let solvers = Algorithm::of_form(Form::Textbook).cycle();
                let mut from_this = solvers.skip_while(|&other| other != self.algorithm.textbook());
                self.algorithm = from_this.nth(1).expect("a cycle has no end");
            }
            _ => {}
        }
        ControlFlow::Continue(())
    }

    fn pause_at(&mut self, step: usize) {
        (self.step, self.playing) = (step.min(self.last_step), false);
    }
}
