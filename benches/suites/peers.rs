//! The same jobs in other hands. Every row is a whole process, writing into a pipe.

use std::env::{self, consts::EXE_SUFFIX};
use std::io::PipeWriter;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::ensure;
use hanoi_bench::{Role, Suite};
use hanoi_count::Backend;
use hanoi_output::{Format, Style};
use hanoi_solvers::TextSolver;

use crate::harness::oracle::{self, Digest};
use crate::harness::{Bench, Case, SCRATCH, role_of, sinks, target_folder, tower};

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers");

/// A program that takes n as its last argument.
struct Peer {
    name: String,
    role: Role,
    program: PathBuf,
    arguments: Vec<String>,
    one_thread: bool,
}

pub(crate) fn measure(bench: &mut Bench) -> anyhow::Result<()> {
    let hanoi = build_hanoi()?;
    let ours = |role, arguments: [&str; 3]| Peer {
        name: format!("hanoi {}", arguments[2]),
        role,
        program: hanoi.clone(),
        arguments: arguments.map(String::from).into(),
        one_thread: false,
    };

    let solvers = TextSolver::all().map(|s| ours(role_of(s), ["solve", "--solver", s.name()]));
    let quick: Vec<_> = solvers.chain(compiled("buffered C", "cc", "buffered.c", &[])).collect();
    let textbook = [compiled("textbook C++", "c++", "textbook.cpp", &[]), python()];
    quick.iter().chain(textbook.iter().flatten()).for_each(|peer| moves(bench, peer, 20));
    quick.iter().for_each(|peer| moves(bench, peer, 25));

    let backend = |role, backend: Backend| ours(role, ["count", "--backend", backend.name()]);
    for library in [Backend::NumBigint, Backend::Ibig] {
        count(bench, &backend(Role::Ranked, library), 1_000_000);
    }
    let squaring = || backend(Role::Specialised, Backend::Squaring);
    let alone = Peer { name: "hanoi squaring, one thread".into(), one_thread: true, ..squaring() };
    let quickest: Vec<_> =
        compiled("GMP", "cc", "gmp.c", &["-lgmp"]).into_iter().chain([squaring(), alone]).collect();
    for n in [1_000_000, 10_000_000, 136_279_841] {
        quickest.iter().for_each(|peer| count(bench, peer, n));
    }
    Ok(())
}

fn moves(bench: &mut Bench, peer: &Peer, disks: u16) {
    let case = Case::new(Suite::Peers, "moves", &peer.name, disks).role(peer.role);
    bench.measure(case.text(tower(disks), Style::new(Format::Pairs)), || {
        sinks::into_pipe(oracle::text(disks, Format::Pairs), move |pipe| {
            peer.run(disks.into(), pipe);
        })
    });
}

fn count(bench: &mut Bench, peer: &Peer, n: u32) {
    bench.measure(Case::new(Suite::Peers, "count", &peer.name, n).role(peer.role), || {
        let digits = hanoi_count::decimal(n).unwrap();
        oracle::assert_is_count(n, &digits);
        sinks::into_pipe(Digest::of(|out| writeln!(out, "{digits}")), move |pipe| peer.run(n, pipe))
    });
}

impl Peer {
    fn run(&self, n: u32, pipe: PipeWriter) {
        let mut command = Command::new(&self.program);
        command.envs(self.one_thread.then_some(("RAYON_NUM_THREADS", "1")));
        // Left set, this would turn Python's own buffering off.
        command.env_remove("PYTHONUNBUFFERED").args(&self.arguments).arg(n.to_string());
        assert!(succeeds(command.stdout(pipe)), "{} failed", self.name);
    }
}

fn succeeds(command: &mut Command) -> bool {
    command.status().is_ok_and(|status| status.success())
}

fn build_hanoi() -> anyhow::Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--quiet", "--release", "--package=hanoi-cli", "--target-dir"]);
    ensure!(succeeds(cargo.arg(target_folder())), "cannot build the hanoi command");
    Ok(target_folder().join(format!("release/hanoi{EXE_SUFFIX}")))
}

fn compiled(name: &str, compiler: &str, source: &str, libraries: &[&str]) -> Option<Peer> {
    let program = Path::new(SCRATCH).join(source.replace('.', "-") + EXE_SUFFIX);
    let mut command = Command::new(compiler);
    command.arg("-O3").arg(Path::new(SOURCES).join(source)).arg("-o").arg(&program).args(libraries);
    if !command.output().is_ok_and(|output| output.status.success()) {
        eprintln!(
            "Skipping {name}: `{}` is not installed.",
            [&[compiler], libraries].concat().join(" ")
        );
        return None;
    }
    Some(Peer {
        name: name.into(),
        role: Role::Ranked,
        program,
        arguments: Vec::new(),
        one_thread: false,
    })
}

/// Asks for the interpreter's real path, so that a version manager's launcher is not timed.
fn python() -> Option<Peer> {
    let asked = Command::new("python3").args(["-c", "import sys; print(sys.executable)"]).output();
    let Some(output) = asked.ok().filter(|output| output.status.success()) else {
        eprintln!("Skipping textbook Python: `python3` is not installed.");
        return None;
    };
    Some(Peer {
        name: "textbook Python".into(),
        role: Role::Ranked,
        program: String::from_utf8_lossy(&output.stdout).trim().into(),
        arguments: vec![format!("{SOURCES}/textbook.py")],
        one_thread: false,
    })
}
