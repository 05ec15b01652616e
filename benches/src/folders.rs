//! Where the benchmarks keep things.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{env, fs, io};

use anyhow::{Context, Result};

use crate::options::refuse;

static EXECUTABLE: LazyLock<PathBuf> =
    LazyLock::new(|| env::current_exe().expect("the system knows what it is running"));

/// The running executable's own folder, which is on the same disk as the project.
pub(crate) fn beside_executable() -> PathBuf {
    EXECUTABLE.with_file_name("")
}

/// The programs that the cases run. An old executable in a baseline finds the old ones.
pub(crate) fn programs() -> PathBuf {
    EXECUTABLE.with_file_name("programs")
}

/// Cargo runs a benchmark in its package's folder, so the workspace has to be named.
pub(crate) fn cargo(arguments: &[&str]) -> Command {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(arguments).arg("--manifest-path").arg(workspace().join("Cargo.toml"));
    cargo
}

pub(crate) fn target() -> &'static Path {
    static TARGET: LazyLock<PathBuf> = LazyLock::new(|| {
        ask_cargo()
            .context("Cargo does not name its target folder")
            .unwrap_or_else(|error| refuse(&error))
    });
    &TARGET
}

fn ask_cargo() -> Result<PathBuf> {
    let output = cargo(&["metadata", "--no-deps", "--format-version=1"]).output()?;
    let metadata: serde_json::Value = serde_json::from_slice(&output.stdout)?;
    Ok(metadata["target_directory"].as_str().context("it is not in the metadata")?.into())
}

/// Where the race leaves its reports.
pub fn reports() -> PathBuf {
    target().join("hanoi-bench")
}

pub(crate) fn criterion() -> PathBuf {
    env::var_os("CRITERION_HOME").map_or(target().join("criterion"), Into::into)
}

/// Whoever has moved criterion's baselines wants the executables to move with them.
pub(crate) fn saved_code(baseline: &str) -> PathBuf {
    let home = env::var_os("CRITERION_HOME").map_or(reports(), Into::into);
    home.join("baselines").join(format!("{baseline}.build"))
}

/// The workspace that the benchmarks were built in.
pub fn workspace() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("the benchmarks lie in the workspace")
}

pub(crate) fn copy_files(from: &Path, to: &Path) -> io::Result<()> {
    for file in fs::read_dir(from)? {
        let file = file?;
        fs::copy(file.path(), to.join(file.file_name()))?;
    }
    Ok(())
}
