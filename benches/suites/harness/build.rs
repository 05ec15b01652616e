//! One version of the code, as a folder: the benchmark executable, and the programs that it runs.

use std::env::{self, consts::EXE_SUFFIX};
use std::fs;
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Context;

const TASK_VARIABLE: &str = "HANOI_BENCH_TASK";

/// What a copy of the executable is started for.
pub(super) enum Task {
    /// Answering requests, as a worker.
    Work,
    /// Letting criterion pick the cases that match a filter.
    List,
    /// Letting criterion run the case with this id.
    Sample(String),
}

impl Task {
    pub(super) fn of_this_process() -> Option<Self> {
        let task = env::var(TASK_VARIABLE).ok()?;
        Some(match task.as_str() {
            "work" => Self::Work,
            "list" => Self::List,
            _ => Self::Sample(task),
        })
    }

    fn as_str(&self) -> &str {
        match self {
            Self::Work => "work",
            Self::List => "list",
            Self::Sample(id) => id,
        }
    }
}

pub(super) struct Build {
    pub(super) folder: PathBuf,
}

impl Build {
    /// Copies the running executable into an empty folder.
    pub(super) fn of_this_code(folder: &Path) -> anyhow::Result<Self> {
        let build = Self { folder: folder.into() };
        fs::copy(env::current_exe()?, build.executable())
            .with_context(|| format!("cannot copy the benchmarks into {folder:?}"))?;
        Ok(build)
    }

    pub(super) fn found_in(folder: PathBuf) -> Option<Self> {
        Some(Self { folder }).filter(|build| build.executable().is_file())
    }

    /// Takes the place of whatever `folder` held.
    pub(super) fn copy_to(&self, folder: &Path) -> io::Result<()> {
        if folder.exists() {
            fs::remove_dir_all(folder)?;
        }
        fs::create_dir_all(folder)?;
        for file in fs::read_dir(&self.folder)? {
            let file = file?;
            fs::copy(file.path(), folder.join(file.file_name()))?;
        }
        Ok(())
    }

    pub(super) fn command(&self, task: &Task) -> Command {
        let mut command = Command::new(self.executable());
        command.env(TASK_VARIABLE, task.as_str());
        command
    }

    /// A worker that runs under a tool, such as valgrind.
    pub(super) fn worker_under(&self, mut tool: Command) -> Command {
        tool.arg(self.executable()).env(TASK_VARIABLE, Task::Work.as_str());
        tool
    }

    fn executable(&self) -> PathBuf {
        self.folder.join(format!("benchmarks{EXE_SUFFIX}"))
    }
}

/// Where a running case finds the programs that it installed. An old executable finds the old ones.
pub(crate) fn folder_of_this_build() -> io::Result<PathBuf> {
    Ok(env::current_exe()?.with_file_name(""))
}
