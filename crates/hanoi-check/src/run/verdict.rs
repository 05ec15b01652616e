//! Judging a run once all of it has been read.

use hanoi_core::Labels;
use hanoi_input::excerpt;
use hanoi_plan::{MoveCount, fewest_moves};

use super::Run;
use crate::replay::Replay;
use crate::{Count, Error, Line, Mistake, Report, Verdict};

impl Run {
    pub(crate) fn into_report(mut self, mut notes: Vec<String>) -> Result<Report, Error> {
        self.settle_layout();
        let puzzle = self.puzzle;
        self.sort_out_counts(&mut notes);
        if let Some(line) = self.unreadable {
            return Err(Error::Unreadable(line));
        }
        match &self.passed_over {
            Some((line, _)) if !self.has_moves() && !self.has_count() && puzzle.disks() > 0 => {
                return Err(Error::NoMoves(line.clone()));
            }
            Some((line, 1)) => notes.push(format!(
                "Line {} was passed over, as no move: `{}`.",
                line.number, line.text
            )),
            Some((line, count)) => notes.push(format!(
                "{count} lines around the moves were passed over; the first is line {}: `{}`.",
                line.number, line.text
            )),
            None => {}
        }
        if self.layout.is_some_and(|layout| layout.disks_count_from_zero) {
            notes
                .push("The disks were read as counted from 0; here the smallest is disk 1.".into());
        }

        let mut replay = best_reading(self.replays, &mut notes);
        let fewest = fewest_moves(puzzle.disks().into(), puzzle.pegs().len())
            .expect("the puzzle is within the limits");
        let is_solved = replay.is_solved();
        for count in &mut self.counts {
            count.is_right = count.text == fewest.to_string()
                || (is_solved && count.text == replay.moves.to_string());
        }
        let count = self.counts.into_iter().min_by_key(|count| count.is_right);
        let wrong_count = count.as_ref().filter(|count| !count.is_right);
        let judges_moves = replay.moves > 0 || count.is_none();

        let verdict = match () {
            () if replay.illegal.is_some() => Verdict::Illegal,
            () if judges_moves && !is_solved => Verdict::Unsolved,
            () if wrong_count.is_some() => Verdict::WrongCount,
            () if MoveCount::from(replay.moves) > fewest => Verdict::Suboptimal,
            () => Verdict::Optimal,
        };
        let mut mistakes = Vec::new();
        if let (Some(count), 3) = (wrong_count, puzzle.pegs().len()) {
            mistakes.extend(Mistake::in_count(&count.text, puzzle.disks()));
        }
        if judges_moves {
            mistakes.extend(replay.take_mistakes());
        }
        let Replay { labels, position, moves, illegal, detour, .. } = replay;
        Ok(Report {
            puzzle,
            verdict,
            moves,
            fewest,
            labels,
            position,
            illegal,
            detour,
            count,
            mistakes,
            remarks: self.remarks,
            notes,
        })
    }

    /// Text copied from a terminal holds what was typed, too; text from a pipe does not.
    fn sort_out_counts(&mut self, notes: &mut Vec<String>) {
        let disks = u32::from(self.puzzle.disks());
        if let [echo, _, ..] = &self.counts[..]
            && !echo.follows_moves
            && echo.text == disks.to_string()
        {
            notes.push(format!("Line {} was read as the number of disks.", echo.line));
            self.counts.remove(0);
        }
        match &self.counts[..] {
            // Numbers on lines of their own, and no moves: `12` may be a move that lacks its space.
            [first, second, ..] if !self.has_moves() && first.text != second.text => {
                self.unreadable
                    .get_or_insert(Line { number: second.line, text: excerpt(&second.text) });
            }
            [only]
                if self.has_moves()
                    && !only.follows_moves
                    && disks > 1
                    && only.text == disks.to_string() =>
            {
                notes.push(format!("Line {} was read as the count. If it is the input that you typed, leave it out.", only.line));
            }
            _ => {}
        }
        match self.heading {
            Some((heading, _)) if heading.disks == disks => {}
            Some((heading, line)) if heading.follows_prompt && !self.has_count() => {
                notes.push(format!(
                    "The number after the prompt on line {line} was read as the count."
                ));
                self.counts.push(Count {
                    text: heading.disks.to_string(),
                    line,
                    follows_moves: false,
                    is_right: false,
                });
            }
            Some((heading, line)) => notes.push(format!(
                "Line {line} speaks of {} disks, but the check is for {disks}.",
                heading.disks
            )),
            None => {}
        }
    }
}

fn best_reading(mut replays: Vec<Replay>, notes: &mut Vec<String>) -> Replay {
    replays.sort_by_key(|replay| (replay.met_unknown_peg, std::cmp::Reverse(replay.legal_moves())));
    if let [best, other] = &replays[..]
        && best.moves > 0
        && best.met_unknown_peg == other.met_unknown_peg
    {
        let first = if best.labels == Labels::FromZero { 0 } else { 1 };
        notes.push(format!(
            "The pegs could be counted from 0 or from 1, and were read as from {first}. Pass --labels {} for the other reading.",
            other.labels.name()
        ));
    }
    replays.swap_remove(0)
}
