//! Java ties a file's name to its public class, and starts from a class, not a file.

use std::fs;
use std::path::Path;

use super::lines::regex;

/// How a class file spells the name and the type of `main`.
const MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];

/// The name that the compiler insists on, whatever the file was saved as.
pub(crate) fn file_name(code: &str) -> Option<String> {
    let declaration = regex(
        r"\bpublic\s+(?:(?:final|abstract)\s+)*(?:class|interface)\s+([\w$\x{80}-\x{ffff}]+)",
    );
    Some(format!("{}.java", &declaration.captures(code)?[1]))
}

/// The full name of a compiled class that has a `main` method; `Main`, if that is one.
pub(crate) fn main_class(folder: &Path) -> Option<String> {
    let files = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    let classes = files.filter_map(|file| {
        let name = file.path().strip_prefix(folder).ok()?.to_str()?.strip_suffix(".class")?;
        let code = fs::read(file.path()).ok()?;
        let has = |part: &&[u8]| code.windows(part.len()).any(|window| window == *part);
        MAIN.iter().all(has).then(|| name.replace(std::path::MAIN_SEPARATOR, "."))
    });
    classes.min_by_key(|name| name.rsplit('.').next() != Some("Main"))
}
