//! A judge has none of the user's settings, and some of them would get a right program blamed.

use std::path::Path;
use std::process::Command;
use std::{env, fs, io};

/// Variables that begin so change how a program buffers, colours or checks what it does.
const SETTINGS: [&str; 8] = [
    "PYTHON",
    "NODE_OPTIONS",
    "FORCE_COLOR",
    "JAVA_TOOL_OPTIONS",
    "_JAVA_OPTIONS",
    "JDK_JAVA_OPTIONS",
    "_STDBUF_",
    "MALLOC_",
];
/// These only say where Python's libraries are.
const KEPT: [&str; 3] = ["PYTHONPATH", "PYTHONHOME", "PYTHONUSERBASE"];

pub(crate) fn as_on_a_judge(command: &mut Command) -> &mut Command {
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        if SETTINGS.iter().any(|setting| name.starts_with(setting)) && !KEPT.contains(&&*name) {
            command.env_remove(name);
        }
    }
    // Where `gcc` is a link to ccache, it could not write to its cache.
    command.env("CCACHE_DISABLE", "1");
    // On Windows, Python ignores LC_ALL, and would write a pipe or a file in the system's code page.
    command.env("ONLINE_JUDGE", "1").env("LC_ALL", "C.UTF-8").env("PYTHONUTF8", "1")
}

/// A tool such as pyenv picks its version by a file in the current folder or above it, and a build runs elsewhere.
pub(crate) fn copy_version_files(to: &Path) -> io::Result<()> {
    let here = env::current_dir().unwrap_or_default();
    for name in [".python-version", ".node-version", ".java-version", ".tool-versions"] {
        if let Some(text) = here.ancestors().find_map(|folder| fs::read(folder.join(name)).ok()) {
            fs::write(to.join(name), text)?;
        }
    }
    Ok(())
}
