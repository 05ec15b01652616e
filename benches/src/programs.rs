//! Building and starting the programs that run as processes of their own.

use std::collections::BTreeSet;
use std::env::consts::EXE_SUFFIX;
use std::fs;
use std::io::ErrorKind;
use std::path::Path;
use std::process::{Command, Output, Stdio};
use std::sync::{LazyLock, Mutex};

use anyhow::{Context, Result, bail, ensure};

use crate::folders;

const SOURCES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/peers");

#[derive(Clone, Copy)]
pub(crate) enum Program {
    Hanoi,
    Compiled { compiler: &'static str, source: &'static str, libraries: &'static [&'static str] },
    Python(&'static str),
}

impl Program {
    fn file_name(self) -> String {
        match self {
            Self::Hanoi => format!("hanoi{EXE_SUFFIX}"),
            Self::Compiled { source, .. } => source.replace('.', "-") + EXE_SUFFIX,
            Self::Python(source) => source.into(),
        }
    }

    /// Builds it afresh, unless this process has done so for another case.
    pub(crate) fn install(self) -> Result<()> {
        static INSTALLED: Mutex<BTreeSet<String>> = Mutex::new(BTreeSet::new());
        let mut installed = INSTALLED.lock().expect("only one thread installs");
        if !installed.contains(&self.file_name()) {
            fs::create_dir_all(folders::programs())?;
            self.build(&folders::programs().join(self.file_name()))?;
            installed.insert(self.file_name());
        }
        Ok(())
    }

    fn build(self, file: &Path) -> Result<()> {
        match self {
            Self::Hanoi => {
                // The package alone gets the features that `cargo install` gives it.
                let build = ["build", "--quiet", "--release", "--package=hanoi-cli"];
                compile(&mut folders::cargo(&build))?;
                fs::copy(folders::target().join("release").join(self.file_name()), file)?;
            }
            Self::Compiled { compiler, source, libraries } => {
                let mut compiler = Command::new(compiler);
                compiler.current_dir(SOURCES).args(["-O3", source, "-o"]).arg(file);
                compile(compiler.args(libraries))?;
            }
            Self::Python(source) => {
                python()?;
                fs::copy(Path::new(SOURCES).join(source), file)?;
            }
        }
        Ok(())
    }

    /// Its standard input is not the worker's, which holds requests.
    pub(crate) fn command(self) -> Result<Command> {
        let file = folders::programs().join(self.file_name());
        let mut command = match self {
            Self::Hanoi | Self::Compiled { .. } => Command::new(file),
            Self::Python(_) => {
                let mut python = Command::new(python()?);
                // Left set, this would turn Python's own buffering off.
                python.env_remove("PYTHONUNBUFFERED").arg(file);
                python
            }
        };
        command.stdin(Stdio::null());
        Ok(command)
    }
}

/// What the command prints, if it succeeds.
pub(crate) fn answer_of(command: &mut Command) -> Result<String> {
    let output = output_of(command)?;
    ensure!(output.status.success(), "it failed ({})", output.status);
    Ok(String::from_utf8_lossy(&output.stdout).trim().into())
}

fn compile(compiler: &mut Command) -> Result<()> {
    let output = output_of(compiler)?;
    if output.status.success() {
        return Ok(());
    }
    let complaints = String::from_utf8_lossy(&output.stderr);
    let first_error = complaints.lines().find(|line| line.contains("error"));
    bail!("it does not compile: {}", first_error.unwrap_or(complaints.trim()))
}

fn output_of(tool: &mut Command) -> Result<Output> {
    let name = tool.get_program().display().to_string();
    match tool.output() {
        Err(error) if error.kind() == ErrorKind::NotFound => bail!("{name} is not installed"),
        output => output.with_context(|| format!("cannot start {name}")),
    }
}

/// The interpreter's real path, so that a version manager's launcher is not timed.
fn python() -> Result<&'static str> {
    static PATH: LazyLock<Option<String>> = LazyLock::new(|| {
        answer_of(Command::new("python3").args(["-c", "import sys; print(sys.executable)"])).ok()
    });
    PATH.as_deref().context("python3 is not installed")
}
