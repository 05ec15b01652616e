//! Racing solvers within this process.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::hint::black_box;
use std::rc::Rc;
use std::time::Duration;

use hanoi_core::{Solver, Tower};
use hanoi_measure::{Case, Code, Effort, Entrant, Results, Timer, measure, runs_per_sample, timed};
use hanoi_output::write_moves;
use hanoi_solvers::{Algorithm, Form, TextSolver};

use crate::check::catching_panics;
use crate::workloads::{PAIRS, right_digest, text_digest, text_length, tower};
use crate::{Error, Fault, check, solver_case};

/// The most disks in a race. With so many, it takes minutes.
pub const MAX_DISKS: u16 = 30;

/// A race at one job: finding every move, and writing it as a line of text into a checksum.
pub struct Race {
    sizes: Vec<u16>,
    solvers: Vec<TextSolver>,
    own: Vec<Contestant>,
}

impl Race {
    /// The four textbook solvers, on so many disks. Twenty take a few seconds.
    pub fn new(disks: u16) -> Self {
        Self::at_sizes([disks])
    }

    /// The same, on each of these numbers of disks.
    pub fn at_sizes(sizes: impl IntoIterator<Item = u16>) -> Self {
        let solvers = Algorithm::of_form(Form::Textbook).map(TextSolver::PerMove).collect();
        Self { sizes: Vec::from_iter(BTreeSet::from_iter(sizes)), solvers, own: Vec::new() }
    }

    /// Enters your own solver, such as any type that implements [`Textbook`](crate::Textbook).
    #[must_use]
    pub fn with(mut self, name: &str, solver: impl Solver + 'static) -> Self {
        self.own.push(Contestant::own(name, solver));
        self
    }

    /// Races these solvers in place of the four. [`TextSolver::all`] adds the tuned forms and blocks.
    #[must_use]
    pub fn against(self, solvers: impl IntoIterator<Item = TextSolver>) -> Self {
        Self { solvers: solvers.into_iter().collect(), ..self }
    }

    /// Checks every entrant's moves, and then times them all in shuffled rounds.
    pub fn run(self) -> Result<Results, Error> {
        if let Some(&disks) = self.sizes.iter().find(|&&disks| disks > MAX_DISKS) {
            return Err(Error::TooManyDisks(disks));
        }
        let mut contestants = Vec::from_iter(self.solvers.into_iter().map(Contestant::solver));
        contestants.extend(self.own);
        if contestants.is_empty() || self.sizes.is_empty() {
            return Err(Error::Empty);
        }
        let mut names = BTreeSet::new();
        if let Some(second) = contestants.iter().find(|it| !names.insert(&it.name)) {
            return Err(Error::SameName(second.name.clone()));
        }
        for Contestant { name, check, .. } in &contestants {
            check(name, &self.sizes)?;
        }

        let (mut entrants, mut samplers) = (Vec::new(), Vec::new());
        for disks in self.sizes {
            let right_text = right_digest(disks);
            for contestant in &contestants {
                contestant.check_text(disks, right_text)?;
                let runs = runs_per_sample(|runs| contestant.time(disks, runs))?;
                entrants.push(Entrant::from(contestant.case(disks)));
                samplers.push((contestant, disks, runs));
            }
        }
        measure(&entrants, Effort::BRIEF, &mut Samplers(samplers))
    }
}

type Check = dyn Fn(&str, &[u16]) -> Result<(), Error>;

struct Contestant {
    name: String,
    /// `None` for the reader's own.
    solver: Option<TextSolver>,
    check: Box<Check>,
    /// The work that is timed. It gives the digest of its text.
    write: Box<dyn Fn(Tower) -> u128>,
}

impl Contestant {
    fn solver(solver: TextSolver) -> Self {
        Self {
            name: solver.name().into(),
            solver: Some(solver),
            check: Box::new(move |name, sizes| match solver {
                TextSolver::PerMove(algorithm) => check(name, &algorithm, sizes),
                // Blocks makes text, and no moves.
                _ => Ok(()),
            }),
            write: Box::new(move |tower| text_digest(|to| solver.write([tower.into()], PAIRS, to))),
        }
    }

    fn own(name: &str, solver: impl Solver + 'static) -> Self {
        let solver = Rc::new(solver);
        let checked = Rc::clone(&solver);
        Self {
            name: name.into(),
            solver: None,
            check: Box::new(move |name, sizes| check(name, &*checked, sizes)),
            write: Box::new(move |tower| {
                text_digest(|to| write_moves(&*solver, [tower.into()], PAIRS, to))
            }),
        }
    }

    fn case(&self, disks: u16) -> Case {
        let case = match self.solver {
            Some(solver) => solver_case("race", "memory", solver, disks),
            None => Case::new("race", "memory", &self.name, disks),
        };
        Case { moves: Some(tower(disks).move_count()), bytes: Some(text_length(disks)), ..case }
    }

    fn check_text(&self, disks: u16, right_text: u128) -> Result<(), Error> {
        match catching_panics(|| (self.write)(tower(disks))) {
            Ok(text) if text == right_text => Ok(()),
            Ok(_) => Err(self.wrong(disks, Fault::WrongText)),
            Err(fault) => Err(self.wrong(disks, fault)),
        }
    }

    fn time(&self, disks: u16, runs: u64) -> Result<Duration, Error> {
        let tower = tower(disks);
        let work = || Ok::<_, Infallible>((self.write)(black_box(tower)));
        let Ok(time) =
            catching_panics(|| timed(runs, work)).map_err(|fault| self.wrong(disks, fault))?;
        Ok(time)
    }

    fn wrong(&self, disks: u16, fault: Fault) -> Error {
        Error::Wrong { name: self.name.clone(), disks, fault }
    }
}

/// For each entrant: who it is, its number of disks, and how many runs fill a sample.
struct Samplers<'a>(Vec<(&'a Contestant, u16, u64)>);

impl Timer for Samplers<'_> {
    type Error = Error;

    fn time(&mut self, entrant: usize, _: Code) -> Result<f64, Error> {
        let (contestant, disks, runs) = self.0[entrant];
        Ok(contestant.time(disks, runs)?.as_nanos() as f64 / runs as f64)
    }
}
