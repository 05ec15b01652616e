//! Printing the moves and the count in other languages. Every row is a whole process, writing into a pipe.

use std::io::{self, PipeWriter};
use std::process::Command;

use anyhow::Result;
use hanoi_core::with_plain_newlines;
use hanoi_count::Backend;
use hanoi_measure::{Case, Role, timed};
use hanoi_output::Format;
use hanoi_solvers::TextSolver;
use hanoi_workloads::{digest, role_of, text_length, tower};

use crate::benchmark::Benchmark;
use crate::destinations::into_pipe;
use crate::oracle::{self, confirm_digest, require};
use crate::programs::{Program, answer_of};

const BUFFERED_C: Program =
    Program::Compiled { compiler: "cc", source: "buffered.c", libraries: &[] };
const TUNED_C: Program = Program::Compiled { compiler: "cc", source: "tuned.c", libraries: &[] };
const TEXTBOOK_CPP: Program =
    Program::Compiled { compiler: "c++", source: "textbook.cpp", libraries: &[] };
const GMP: Program = Program::Compiled { compiler: "cc", source: "gmp.c", libraries: &["-lgmp"] };

/// A program that takes n as its last argument.
#[derive(Clone)]
struct Peer {
    name: String,
    role: Role,
    program: Program,
    arguments: Vec<&'static str>,
    one_thread: bool,
}

pub(super) fn benchmarks() -> Vec<Benchmark> {
    let solver =
        |solver: TextSolver| Peer::hanoi(role_of(solver), ["solve", "--solver", solver.name()]);
    let tuned_c = Peer { role: Role::Tuned, ..Peer::new("tuned C", TUNED_C) };
    let quick = TextSolver::all().map(solver).chain([Peer::new("buffered C", BUFFERED_C), tuned_c]);
    let textbook = [
        Peer::new("textbook C++", TEXTBOOK_CPP),
        Peer::new("textbook Python", Program::Python("textbook.py")),
    ];
    let mut all = Vec::from_iter(quick.clone().chain(textbook).map(|peer| peer.moves(20)));
    all.extend(quick.map(|peer| peer.moves(25)));

    let backend =
        |role, backend: Backend| Peer::hanoi(role, ["count", "--backend", backend.name()]);
    all.extend(
        [Backend::NumBigint, Backend::Ibig].map(|it| backend(Role::Ranked, it).count(1_000_000)),
    );
    let squaring = backend(Role::Specialised, Backend::Squaring);
    let alone =
        Peer { name: "hanoi squaring, one thread".into(), one_thread: true, ..squaring.clone() };
    let quickest = [Peer::new("GMP", GMP), squaring, alone];
    for n in [1_000_000, 10_000_000, 136_279_841] {
        all.extend(quickest.clone().map(|peer| peer.count(n)));
    }
    all
}

impl Peer {
    fn new(name: &str, program: Program) -> Self {
        Self {
            name: name.into(),
            role: Role::Ranked,
            program,
            arguments: Vec::new(),
            one_thread: false,
        }
    }

    fn hanoi(role: Role, arguments @ [.., choice]: [&'static str; 3]) -> Self {
        Self {
            role,
            arguments: arguments.into(),
            ..Self::new(&format!("hanoi {choice}"), Program::Hanoi)
        }
    }

    fn moves(self, disks: u16) -> Benchmark {
        let mut case = Case::new("peers", "moves", &self.name, disks);
        case.tunes = self.name.strip_suffix("-tuned").map(String::from);
        let case = case.with_moves(tower(disks).move_count()).with_bytes(text_length(disks));
        self.benchmark(case, move |text| {
            // On Windows, C and Python end each line with a carriage return too.
            let printed = digest(|hasher| writeln!(hasher, "{}", with_plain_newlines(text)))?;
            confirm_digest(printed, oracle::text(disks, Format::Pairs))
        })
    }

    fn count(self, n: u32) -> Benchmark {
        let case = Case::new("peers", "count", &self.name, n);
        self.benchmark(case, move |digits| require(oracle::is_count(n, digits)))
    }

    fn benchmark(self, case: Case, check: impl Fn(&str) -> Result<()> + 'static) -> Benchmark {
        let (n, program, checked) = (case.n, Some(self.program), self.clone());
        let case = case.in_role(self.role);
        let time = move |runs| Ok(timed(runs, || into_pipe(|pipe| self.run(n, pipe)))?);
        Benchmark {
            program,
            ..Benchmark::new(case, time, move || check(&answer_of(&mut checked.command(n)?)?))
        }
    }

    fn run(&self, n: u32, pipe: PipeWriter) -> io::Result<()> {
        let status = self.command(n).map_err(io::Error::other)?.stdout(pipe).status()?;
        if status.success() {
            Ok(())
        } else {
            Err(io::Error::other(format!("it failed ({status})")))
        }
    }

    fn command(&self, n: u32) -> Result<Command> {
        let mut command = self.program.command()?;
        command.envs(self.one_thread.then_some(("RAYON_NUM_THREADS", "1")));
        command.args(&self.arguments).arg(n.to_string());
        Ok(command)
    }
}
