//! One version of the code: the race's executable, with the programs that it runs beside it.

use std::path::Path;
use std::{env, fs, io};

use anyhow::Context;
use tempfile::TempDir;

use crate::baseline::code::executable_in;
use crate::folders;

/// A copy, so that compiling during the race does not change who is in it.
pub(super) fn of_this_code() -> anyhow::Result<TempDir> {
    let folder = tempfile::tempdir_in(folders::beside_executable())?;
    copy(&env::current_exe()?, folder.path()).context("cannot copy the benchmarks")?;
    Ok(folder)
}

pub(super) fn copy(executable: &Path, folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder.join("programs"))?;
    fs::copy(executable, executable_in(folder))?;
    let programs = executable.with_file_name("programs");
    if programs.exists() {
        folders::copy_files(&programs, &folder.join("programs"))?;
    }
    Ok(())
}
