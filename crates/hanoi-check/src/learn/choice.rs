//! Choosing how to read the input.
//!
//! The text decides wherever it can. Only what it leaves open is settled by replaying the opening,
//! since otherwise some reading would excuse a real mistake. So `Put the disk on C (it was on A)` may
//! be read with its destination first, if that gets further. `C -> A` never is.

use super::grade::{Grade, replay};
use super::opening::Opening;
use super::other_lines;
use super::partners::Statements;
use super::peg_order::possible_orders;
use super::resemblance::Resemblance;
use super::statement::{Statement, statements};
use crate::encoding::UNDECODED;
use crate::notation::assumption::Assumption;
use crate::notation::names::Names;
use crate::notation::reading::{Breaks, Reading};

/// So many statements are tried, and so many orders of the pegs for each.
const MAX_TRIED: usize = 8;
/// Fewer lines of one shape may be chance.
const ENOUGH_MOVES: u64 = 3;

struct Candidate {
    reading: Reading,
    grade: Grade,
    resemblance: Resemblance,
    first_line: usize,
}

/// The reading that the text favours; or, if its moves fail, another whose moves are a solution.
pub(crate) fn best_reading(opening: &Opening) -> Option<Reading> {
    let all = statements(opening);
    let groups = all.iter().take(MAX_TRIED).flat_map(|main| Statements::around(main, &all));
    let mut candidates = groups.filter_map(|statements| Candidate::new(&statements, opening));

    let favourite = candidates.next()?;
    if favourite.grade.is_legal {
        return Some(favourite.reading);
    }
    let solution = candidates.take(MAX_TRIED).find(|rival| rival.may_replace(&favourite));
    if let Some(solution) = solution {
        return Some(solution.reading);
    }
    let mut reading = favourite.reading;
    if all
        .iter()
        .any(|main| main.lines[0] == favourite.first_line && other_columns_solve(main, opening))
    {
        reading.assumptions.push(Assumption::WordsMarkThePegs);
    }
    Some(reading)
}

/// In `from height 3 of peg 1 to height 1 of peg 3`, the words mark the heights, and not the pegs.
fn other_columns_solve(main: &Statement, opening: &Opening) -> bool {
    main.rivals.iter().any(|rival| {
        let (_, grade) = settle_what_is_open(&Statements::alone(rival), opening);
        grade.is_right
    })
}

impl Candidate {
    /// `None` if these statements print too little to be taken for the moves.
    fn new(statements: &Statements, opening: &Opening) -> Option<Self> {
        let (reading, grade) = settle_what_is_open(statements, opening);
        let (lines, resemblance) = (statements.lines().len(), statements.main().resemblance);

        let has_enough = grade.moves.max(lines as u64) >= ENOUGH_MOVES;
        let is_convincing = resemblance == Resemblance::Strong || grade.is_right;
        let is_a_short_list = opening.is_whole_input() && is_convincing;
        // Among many other lines, a few bare ones that break the rules at once are a drawing.
        let is_rare = 4 * lines < opening.lines.len();
        let is_a_drawing = reading.is_bare() && is_rare && grade.legal_pairs == 0;
        ((has_enough || is_a_short_list) && !is_a_drawing).then_some(Self {
            reading,
            grade,
            resemblance,
            first_line: statements.main().lines[0],
        })
    }

    fn may_replace(&self, favourite: &Self) -> bool {
        // Debugging lines may be right where the moves beside them are wrong.
        let has_a_line_for_each = self.grade.moves.abs_diff(favourite.grade.moves) <= 1;
        let is_debugging = has_a_line_for_each && self.resemblance < favourite.resemblance;
        self.grade.is_right && self.grade.moves >= ENOUGH_MOVES && !is_debugging
    }
}

/// Begins with the plainest reading. Adds one assumption at a time, and keeps it if it does better.
fn settle_what_is_open(statements: &Statements, opening: &Opening) -> (Reading, Grade) {
    let orders = possible_orders(&statements.pairs(), opening);
    let plain = plainest_reading(statements, &orders, opening);
    let (mut best, mut best_grade) = with_best_order(plain, &orders, opening);

    for assumption in assumptions_to_try(&best, statements) {
        if best_grade.is_right {
            break;
        }
        let mut reading = best.clone();
        reading.assumptions.push(assumption);
        let (reading, grade) = with_best_order(reading, &orders, opening);
        // Counting from the largest would also excuse some wrong disk numbers, so it is kept only
        // if it makes every move right.
        let must_be_right = assumption == Assumption::DisksCountFromLargest;
        if grade.beats(best_grade) && (grade.is_right || !must_be_right) {
            (best, best_grade) = (reading, grade);
        }
    }
    match cut_into_solutions(&best, best_grade, opening) {
        Some(reading) => with_best_order(reading, &orders, opening),
        None => (best, best_grade),
    }
}

fn plainest_reading(statements: &Statements, orders: &[Names], opening: &Opening) -> Reading {
    let names = orders[0].clone();
    let mut assumptions = statements.assumptions();
    if orders.len() > 1 {
        assumptions.push(Assumption::MovesGiveThePegOrder);
    } else if matches!(names, Names::Own(_)) {
        assumptions.push(Assumption::NamesGiveThePegOrder);
    }
    if may_be_remnants(&names, opening.text) {
        assumptions.push(Assumption::NamesAreWhole);
    }
    if statements.pairs().as_flattened().iter().any(|name| names.label(name).is_none()) {
        assumptions.push(Assumption::OtherNamesAreNoPegs);
    }
    Reading {
        shapes: statements.iter().map(|statement| statement.shape.clone()).collect(),
        layout: statements.main().layout,
        breaks: Breaks::AfterASolution,
        recurring: other_lines::recurring(opening, &statements.lines(), &names),
        traces: other_lines::traces(opening, &names),
        assumptions,
        names,
    }
}

/// A letter of two bytes may decode as another letter by chance, or leave its second byte as ASCII.
fn may_be_remnants(names: &Names, text: &str) -> bool {
    let Names::Own(names) = names else { return false };
    let is_remnant = |name: &String| {
        let mut places = text.match_indices(name.as_str());
        !name.is_ascii() || places.all(|(at, _)| text[..at].ends_with(UNDECODED))
    };
    names.iter().any(is_remnant)
}

fn assumptions_to_try(reading: &Reading, statements: &Statements) -> Vec<Assumption> {
    let mut assumptions = vec![Assumption::TitlesAreNoMoves, Assumption::StatesAreNoMoves];
    if reading.assumes(Assumption::WordOrderGivesDirection) {
        assumptions.push(Assumption::DestinationComesFirst);
    }
    if statements.lines().len() as u64 >= ENOUGH_MOVES {
        assumptions.push(Assumption::DisksCountFromLargest);
    }
    assumptions
}

/// Of orders that do equally well, the likelier is kept.
fn with_best_order(mut reading: Reading, orders: &[Names], opening: &Opening) -> (Reading, Grade) {
    let mut best: Option<(&Names, Grade)> = None;
    for names in orders.iter().take(MAX_TRIED) {
        reading.names = names.clone();
        let grade = Grade::of(&reading, opening);
        if best.is_none_or(|(_, best)| grade.beats(best)) {
            best = Some((names, grade));
        }
        if grade.is_right {
            break;
        }
    }
    let (names, grade) = best.expect("there is always an order");
    (Reading { names: names.clone(), ..reading }, grade)
}

/// The reading with more breaks between runs, if those cut the opening into whole solutions.
fn cut_into_solutions(reading: &Reading, grade: Grade, opening: &Opening) -> Option<Reading> {
    let is_one_solution = grade.is_right && replay(reading, opening)?.is_single();
    if is_one_solution {
        return None;
    }
    let more_breaks = [Breaks::AtText, Breaks::AtTextOrGap];
    more_breaks.into_iter().map(|breaks| Reading { breaks, ..reading.clone() }).find(|cut| {
        replay(cut, opening).is_some_and(|runs| runs.are_whole_solutions(opening.is_whole_input()))
    })
}
