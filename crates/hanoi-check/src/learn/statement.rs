//! Print statements that may be the moves': which columns of a group hold the pegs and the disk.

use std::cmp::{Ordering::Greater, Ordering::Less, Reverse};
use std::collections::HashSet;

use super::samples::{Group, groups};
use super::{naming::Namer, opening::Line};
use crate::notation::names::Names;
use crate::notation::reading::{Layout, Quirk};
use crate::notation::shape::{Part, Shape};
use crate::text::tokens::{Kind::Colon, Kind::Number, Token, says, whole};
use crate::text::words::Meaning::{Disk, From, Moves, Other, Peg, Prompt, Size, Title, To, Total};

/// How much a line looks like a move, by itself. The number is what each such line counts for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd)]
pub(super) enum Look {
    /// It speaks of several disks, as a title or a call does.
    Call = 2,
    Possible = 6,
    /// It has a direction between well-known names, or is a pair of them and nothing else.
    Plain = 16,
}

pub(super) struct Statement<'a> {
    pub(super) shape: Shape,
    pub(super) layout: Layout,
    pub(super) lines: Vec<usize>,
    pub(super) pairs: Vec<[&'a str; 2]>,
    pub(super) quirks: Vec<Quirk>,
    pub(super) names_its_disk: bool,
    pub(super) look: Look,
    /// How many of its two pegs an arrow, a word or a header marks.
    marks: usize,
    score: usize,
}

/// Those that explain the most lines, and look most like moves, come first.
pub(super) fn statements<'a>(lines: &[Line<'a>], text: &str, namer: Namer) -> Vec<Statement<'a>> {
    let mut all = Vec::from_iter(groups(lines, text).iter().flat_map(|it| it.statements(namer)));
    all.sort_by_key(|it| Reverse((it.score, it.names_its_disk, it.layout == Layout::Lines)));
    all
}

impl<'a> Group<'a> {
    /// One for each two columns that could hold the pegs. Where words mark some, only those count.
    fn statements(&self, namer: Namer) -> Vec<Statement<'a>> {
        let first = &self.samples[0];
        let values = (0..first.len()).rev().filter(|&at| first[at].is_value()).take(12);
        let mut found = Vec::new();
        for right in values.clone() {
            for left in
                values.clone().filter(|&at| at < right && first[at].kind == first[right].kind)
            {
                let (pegs, marks) = match (self.roles[left], self.roles[right]) {
                    (From, To) => ([left, right], 2),
                    (To, From) => ([right, left], 2),
                    _ if self.has_header => continue,
                    (From, Other) | (Other, To) => ([left, right], 1),
                    (To, Other) | (Other, From) => ([right, left], 1),
                    (Other, Other) => ([left, right], 0),
                    _ => continue,
                };
                found.extend(self.statement(pegs, marks, namer));
            }
        }
        let variety = |found: &Statement| found.pairs.iter().collect::<HashSet<_>>().len();
        found.sort_by_cached_key(|found| Reverse((found.score, found.marks, variety(found))));
        let marks = found.first().map_or(0, |best| best.marks);
        found.into_iter().filter(|rival| rival.marks >= marks).take(3).collect()
    }

    fn statement(&self, pegs: [usize; 2], marks: usize, namer: Namer) -> Option<Statement<'a>> {
        let (first, [from, to], all) = (&self.samples[0], pegs, self.samples.len());
        let pairs =
            Vec::from_iter(self.samples.iter().map(|sample| pegs.map(|at| sample[at].text)));
        let names = namer.namings(&pairs).swap_remove(0);
        let labels = pairs.iter().filter_map(|pair| names.label(pair[0]).zip(names.label(pair[1])));
        let moves = labels.clone().filter(|(from, to)| from.and(*to).is_ok() && from != to).count();

        let are_roles = moves > 0 && pegs.iter().all(|&at| matches!(first[at].meaning, Peg(_)));
        let look =
            look(first, from.min(to), marks > 0, are_roles || matches!(names, Names::Usual(..)));
        let is_stuck = pegs.iter().filter(|&&at| self.varies(at)).count() + 1 < all.min(3);
        let is_unlikely = 2 * moves <= all || is_stuck || (look == Look::Call && all < 3);
        if labels.count() == 0 || (is_unlikely && look != Look::Plain) {
            return None;
        }
        // A list that is cut in the wrong places still fits here and there.
        let penalty = if self.layout == Layout::Lines { 1 } else { 2 };
        let score = look as usize * moves.saturating_sub(penalty * (all - moves));

        let disk = self.disk(pegs, namer.puzzle.disks());
        let names_its_disk = disk.is_some_and(|at| self.roles[at] == Disk);
        let is_worded = marks == 0 && !first[from + 1..to].iter().all(Token::is_punctuation);
        let quirks = [
            is_worded.then_some(Quirk::WordOrderOnly),
            (look == Look::Call).then_some(Quirk::MayBeCalls),
            disk.filter(|_| !names_its_disk).and(Some(Quirk::DiskIsGuessed)),
            disk.filter(|&at| whole(first[at].text) == "0").and(Some(Quirk::DisksCountFromZero)),
        ];
        let (shape, quirks) = (self.shape(pegs, disk), quirks.into_iter().flatten().collect());
        let (layout, lines) = (self.layout, self.lines.clone());
        Some(Statement { shape, layout, lines, pairs, quirks, names_its_disk, look, marks, score })
    }

    /// The column that a word calls the disk; or else one of small numbers that are no running count.
    fn disk(&self, pegs: [usize; 2], disks: u16) -> Option<usize> {
        let first = &self.samples[0];
        // The 1 of "move 1 disk" says how many, not which.
        let is_before_disk = |at| says(first.get(at + 1..at + 2).unwrap_or(&[]), &[Disk, Size]);
        let numbers = (0..first.len()).filter(|at| first[*at].kind == Number && !pegs.contains(at));
        let mut columns = numbers.filter(|&at| self.varies(at) || !is_before_disk(at));
        let could_be_disks = |&at: &usize| {
            let sizes = Vec::from_iter(self.column(at).filter_map(|text| whole(text).parse().ok()));
            let steps = |way| {
                sizes.array_windows().filter(|[one, next]: &&[u16; 2]| one.cmp(next) == way).count()
            };
            let one_way = steps(Less).max(steps(Greater));
            let small = sizes.iter().filter(|&&size| size <= disks).count();
            let is_running = one_way > 0 && 3 * (one_way + 1) > 2 * sizes.len();
            !is_running && 2 * small > sizes.len() && (self.varies(at) || first[at].text == "1")
        };
        let guess = columns.clone().filter(could_be_disks).max_by_key(|&at| self.varies(at));
        let guess = guess.filter(|_| !self.has_header && columns.clone().count() <= 2);
        columns.find(|&at| self.roles[at] == Disk).or(guess)
    }

    fn shape(&self, [from, to]: [usize; 2], disk: Option<usize>) -> Shape {
        let (first, mut words) = (&self.samples[0], Vec::new());
        let part = |(at, token): (usize, &Token)| match at {
            _ if at == from => Part::From,
            _ if at == to => Part::To,
            _ if Some(at) == disk => Part::Disk,
            _ if token.kind == Number => Part::Number,
            _ if self.varies(at) => Part::Name,
            _ => {
                words.extend((!token.is_punctuation()).then(|| token.text.to_owned()));
                let blank = if at > 0 && first[at - 1].end < token.start { " " } else { "" };
                Part::Fixed(format!("{blank}{}", token.text))
            }
        };
        Shape { parts: first.iter().enumerate().map(part).collect(), words }
    }
}

fn look(line: &[Token], first_peg: usize, is_marked: bool, has_known_names: bool) -> Look {
    // What stands before a colon is a label or a prompt.
    let colon = line[..first_peg].iter().rposition(|token| token.kind == Colon);
    let clause = &line[colon.filter(|_| !says(line, &[Total])).unwrap_or(0)..];
    let is_many = |number: &Token| number.kind == Number && number.text != "1";
    let mut sizes = clause.array_windows().filter(|[_, size]| size.meaning == Size);
    let counts_disks = sizes.any(|[number, size]| is_many(number) || size.text == "disks");
    let is_title = (counts_disks || says(clause, &[Title, Total])) && !says(line, &[Prompt]);
    let is_pair =
        clause.iter().filter(|token| !token.is_punctuation() || token.text == "|").count() == 2;
    match () {
        () if is_title || (!is_marked && says(clause, &[Moves])) => Look::Call,
        () if has_known_names && (is_marked || is_pair) => Look::Plain,
        () => Look::Possible,
    }
}
