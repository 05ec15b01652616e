//! The other readings that a text leaves room for. They are tried only after a failure, to choose
//! between blaming the program and asking the user.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet};

use hanoi_core::{Labels, escaped};

use crate::learn::direction::Evidence;
use crate::learn::{Learnt, Order, learn};
use crate::notation::Notation;
use crate::notation::names::Names;
use crate::notation::pattern::{Part, Pattern};
use crate::notation::reading::Reading;
use crate::reader::Reader;
use crate::run::split::Runs;
use crate::{Error, SAMPLE_BYTES, whole_lines};

/// The moves are looked for among this many of the commonest forms of line.
const MAX_FORMS: usize = 8;

const SWAPPED: &str = "Either `from` and `to` are swapped in your print statement, or your lines name the destination first.";
const WRONG_DISK: &str =
    "Either your print statement names the wrong disk, or that number is not the disk.";
const OTHER_VALUES: &str = "Either your moves are wrong, or other values on the line are the pegs.";
const OTHER_LINES: &str =
    "Either your moves are wrong, or the lines that were taken for moves are not the right ones.";
const ONLY_MOVES: &str = "put each move on its own line, and leave out other lines that name pegs.";
const FROM_ZERO: &str =
    "Either your moves are wrong, or your pegs count from 0. If so, pass --labels 012";

/// The first part of the input.
#[derive(Clone, Copy)]
pub(crate) struct Start<'a> {
    pub(crate) text: &'a str,
    pub(crate) is_whole_input: bool,
}

/// Both explanations of the failure, and what settles the question, if there is such a reading.
pub(crate) fn one_that_does_not_fail(
    learnt: &Learnt,
    notation: &Notation,
    start: Start,
) -> Option<String> {
    let reading = &learnt.reading;
    if start.is_right_as(reading) {
        // The failure comes later, so the start cannot show that another reading avoids it.
        return None;
    }
    let mut others = other_readings(learnt).into_iter();
    if let Some((explanations, other)) = others.find(|(_, it)| start.is_right_as(it)) {
        return Some(format!("{explanations} If so, pass{}", flags(&other.patterns)));
    }
    if let (Names::Usual(Labels::FromOne, pegs), None) = (&reading.names, notation.labels) {
        let names = Names::Usual(Labels::FromZero, pegs);
        if start.is_right_as(&Reading { names, ..reading.clone() }) {
            return Some(FROM_ZERO.into());
        }
    }
    let other = of_fewer_lines(reading, notation, start)?;
    let flags = start.is_right_as(&other).then(|| format!("pass{}", flags(&other.patterns)));
    Some(format!("{OTHER_LINES} If so, {}", flags.as_deref().unwrap_or(ONLY_MOVES)))
}

/// The readings that take other parts of the same lines for the pegs and the disk.
fn other_readings(Learnt { reading, moves, .. }: &Learnt) -> Vec<(&'static str, Reading)> {
    let Some(main) = moves.first() else { return Vec::new() };
    let replacing =
        |table: &[_]| reading.with_only(reading.patterns.iter().map(|it| it.replacing(table)));
    let mut all = Vec::new();
    let has_room_to_turn = match main.first().evidence {
        Evidence::Position => main.pattern().has_unknown_words(),
        // A lone `to` before the first peg may belong to a verb.
        Evidence::OneWord => main.first().is_backward(),
        _ => false,
    };
    if has_room_to_turn {
        all.push((SWAPPED, replacing(&[(Part::From, Part::To), (Part::To, Part::From)])));
    }
    if moves.iter().any(|statement| statement.has_unlabelled_disk) {
        all.push((WRONG_DISK, replacing(&[(Part::Disk, Part::Any)])));
    }
    for pattern in main.other_patterns(&reading.names) {
        all.push((OTHER_VALUES, reading.with_only([pattern])));
    }
    all
}

/// A reading that does not fail once all lines are left out but those of one form, or of two, since
/// the base case may have a print statement of its own. A menu, a title or a drawing is dropped in this way.
fn of_fewer_lines(reading: &Reading, notation: &Notation, start: Start) -> Option<Reading> {
    let lines = Vec::from_iter(start.text.split_inclusive(['\n', '\r']));
    let text_of = |places: &BTreeSet<usize>| String::from_iter(places.iter().map(|&at| lines[at]));
    let with_readings = |form| {
        let text = text_of(&form);
        let learnt = learn(whole_lines(&text, SAMPLE_BYTES), reading.puzzle, notation)?;
        let others = other_readings(&learnt).into_iter().map(|(_, other)| other);
        let readings = Vec::from_iter([learnt.reading.clone()].into_iter().chain(others));
        (learnt.order != Order::Unknown).then_some((form, readings))
    };
    let forms = commonest_forms(&lines, &reading.names);
    let mut forms = Vec::from_iter(forms.into_iter().filter_map(with_readings));
    // It may also be that a form was left out, which belongs with all the others.
    forms.push(((0..lines.len()).collect(), vec![reading.clone()]));

    let mut pairs = forms.iter().flat_map(|first| forms.iter().map(move |second| (first, second)));
    pairs.find_map(|((form, readings), (other_form, others))| {
        let text = text_of(&(form | other_form));
        let more = if form == other_form { &[][..] } else { &others[0].patterns };
        let mut both = readings.iter().map(|it| it.with_only([&it.patterns, more].concat()));
        both.find(|it| Start { text: &text, ..start }.is_right_as(it))
    })
}

/// The places of the lines of each form. Lines have the same form if they differ only in their values.
fn commonest_forms(lines: &[&str], names: &Names) -> Vec<BTreeSet<usize>> {
    let mut forms: BTreeMap<_, BTreeSet<usize>> = BTreeMap::new();
    for (at, line) in lines.iter().enumerate() {
        let (values, others): (Vec<_>, Vec<_>) =
            names.line_from(line, 0).into_iter().partition(|token| token.is_value());
        if values.len() >= 2 {
            let has_letters = values.iter().any(|it| it.text.starts_with(char::is_alphabetic));
            let others = BTreeSet::from_iter(others.iter().map(|token| token.text));
            let form = (others, has_letters, line.contains("  "), values.len().min(3));
            forms.entry(form).or_default().insert(at);
        }
    }
    let mut forms = Vec::from_iter(forms.into_values());
    forms.sort_by_key(|places| Reverse(places.len()));
    forms.truncate(MAX_FORMS);
    forms
}

/// The patterns as flags of a shell's command.
fn flags(patterns: &[Pattern]) -> String {
    let flag = |pattern: &Pattern| {
        let text = escaped(&pattern.to_string());
        format!(" --pattern {}", shlex::try_quote(&text).expect("NUL has been escaped"))
    };
    patterns.iter().map(flag).collect()
}

impl Start<'_> {
    /// Whether its moves are the shortest solution, as far as they go.
    fn is_right_as(self, reading: &Reading) -> bool {
        let mut reader = Reader::new(reading, Runs::new(reading));
        let read = reader.read(self.text, self.text.len());
        let report = match read.and_then(|_| reader.listener.judge()) {
            Ok(report) => report,
            Err(error) => return matches!(error, Error::PossibleCount { .. }),
        };
        let has_no_bad_move = report.illegal.is_none() && report.detour.is_none();
        report.has_right_moves() || (!self.is_whole_input && report.moves > 1 && has_no_bad_move)
    }
}
