//! Racing solvers within this process.

use std::collections::BTreeSet;
use std::fmt;
use std::hint::black_box;
use std::time::Duration;

use hanoi_core::{Move, Solver, escaped};
use hanoi_measure::{Case, Code, Effort, Results, Timer, measure, runs_per_sample, timed};
use hanoi_solvers::{Algorithm, Form, TextSolver};
use hanoi_workloads::{Checksum, Fault, MAX_DISKS, catching_panics, right_digest, right_moves};
use hanoi_workloads::{
    checksum_alone, harness_case, own_case, sizes_to_check, solver_case, text_length, tower,
};

use crate::Error;
use crate::work::{Iterating, Own, Work};

/// A race at one job. By default, that is finding every move and writing it as a line of text in memory.
pub struct Race {
    pub(crate) sizes: Vec<u16>,
    solvers: Vec<TextSolver>,
    own: Vec<(String, Box<dyn Work>)>,
    pub(crate) prints: bool,
}

impl Race {
    /// Races the four textbook solvers on so many disks. Twenty take a few seconds.
    pub fn new(disks: u16) -> Self {
        Self::at_sizes([disks])
    }

    /// Races the four textbook solvers on each of these numbers of disks.
    pub fn at_sizes(sizes: impl IntoIterator<Item = u16>) -> Self {
        let solvers = Algorithm::of_form(Form::Textbook).map(TextSolver::PerMove).collect();
        let sizes = Vec::from_iter(BTreeSet::from_iter(sizes));
        Self { sizes, solvers, own: Vec::new(), prints: true }
    }

    /// Enters your own solver, such as any type that implements [`Textbook`](crate::Textbook).
    #[must_use]
    pub fn with(mut self, name: &str, solver: impl Solver + 'static) -> Self {
        self.own.push((name.into(), Box::new(Own(solver))));
        self
    }

    /// Enters a function that gives the moves of n disks from peg A to peg C, for n from 1.
    #[must_use]
    pub fn with_moves<Moves: IntoIterator<Item = Move>>(
        self,
        name: &str,
        moves: impl Fn(u16) -> Moves + 'static,
    ) -> Self {
        self.with(name, Iterating(moves))
    }

    /// Races these solvers in place of the four. [`TextSolver::all`] adds the tuned forms and blocks.
    #[must_use]
    pub fn against(self, solvers: impl IntoIterator<Item = TextSolver>) -> Self {
        Self { solvers: solvers.into_iter().collect(), ..self }
    }

    /// Times finding the moves alone. They go into a checksum, which also races by itself as the limit.
    /// Blocks finds no moves, and is left out.
    #[must_use]
    pub fn without_printing(self) -> Self {
        Self { prints: false, ..self }
    }

    /// Checks every entrant's moves, and then times them all in shuffled rounds.
    ///
    /// A stack overflow, or a loop that pushes nothing, cannot be caught. So before each check of
    /// your own solvers, the name and n are written to standard error.
    ///
    /// # Errors
    ///
    /// If a solver is wrong or panics, two have the same name, a size is past [`MAX_DISKS`], or there is nothing to race.
    pub fn run(&self) -> Result<Results, Error> {
        let solvers = self.all_solvers()?;
        for solver in &solvers {
            solver.check(&self.sizes)?;
        }

        let (mut entrants, mut samplers) = (Vec::new(), Samplers(Vec::new()));
        for &disks in &self.sizes {
            let right = self.right_answer(disks);
            for solver in &solvers {
                let run = move || solver.run(disks);
                if solver.guarded(disks, run)? != right {
                    return Err(solver.wrong(disks, Fault::WrongText));
                }
                entrants.push(solver.case(disks).into());
                samplers.add(move |runs| solver.guarded(disks, || timed(runs, || Ok(run())))?)?;
            }
            if !self.prints {
                entrants.push(harness_case("race", disks).into());
                samplers.add(move |runs| timed(runs, || Ok(checksum_alone(tower(disks)))))?;
            }
        }
        measure(&entrants, Effort::FOR_THIS_BUILD, &mut samplers)
    }

    /// Has one entrant do the job once at each size, with no check and no timing. This is for a profiler.
    ///
    /// # Errors
    ///
    /// If no entrant has this name, two have the same one, or a size is past [`MAX_DISKS`].
    pub fn run_once(self, name: &str) -> Result<(), Error> {
        let solvers = self.all_solvers()?;
        let solver = solvers.iter().find(|it| it.name == name);
        let solver = solver.ok_or_else(|| Error::UnknownName(name.into()))?;
        for &disks in &self.sizes {
            black_box(solver.run(disks));
        }
        Ok(())
    }

    pub(crate) fn all_solvers(&self) -> Result<Vec<NamedSolver<'_>>, Error> {
        if let Some(&disks) = self.sizes.iter().find(|&&disks| disks > MAX_DISKS) {
            return Err(Error::TooManyDisks(disks));
        }
        let prints = self.prints;
        let built_in = self.solvers.iter().filter(|it| prints || it.form().is_some());
        let mut all = Vec::from_iter(built_in.map(|it| NamedSolver {
            name: it.name(),
            built_in: Some(*it),
            work: it,
            prints,
        }));
        all.extend(self.own.iter().map(|(name, it)| NamedSolver {
            name,
            built_in: None,
            work: &**it,
            prints,
        }));
        if all.is_empty() || self.sizes.is_empty() {
            return Err(Error::Empty);
        }
        let mut names = BTreeSet::new();
        match all.iter().find(|it| !names.insert(it.name)) {
            Some(second) => Err(Error::SameName(second.name.into())),
            None => Ok(all),
        }
    }

    fn right_answer(&self, disks: u16) -> Answer {
        if self.prints {
            Answer::Digest(right_digest(disks))
        } else {
            Answer::Checksum(Some(Checksum::of(right_moves(disks))))
        }
    }
}

impl fmt::Debug for Race {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Race")
            .field("sizes", &self.sizes)
            .field("solvers", &self.solvers)
            .field("own", &Vec::from_iter(self.own.iter().map(|(name, _)| name)))
            .field("prints", &self.prints)
            .finish()
    }
}

/// What one timed run gives.
#[derive(PartialEq)]
enum Answer {
    Digest(u128),
    Checksum(Option<Checksum>),
}

pub(crate) struct NamedSolver<'a> {
    pub(crate) name: &'a str,
    built_in: Option<TextSolver>,
    pub(crate) work: &'a dyn Work,
    prints: bool,
}

impl NamedSolver<'_> {
    fn check(&self, sizes: &[u16]) -> Result<(), Error> {
        let announce = |text: &str| {
            if self.built_in.is_none() {
                eprint!("{text}");
            }
        };
        announce(&format!("checking `{}` for n =", escaped(self.name)));
        let checked = sizes_to_check(sizes).try_for_each(|disks| {
            announce(&format!(" {disks}"));
            self.work.check(disks).map_err(|fault| self.wrong(disks, fault))
        });
        announce("\n");
        checked
    }

    /// The work that is timed.
    fn run(&self, disks: u16) -> Answer {
        let tower = black_box(tower(disks));
        if self.prints {
            Answer::Digest(self.work.print(tower))
        } else {
            Answer::Checksum(self.work.find(tower))
        }
    }

    fn case(&self, disks: u16) -> Case {
        let scenario = if self.prints { "memory" } else { "checksum" };
        let case = match self.built_in {
            Some(solver) => solver_case("race", scenario, solver, disks),
            None => own_case("race", scenario, self.name, disks),
        };
        if self.prints { case.with_bytes(text_length(disks)) } else { case }
    }

    /// Turns a panic into an error that names this solver.
    fn guarded<T>(&self, disks: u16, work: impl FnOnce() -> T) -> Result<T, Error> {
        catching_panics(work).map_err(|fault| self.wrong(disks, fault))
    }

    fn wrong(&self, disks: u16, fault: Fault) -> Error {
        Error::Wrong { name: self.name.into(), disks, fault }
    }
}

/// Times so many runs of one entrant.
type Sampler<'a> = Box<dyn Fn(u64) -> Result<Duration, Error> + 'a>;

/// For each entrant, its sampler and how many runs fill a sample.
struct Samplers<'a>(Vec<(Sampler<'a>, u64)>);

impl<'a> Samplers<'a> {
    fn add(&mut self, sampler: impl Fn(u64) -> Result<Duration, Error> + 'a) -> Result<(), Error> {
        let runs = runs_per_sample(&sampler)?;
        self.0.push((Box::new(sampler), runs));
        Ok(())
    }
}

impl Timer for Samplers<'_> {
    type Error = Error;

    fn time(&mut self, entrant: usize, _: Code) -> Result<f64, Error> {
        let (sampler, runs) = &self.0[entrant];
        Ok(sampler(*runs)?.as_nanos() as f64 / *runs as f64)
    }
}
