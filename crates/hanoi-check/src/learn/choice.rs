//! Choosing how to read the input.
//!
//! The text decides wherever it can. Only what it leaves open is settled by trying each reading on
//! the opening lines, since otherwise some reading would excuse a real mistake.

use super::naming::Namer;
use super::opening::{self, Line};
use super::statement::{Look, statements};
use super::team::Team;
use crate::notation::reading::{Quirk, Reading};
use crate::reader::Reader;
use crate::report::Report;

/// So many statements are tried, and so many namings of each.
const MAX_TRIED: usize = 8;
/// Fewer lines of a shape may be chance.
const ENOUGH: u64 = 3;

/// How far a reading gets.
#[derive(Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
struct Grade {
    /// The moves are the shortest solution, as far as the opening goes.
    is_right: bool,
    /// They are legal, and reach the goal or the end of the opening.
    is_sound: bool,
    /// One legal move more is chance, so they count in twos.
    legal_pairs: u64,
    moves: u64,
}

pub(crate) struct Trial<'a> {
    pub(crate) text: &'a str,
    /// How many of its bytes are the opening.
    pub(crate) length: usize,
    pub(crate) namer: Namer,
}

impl Trial<'_> {
    /// The reading that the text favours; or, if that fails, another that is a whole solution.
    pub(crate) fn choose(&self) -> Option<Reading> {
        let lines = opening::lines(&self.text[..self.length]);
        let statements = statements(&lines, self.text, self.namer);
        let leaders = statements.iter().take(MAX_TRIED);
        let teams = leaders.flat_map(|leader| Team::around(leader, &statements));
        let mut readings = teams.filter_map(|team| {
            let ((reading, grade), look) = (self.settle(&lines, &team), team.0[0].look);
            let is_ample = grade.moves.max(team.lines().len() as u64) >= ENOUGH;
            let is_sure = self.is_whole() && (look == Look::Plain || grade.is_right);
            // Among many other lines, a few bare ones that break the rules at once are a drawing.
            let is_rare = reading.is_bare() && 4 * team.lines().len() < lines.len();
            let is_drawing = is_rare && grade.legal_pairs == 0;
            ((is_ample || is_sure) && !is_drawing).then_some((reading, grade, look))
        });
        let (favourite, Grade { is_sound, moves, .. }, best_look) = readings.next()?;
        let mut rivals = readings.take(if is_sound { 0 } else { MAX_TRIED });
        let solution = rivals.find(|&(_, grade, look)| {
            // Debug lines may be right where the moves beside them are wrong.
            let is_debug_text = look < best_look && grade.moves.abs_diff(moves) <= 1;
            grade.is_right && grade.moves >= ENOUGH && !is_debug_text
        });
        Some(solution.map_or(favourite, |(reading, ..)| reading))
    }

    fn is_whole(&self) -> bool {
        self.length == self.text.len()
    }

    /// Tries each naming of the pegs, with one more quirk at a time, and keeps what does better.
    fn settle(&self, lines: &[Line], team: &Team) -> (Reading, Grade) {
        let namings = self.namer.namings(&team.pairs());
        let mut best = Reading {
            shapes: team.0.iter().map(|member| member.shape.clone()).collect(),
            layout: team.0[0].layout,
            quirks: team.quirks(),
            recurring: opening::recurring(lines, &team.lines(), &namings[0]),
            traces: opening::traces(lines, self.text, &namings[0]),
            names: namings[0].clone(),
        };
        best.quirks.extend((namings.len() > 1).then_some(Quirk::NamesAreOpen));
        let mut quirks = vec![None, Some(Quirk::TitleHasShape), Some(Quirk::StateHasShape)];
        quirks.extend(best.has(Quirk::WordOrderOnly).then_some(Some(Quirk::DestinationFirst)));
        // These two could explain away too much, so they must explain everything.
        let drastic = [Some(Quirk::TextEndsRuns), Some(Quirk::DisksCountFromLargest)];
        quirks.extend(drastic.into_iter().filter(|_| team.lines().len() >= 3));

        let mut best_grade = self.grade(&best);
        for quirk in quirks {
            let mut other = best.clone();
            other.quirks.extend(quirk);
            for names in namings.iter().take(MAX_TRIED) {
                other.names = names.clone();
                let grade = if best_grade.is_right { break } else { self.grade(&other) };
                let gets_further = Grade { moves: 0, ..grade } > best_grade;
                if gets_further && (grade.is_right || !drastic.contains(&quirk)) {
                    (best, best_grade) = (other.clone(), grade);
                }
            }
        }
        (best, best_grade)
    }

    fn grade(&self, reading: &Reading) -> Grade {
        let mut reader = Reader::new(reading, self.namer.puzzle);
        let report = reader.read(self.text, self.length).and_then(|_| reader.runs.finish());
        let Ok(report @ Report { moves: 1.., .. }) = report else { return Grade::default() };
        let goes_on = !self.is_whole() && report.illegal.is_none();
        let legal = report.illegal.as_ref().map_or(report.moves + 2, |bad| bad.number - 1);
        let is_right = report.has_right_moves() || (goes_on && report.detour.is_none());
        let is_sound = goes_on || report.is_solved();
        Grade { is_right, is_sound, legal_pairs: legal / 2, moves: report.moves }
    }
}
