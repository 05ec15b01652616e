//! Grouping the candidates by the print statement that wrote them, and picking the groups that are moves.
//!
//! ```text
//! Go from A to C now
//! Move disk 1 from rod A to rod B
//! Move disk 2 from A to C
//! Move disk 1 from rod B to rod C
//! ```
//!
//! The statement with `rod` prints the most, so it is the main one. The third line is a move too.
//! The first takes no numbered disk from the start to the target, so it is a title.

use std::cmp::Reverse;
use std::collections::HashMap;

use super::candidate::{Candidate, Resemblance};
use super::header::Header;
use super::{Sample, spans};
use crate::notation::names::Names;
use crate::notation::pattern::{Part, Pattern};
use crate::notation::reading::Layout;
use crate::text::quantities::Quantities;

/// Lines that look little like moves may share a pattern by chance, if they are fewer.
const ENOUGH_LINES: usize = 3;
/// Turkish, whose suffixes change with the peg and the disk, needs a few dozen.
const MAX_STATEMENTS: usize = 64;

pub(crate) struct Statement<'a> {
    pub(crate) layout: Layout,
    /// Each with its place among the sample's lines.
    pub(super) candidates: Vec<(usize, Candidate<'a>)>,
    /// No word says that the pattern's `{disk}` is the disk.
    pub(crate) has_unlabelled_disk: bool,
    pub(super) score: usize,
}

/// The statements that print moves, the main one first. `None` if none does.
pub(super) fn of_moves<'a>(sample: &Sample<'a>) -> Option<Vec<Statement<'a>>> {
    let Sample { names, puzzle, .. } = sample;
    let mut others = statements(sample);
    let main = others.remove(others.iter().position(|it| it.may_be_main(sample))?);
    let pattern = [main.pattern()];
    let prints_moves = |other: &Statement| {
        let mut candidates = other.candidates.iter().map(|(_, candidate)| candidate);
        let are_lines = [main.layout, other.layout] == [Layout::Lines; 2];
        are_lines
            && candidates.any(|candidate| candidate.is_move_beside(&pattern, names, *puzzle))
            && !other.echoes(&main, names)
    };
    let mut moves = Vec::from_iter(others.into_iter().filter(prints_moves).take(MAX_STATEMENTS));
    moves.insert(0, main);
    Some(moves)
}

/// Those that explain the most lines, and look most like moves, come first.
fn statements<'a>(sample: &Sample<'a>) -> Vec<Statement<'a>> {
    let Sample { text, names, lines, puzzle } = sample;
    let (mut all, mut places, mut header) = (Vec::new(), HashMap::new(), None::<Header>);
    for (number, line) in lines.iter().enumerate() {
        if Quantities::of(line, text, puzzle.disks().into()).is_bare {
            continue;
        }
        for (layout, span) in spans::of(line) {
            let columns = header.as_ref().filter(|_| layout == Layout::Lines);
            let candidate = match columns.and_then(|header| header.columns_of(span, text)) {
                Some(columns) => Candidate::in_table(span, &columns, names),
                None if layout == Layout::Lines => {
                    Candidate::of(span, names).map(Candidate::without_state)
                }
                None => Candidate::of(span, names),
            };
            let Some(candidate) = candidate else { continue };
            let mut parts = candidate.pattern().0;
            parts.retain(|part| *part != Part::Space);
            let place = *places.entry((layout, parts)).or_insert(all.len());
            if place == all.len() {
                all.push(Statement {
                    layout,
                    candidates: Vec::new(),
                    has_unlabelled_disk: false,
                    score: 0,
                });
            }
            all[place].candidates.push((number, candidate));
        }
        header = header.or_else(|| Header::of(line, text));
    }
    for statement in &mut all {
        statement.score = statement.score(names);
    }
    all.sort_by_key(|it| (Reverse((it.score, it.first().disk.is_some())), it.layout));
    all
}

impl<'a> Statement<'a> {
    pub(crate) fn first(&self) -> &Candidate<'a> {
        &self.candidates[0].1
    }

    pub(crate) fn pattern(&self) -> Pattern {
        self.first().pattern()
    }

    /// The patterns that take other values of its lines for the pegs.
    pub(crate) fn other_patterns(&self, names: &Names) -> Vec<Pattern> {
        Candidate::all(&self.first().tokens, names).skip(1).map(|it| it.pattern()).collect()
    }

    pub(super) fn lines(&self) -> impl Iterator<Item = usize> {
        self.candidates.iter().map(|&(line, _)| line)
    }

    /// How many of its candidates name two different pegs.
    fn moves(&self, names: &Names) -> usize {
        let pegs = self.candidates.iter().filter_map(|(_, candidate)| candidate.pegs(names));
        pegs.filter(|(from, to)| from != to).count()
    }

    fn score(&self, names: &Names) -> usize {
        let (moves, all) = (self.moves(names), self.candidates.len());
        let mut weight = self.first().resemblance(names) as usize;
        if all == 1 && self.first().is_worded_like_a_title(&[]) {
            // With one disk it may be the move, but only if no other line is.
            weight = weight.min(Resemblance::Values as usize - 1);
        }
        // `solve(1, 2, 3, 1)` on each of many lines is no list of two moves.
        let lines = self.candidates.chunk_by(|(one, _), (next, _)| one == next).count();
        if self.layout != Layout::Lines && lines > 1 && all < ENOUGH_LINES * lines {
            weight = Resemblance::Title as usize;
        }
        // A list that is cut in the wrong places still fits here and there, so a misfit costs more.
        let penalty = if self.layout == Layout::Lines { 0 } else { 2 };
        // No solution makes a move twice running, but a drawing may label its pegs after every move.
        let is_repeat =
            |[(_, one), (_, next)]: &&[(_, Candidate); 2]| one.pegs(names) == next.pegs(names);
        let repeats = self.candidates.array_windows().filter(is_repeat).count();
        let is_constant = self.layout == Layout::Lines && repeats + 1 == all;
        weight
            * if is_constant { moves.min(1) } else { moves.saturating_sub(penalty * (all - moves)) }
    }

    fn may_be_main(&self, Sample { names, puzzle, lines, .. }: &Sample) -> bool {
        let (moves, all) = (self.moves(names), self.candidates.len());
        let is_mostly_moves = 2 * moves > all;
        let has_enough = all >= ENOUGH_LINES || puzzle.disks() == 1;
        // Among many other lines, a few bare numbers are a drawing.
        let is_rare = 8 * all < lines.len() && all < (1 << puzzle.disks().min(5)) - 1;
        match self.first().resemblance(names) {
            Resemblance::Directed => self.first().pegs(names).is_some() || is_mostly_moves,
            Resemblance::Pair => {
                !is_rare && (self.first().pegs(names).is_some() || is_mostly_moves)
            }
            Resemblance::Values => is_mostly_moves && has_enough && !is_rare,
            Resemblance::Title => {
                is_mostly_moves && (all >= ENOUGH_LINES || self.first().disk.is_some())
            }
        }
    }

    /// Whether it says each of the main statement's moves again, on the next line or the one before.
    fn echoes(&self, main: &Self, names: &Names) -> bool {
        let pairs = self.candidates.iter().zip(&main.candidates);
        let next_lines = main.lines().skip(1).chain([usize::MAX]);
        let is_in_step = pairs.zip(next_lines).all(|(((line, own), (_, other)), next_line)| {
            *line < next_line && own.pegs(names) == other.pegs(names)
        });
        // The sample may end between a move and its echo.
        let lengths = [self, main].map(|it| it.candidates.len());
        is_in_step && lengths[0] >= ENOUGH_LINES && lengths[0].abs_diff(lengths[1]) <= 1
    }
}
