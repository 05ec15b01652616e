use std::hash::Hash;
use std::iter;

use hanoi_core::{Piece, Puzzle, Step};

use crate::stewart::Job;
use crate::{Error, MAX_LISTED_DISKS};

/// A repeated job is kept as text, so it must be short. At this length its look-up costs next to nothing.
const MAX_REPEATED_MOVES: u64 = 2048;

/// A solution, as a lazy row of single moves and whole three-peg towers.
#[derive(Clone, Debug)]
pub struct Plan {
    /// What is still to do, with the next task last.
    tasks: Vec<Task>,
    /// How many of their moves belong to the plan.
    moves: u64,
}

#[derive(Clone, Copy, Debug)]
enum Task {
    Step(Step),
    Job(Job),
}

impl Task {
    fn move_count(self) -> u64 {
        match self {
            Self::Step(step) => step.move_count(),
            Self::Job(job) => job.move_count(),
        }
    }
}

impl From<Job> for Task {
    fn from(job: Job) -> Self {
        job.as_step().map_or(Self::Job(job), Self::Step)
    }
}

impl Plan {
    /// The shortest solution on three pegs, for up to 64 disks; or Frame and Stewart's on more
    /// pegs, for up to 1,000.
    pub fn solve(puzzle: Puzzle) -> Result<Self, Error> {
        if puzzle.pegs().len() == 3 {
            return Ok(Self::of_steps(vec![puzzle.tower()?.into()]));
        }
        if puzzle.disks() > MAX_LISTED_DISKS {
            let (disks, limit) = (puzzle.disks().into(), MAX_LISTED_DISKS.into());
            return Err(hanoi_core::Error::TooManyDisks { disks, limit }.into());
        }
        Ok(Job::whole(puzzle).into_iter())
    }

    pub(crate) fn of_steps(steps: Vec<Step>) -> Self {
        let moves = steps.iter().map(|step| step.move_count()).sum();
        Self { tasks: steps.into_iter().rev().map(Task::Step).collect(), moves }
    }

    /// How many moves are left in it.
    pub fn move_count(&self) -> u64 {
        self.moves
    }

    /// Moves `skip + 1` to `skip + take`, cut short at the end. What is skipped is never generated.
    #[must_use]
    pub fn slice(mut self, mut skip: u64, take: u64) -> Self {
        self.moves = self.moves.saturating_sub(skip).min(take);
        while skip > 0
            && let Some(task) = self.tasks.pop()
        {
            match skip.checked_sub(task.move_count()) {
                Some(rest) => skip = rest,
                None => self.open_up(task),
            }
        }
        self
    }

    /// Its moves, with each small job on four pegs or more kept whole. Those come again and again.
    pub fn pieces(
        mut self,
    ) -> impl Iterator<Item = Piece<impl IntoIterator<Item = Step> + Hash + Eq + Clone>> {
        iter::from_fn(move || {
            while let Some(&Task::Job(job)) = self.tasks.last() {
                let moves = job.move_count();
                self.tasks.pop();
                if moves <= self.moves.min(MAX_REPEATED_MOVES) {
                    self.moves -= moves;
                    return Some(Piece::Repeated(job));
                }
                self.open_up(Task::Job(job));
            }
            self.next().map(Piece::Step)
        })
    }

    /// Puts a task's three parts in its place.
    fn open_up(&mut self, task: Task) {
        let parts = match task {
            Task::Job(job) => Some(job.split().map(Task::from)),
            Task::Step(Step::Tower(tower)) => tower.split().map(|(before, largest, after)| {
                [before.into(), Step::Move(largest), after.into()].map(Task::Step)
            }),
            Task::Step(Step::Move(_)) => None,
        };
        self.tasks.extend(parts.into_iter().flatten().rev());
    }
}

impl Iterator for Plan {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        while self.moves > 0 {
            match self.tasks.pop()? {
                Task::Step(step) if (1..=self.moves).contains(&step.move_count()) => {
                    self.moves -= step.move_count();
                    return Some(step);
                }
                task => self.open_up(task),
            }
        }
        None
    }
}

impl IntoIterator for Job {
    type Item = Step;
    type IntoIter = Plan;

    fn into_iter(self) -> Plan {
        Plan { tasks: vec![self.into()], moves: self.move_count() }
    }
}
