//! Playing the moves, and judging them.

use hanoi_core::{IllegalMove, Move, Peg};
use hanoi_plan::MoveCount;

use crate::line::Source;
use crate::mistakes::mistake::{Mistake, Program};
use crate::mistakes::{repeats::shortest, suspects::Suspects};
use crate::notation::{pattern::Row, reading::Reading};
use crate::report::{BadMove, Report, Verdict};

/// Nobody prints the moves of more disks.
const LARGEST_PRINTED: u32 = 30;

pub(super) struct Replay<'a> {
    pub(super) reading: &'a Reading,
    /// What has been found so far.
    pub(super) report: Report,
    first_disk: Option<u32>,
    path: Path,
}

enum Path {
    /// Every move so far is right; these are the rest.
    Shortest(hanoi_bits::Moves),
    /// Mistaken programs are only started once there is a mistake to explain.
    Wrong(Box<Suspects>),
    /// With more pegs there is no single right way.
    Any,
}

impl<'a> Replay<'a> {
    pub(super) fn new(reading: &'a Reading) -> Self {
        let puzzle = reading.puzzle;
        let is_classic = puzzle.pegs().len() == 3;
        let path = if is_classic { Path::Shortest(shortest(puzzle)) } else { Path::Any };
        Self {
            reading,
            report: Report::new(puzzle, reading.names.labels()),
            first_disk: None,
            path,
        }
    }

    /// Whether the list is wrong already, and over four times as long as a solution should be.
    /// An illegal list is read for 2^20 moves at least, and a legal one, which may yet arrive, for 2^24.
    pub(super) fn may_be_endless(&self, heading: Option<u32>) -> bool {
        let Report { puzzle, moves, fewest, illegal, detour, .. } = &self.report;
        let is_wrong = illegal.is_some() || detour.is_some() || MoveCount::from(*moves) > *fewest;
        let disks = heading.max(Some(puzzle.disks().into())).filter(|&n| n <= LARGEST_PRINTED);
        let least = if illegal.is_some() { 20 } else { 24 };
        is_wrong && *moves > 1 << disks.map_or(least, |disks| least.max(disks + 2))
    }

    #[inline]
    pub(super) fn play(&mut self, row: Row, source: Source) {
        let Row { from, to, disk } = row;
        self.report.moves += 1;
        self.first_disk = self.first_disk.or(disk);
        let pegs = from.and_then(|from| Ok((from, to?)));
        if self.report.illegal.is_none()
            && let Err(reason) = self.obey_rules(pegs, disk)
        {
            self.report.illegal = Some(self.bad_move(source, reason));
        }
        match &mut self.path {
            Path::Shortest(rest) => match rest.next() {
                Some(right) if pegs == Ok((right.from, right.to)) => {}
                right => self.leave_the_shortest_path(right, pegs.ok(), source),
            },
            Path::Wrong(suspects) => suspects.see(pegs.ok()),
            Path::Any => {}
        }
    }

    #[inline]
    fn obey_rules(
        &mut self,
        pegs: Result<(Peg, Peg), u8>,
        disk: Option<u32>,
    ) -> Result<(), String> {
        let (from, to) = pegs.map_err(|label| format!("there is no peg {}", char::from(label)))?;
        let (position, names) = (&mut self.report.position, &self.reading.names);
        if let (Some(named), Some(&top)) = (disk, position.pile(from).last())
            && named != u32::from(top)
        {
            let peg = names.of(from);
            return Err(format!(
                "it names disk {named}, but the top disk of peg {peg} is disk {top}"
            ));
        }
        position.play(from, to).map(drop).map_err(|rule| match rule {
            IllegalMove::EmptyPeg(peg) => format!("there is no disk on peg {}", names.of(peg)),
            rule => rule.to_string(),
        })
    }

    #[cold]
    fn leave_the_shortest_path(
        &mut self,
        right: Option<Move>,
        pegs: Option<(Peg, Peg)>,
        source: Source,
    ) {
        let reason = right.map_or("the puzzle was already solved".into(), |right| {
            let [from, to] = [right.from, right.to].map(|peg| self.reading.names.of(peg));
            format!("the shortest solution takes disk {} from {from} to {to}", right.disk)
        });
        self.report.detour = self.report.illegal.is_none().then(|| self.bad_move(source, reason));
        let mut suspects = Suspects::after(self.report.moves - 1, self.report.puzzle);
        suspects.see(pegs);
        self.path = Path::Wrong(Box::new(suspects));
    }

    fn bad_move(&self, source: Source, reason: String) -> BadMove {
        BadMove { number: self.report.moves, line: source.to_line(), reason }
    }

    pub(super) fn judge(self) -> Report {
        let Self { mut report, path, first_disk, .. } = self;
        let (puzzle, moves, is_solved) = (report.puzzle, report.moves, report.is_solved());
        let wrong_count = report.count.as_ref().filter(|count| !count.is_right);
        report.verdict = match () {
            () if report.illegal.is_some() => Verdict::Illegal,
            () if !report.is_count_only() && !is_solved => Verdict::Unsolved,
            () if wrong_count.is_some() => Verdict::WrongCount,
            () if MoveCount::from(moves) > report.fewest => Verdict::Suboptimal,
            () => Verdict::Optimal,
        };
        // A count that matches a wrong list has counted correctly.
        let miscounted = wrong_count.filter(|count| moves == 0 || count.text != moves.to_string());
        if let (Some(count), 3) = (miscounted, puzzle.pegs().len()) {
            report.mistakes.extend(Mistake::in_count(&count.text, puzzle.disks()));
        }
        let is_stuck = report.verdict == Verdict::Unsolved;
        report.mistakes.extend(match path {
            _ if report.is_count_only() => Vec::new(),
            Path::Wrong(suspects) => suspects.finish(first_disk, is_stuck),
            Path::Shortest(rest) if rest.clone().next().is_some() => {
                Suspects::after(moves, puzzle).finish(first_disk, is_stuck)
            }
            // Every peg is right, so only a disk's number can have broken a rule.
            Path::Shortest(_) if report.illegal.is_some() => vec![Mistake(Program::WrongDisks)],
            Path::Shortest(_) | Path::Any => Vec::new(),
        });
        if let Some(Mistake(Program::OtherSize(disks))) = report.mistakes.last() {
            report.notes.push(format!("These are the right moves for n = {disks}."));
        }
        report
    }
}
