//! Playing the moves, under one reading of the peg labels.

use hanoi_core::{IllegalMove, Labels, Move, Peg, Position, Puzzle};

use crate::mistakes::{Suspects, shortest};
use crate::read::{Label, Source};
use crate::{BadMove, Mistake};

pub(crate) struct Replay {
    puzzle: Puzzle,
    pub(crate) labels: Labels,
    pub(crate) position: Position,
    pub(crate) moves: u64,
    pub(crate) illegal: Option<BadMove>,
    pub(crate) detour: Option<BadMove>,
    /// Some label named no peg, which speaks against this reading.
    pub(crate) met_unknown_peg: bool,
    course: Course,
}

enum Course {
    /// Every move so far is right; these are the rest.
    Shortest(hanoi_bits::Moves),
    /// Mistaken programs are only started once there is a mistake to explain.
    Astray(Box<Suspects>),
    /// With more pegs there is no single right way.
    Free,
}

impl Replay {
    pub(crate) fn new(puzzle: Puzzle, labels: Labels) -> Self {
        let course = if puzzle.pegs().len() == 3 {
            Course::Shortest(shortest(puzzle))
        } else {
            Course::Free
        };
        Self {
            puzzle,
            labels,
            position: puzzle.start(),
            moves: 0,
            illegal: None,
            detour: None,
            met_unknown_peg: false,
            course,
        }
    }

    pub(crate) fn is_solved(&self) -> bool {
        self.illegal.is_none()
            && self.position.pile(self.puzzle.to()).len() == usize::from(self.puzzle.disks())
    }

    pub(crate) fn legal_moves(&self) -> u64 {
        self.illegal.as_ref().map_or(self.moves, |illegal| illegal.number - 1)
    }

    #[inline]
    fn peg(&self, label: Label) -> Result<Peg, Label> {
        let index = match label {
            Label::Digit(digit) if self.labels != Labels::FromZero => digit.wrapping_sub(1),
            Label::Digit(index) | Label::Letter(index) => index,
        };
        self.puzzle.pegs().get(usize::from(index)).copied().ok_or(label)
    }

    #[inline]
    pub(crate) fn play(&mut self, from: Label, to: Label, disk: Option<u32>, source: Source) {
        self.moves += 1;
        let pegs = self.peg(from).and_then(|from| Ok((from, self.peg(to)?)));
        self.met_unknown_peg |= pegs.is_err();
        if self.illegal.is_none()
            && let Err(reason) = self.obey_rules(pegs, disk)
        {
            self.illegal = Some(self.bad_move(source, reason));
        }
        match &mut self.course {
            Course::Shortest(rest) => match rest.next() {
                Some(right) if pegs == Ok((right.from, right.to)) => {}
                right => self.go_astray(right, pegs.ok(), source),
            },
            Course::Astray(suspects) => suspects.see(pegs.ok()),
            Course::Free => {}
        }
    }

    #[inline]
    fn obey_rules(
        &mut self,
        pegs: Result<(Peg, Peg), Label>,
        disk: Option<u32>,
    ) -> Result<(), String> {
        let (from, to) = pegs.map_err(|label| match label {
            Label::Digit(digit) => format!("there is no peg {digit}"),
            Label::Letter(index) => format!("there is no peg {}", char::from(b'A' + index)),
        })?;
        if let (Some(named), Some(&top)) = (disk, self.position.pile(from).last())
            && named != u32::from(top)
        {
            return Err(format!(
                "it names disk {named}, but the top disk of peg {} is disk {top}",
                self.labels.of(from)
            ));
        }
        match self.position.play(from, to) {
            Ok(_) => Ok(()),
            Err(IllegalMove::EmptyPeg(peg)) => {
                Err(format!("there is no disk on peg {}", self.labels.of(peg)))
            }
            Err(rule) => Err(rule.to_string()),
        }
    }

    #[cold]
    fn go_astray(&mut self, right: Option<Move>, pegs: Option<(Peg, Peg)>, source: Source) {
        if self.illegal.is_none() {
            let reason = match right {
                Some(Move { disk, from, to }) => format!(
                    "the shortest solution takes disk {disk} from {} to {}",
                    self.labels.of(from),
                    self.labels.of(to)
                ),
                None => "the puzzle was already solved".into(),
            };
            self.detour = Some(self.bad_move(source, reason));
        }
        let mut suspects = Suspects::after(self.moves - 1, self.puzzle);
        suspects.see(pegs);
        self.course = Course::Astray(Box::new(suspects));
    }

    fn bad_move(&self, source: Source, reason: String) -> BadMove {
        BadMove { number: self.moves, line: source.to_line(), reason }
    }

    /// The mistaken programs that print these moves, if the moves are not the right ones.
    pub(crate) fn take_mistakes(&mut self) -> Vec<Mistake> {
        match std::mem::replace(&mut self.course, Course::Free) {
            Course::Astray(suspects) => suspects.finish().collect(),
            Course::Shortest(rest) if rest.clone().next().is_some() => {
                Suspects::after(self.moves, self.puzzle).finish().collect()
            }
            _ => Vec::new(),
        }
    }
}
