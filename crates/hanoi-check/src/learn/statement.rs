//! Reading a table as the output of a print statement for moves.
//!
//! The rows `1 1 3`, `2 1 2` and `1 3 2` have three pairs of columns that could hold the pegs. Each
//! pair makes a [`Statement`], with a score for the rows that are then moves between two different
//! pegs. Here the last two columns score best, and the first is left over for the disk.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::disk_column::{self, DiskColumn};
use super::resemblance::{Pegs, Resemblance};
use super::roles::{self, Role};
use super::table::{Table, tables};
use super::{opening::Opening, peg_order::possible_orders};
use crate::encoding::UNDECODED;
use crate::notation::assumption::Assumption;
use crate::notation::names::Names;
use crate::notation::reading::Layout;
use crate::notation::shape::{Part, Shape};
use crate::text::tokens::{Kind, Token, whole};
use crate::text::words::Meaning;

/// The pegs are looked for among this many values at the end of a row.
const MAX_VALUES: usize = 12;
const MAX_STATEMENTS_PER_TABLE: usize = 3;

#[derive(Clone)]
pub(super) struct Statement<'a> {
    pub(super) shape: Shape,
    pub(super) layout: Layout,
    /// For each move, its place among the opening's lines.
    pub(super) lines: Vec<usize>,
    /// For each move, the names of its two pegs.
    pub(super) pairs: Vec<[&'a str; 2]>,
    pub(super) assumptions: Vec<Assumption>,
    pub(super) names_its_disk: bool,
    pub(super) resemblance: Resemblance,
    /// Other columns of the same table that could be the pegs. They can only cast doubt on a verdict.
    pub(super) rivals: Vec<Self>,
    marks: usize,
    /// How many of its rows are not moves between two different pegs.
    misfits: usize,
    score: usize,
}

/// Two columns, read as the pegs.
#[derive(Clone, Copy)]
struct PegColumns {
    from: usize,
    to: usize,
    /// How many of the two an arrow, a word or a header marks.
    marks: usize,
    /// Words stand between the two, and none of them is known to give a direction.
    may_be_reversed: bool,
}

/// Those that explain the most lines, and look most like moves, come first.
pub(super) fn statements<'a>(opening: &Opening<'a>) -> Vec<Statement<'a>> {
    let mut all = Vec::new();
    for table in tables(opening) {
        all.extend(best_statements(&table, opening));
    }
    all.sort_by_key(|it| Reverse((it.score, it.names_its_disk, it.layout == Layout::Lines)));
    all
}

fn best_statements<'a>(table: &Table<'a>, opening: &Opening) -> Vec<Statement<'a>> {
    let row = table.first_row();
    let values = (0..row.len()).rev().filter(|&at| row[at].is_value() && !is_a_label(table, at));
    let values = Vec::from_iter(values.take(MAX_VALUES));
    let mut found = Vec::new();
    for &right in &values {
        for &left in values.iter().filter(|&&at| at < right && row[at].kind == row[right].kind) {
            let pegs = PegColumns::new(table, left, right);
            found.extend(pegs.and_then(|pegs| Statement::new(table, pegs, opening)));
        }
    }
    let variety = |statement: &Statement| HashSet::<_>::from_iter(&statement.pairs).len();
    found.sort_by_cached_key(|it| Reverse((it.score, it.marks, variety(it))));

    // If the columns that the words mark do not look like pegs, the words may mark something else.
    let most_marked = found.iter().min_by_key(|statement| Reverse(statement.marks));
    let mut rivals = Vec::new();
    if most_marked.is_some_and(|statement| statement.marks > 0 && statement.misfits > 0) {
        let fitting = found.iter().skip(1).filter(|statement| statement.misfits == 0);
        rivals.extend(fitting.take(MAX_STATEMENTS_PER_TABLE).cloned());
    }

    // Where the text marks the best columns, unmarked ones get no chance to excuse a mistake.
    let Some(best) = found.first_mut() else { return found };
    best.rivals = rivals;
    let marks = best.marks;
    found.retain(|statement| statement.marks >= marks);
    found.truncate(MAX_STATEMENTS_PER_TABLE);
    found
}

/// In `from Source S to Destination D`, the words that never change label the names that do.
fn is_a_label(table: &Table, at: usize) -> bool {
    let row = table.first_row();
    let changing_names =
        (0..row.len()).filter(|&it| row[it].kind == Kind::Name && table.varies(it));
    matches!(row[at].meaning, Meaning::Peg(_)) && !table.varies(at) && changing_names.count() >= 2
}

impl PegColumns {
    /// `None` if the text says that these two columns are not the pegs.
    fn new(table: &Table, left: usize, right: usize) -> Option<Self> {
        use Role::{From, To, Unknown};
        let forward = |marks| Self { from: left, to: right, marks, may_be_reversed: false };
        let backward = |marks| Self { from: right, to: left, marks, may_be_reversed: false };
        let row = table.first_row();
        let between = &row[left + 1..right];

        Some(match (table.roles[left], table.roles[right]) {
            (From, To) => forward(2),
            (To, From) => backward(2),
            _ if table.has_header => return None,
            (From, Unknown) | (Unknown, To) => forward(1),
            (To, Unknown) | (Unknown, From) => backward(1),
            (Unknown, Unknown) => match (roles::by_label(&row[..left]), roles::by_label(between)) {
                (From, To) => forward(0),
                (To, From) => backward(0),
                _ if points_left(between) => backward(0),
                _ => {
                    Self { may_be_reversed: between.iter().any(may_give_a_direction), ..forward(0) }
                }
            },
            _ => return None,
        })
    }
}

/// `<=` and `<<` are arrows only between two pegs. Elsewhere they belong to a formula.
fn points_left(between: &[Token]) -> bool {
    let has_a_point = between.first().is_some_and(|first| matches!(first.text, "<" | "＜" | "‹"));
    has_a_point && between.iter().all(Token::is_punctuation)
}

fn may_give_a_direction(token: &Token) -> bool {
    !token.is_punctuation() || token.text.starts_with(UNDECODED)
}

impl<'a> Statement<'a> {
    /// `None` if the rows are unlikely to be moves between these columns.
    fn new(table: &Table<'a>, pegs: PegColumns, opening: &Opening) -> Option<Self> {
        let PegColumns { from, to, marks, may_be_reversed } = pegs;
        let (row, rows) = (table.first_row(), table.rows.len());
        let pairs = Vec::from_iter(table.rows.iter().map(|row| [row[from].text, row[to].text]));
        let names = possible_orders(&pairs, opening).swap_remove(0);
        let moves = count_moves(&pairs, &names)?;

        let say_their_roles =
            [from, to].iter().all(|&at| matches!(row[at].meaning, Meaning::Peg(_)));
        let have_known_names = matches!(names, Names::Usual(..)) || (say_their_roles && moves > 0);
        let about_pegs = Pegs { first: from.min(to), have_direction: marks > 0, have_known_names };
        let resemblance = Resemblance::of(row, about_pegs);

        // Two moves differ in one peg at least, and three differ in both.
        let varying = [from, to].into_iter().filter(|&at| table.varies(at)).count();
        let varies_enough = varying >= rows.min(3) - 1;
        let is_likely = 2 * moves > rows && varies_enough;
        let is_accepted = match resemblance {
            Resemblance::Strong => true,
            Resemblance::Fair => is_likely,
            Resemblance::Weak => is_likely && rows >= 3,
        };
        if !is_accepted {
            return None;
        }

        let disk = disk_column::find(table, [from, to], opening.puzzle.disks());
        let assumptions = [
            (may_be_reversed, Assumption::WordOrderGivesDirection),
            (resemblance == Resemblance::Weak, Assumption::CallsAreMoves),
            (disk.is_some_and(|disk| disk.is_guessed), Assumption::NumberIsTheDisk),
            (
                disk.is_some_and(|disk| whole(row[disk.at].text) == "0"),
                Assumption::DisksCountFromZero,
            ),
        ];
        // A list that is cut in the wrong places still fits here and there, so a misfit costs more.
        let penalty = if table.layout == Layout::Lines { 1 } else { 2 };
        Some(Self {
            shape: shape(table, pegs, disk),
            layout: table.layout,
            lines: table.lines.clone(),
            pairs,
            assumptions: assumptions
                .into_iter()
                .filter_map(|(is_made, it)| is_made.then_some(it))
                .collect(),
            names_its_disk: disk.is_some_and(|disk| !disk.is_guessed),
            resemblance,
            rivals: Vec::new(),
            marks,
            misfits: rows - moves,
            score: resemblance.weight() * moves.saturating_sub(penalty * (rows - moves)),
        })
    }
}

/// How many of the pairs are two different pegs. `None` if no pair is even written like two pegs.
fn count_moves(pairs: &[[&str; 2]], names: &Names) -> Option<usize> {
    let labels = pairs.iter().filter_map(|[from, to]| names.label(from).zip(names.label(to)));
    let labels = Vec::from_iter(labels);
    let moves = labels.iter().filter(|(from, to)| from.is_ok() && to.is_ok() && from != to);
    (!labels.is_empty()).then(|| moves.count())
}

fn shape(table: &Table, pegs: PegColumns, disk: Option<DiskColumn>) -> Shape {
    let row = table.first_row();
    let (mut parts, mut words) = (Vec::new(), Vec::new());
    for (at, token) in row.iter().enumerate() {
        parts.push(if at == pegs.from {
            Part::From
        } else if at == pegs.to {
            Part::To
        } else if disk.is_some_and(|disk| disk.at == at) {
            Part::Disk
        } else if token.kind == Kind::Number {
            Part::Number
        } else if table.varies(at) {
            Part::Name
        } else {
            if !token.is_punctuation() {
                words.push(token.text.to_owned());
            }
            let blank = if at > 0 && row[at - 1].end < token.start { " " } else { "" };
            Part::Fixed(format!("{blank}{}", token.text))
        });
    }
    Shape { parts, words }
}
