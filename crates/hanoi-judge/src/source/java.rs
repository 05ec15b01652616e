//! Java ties a file's name to its public class, and starts from a class, not a file.

use std::fs;
use std::path::Path;

use super::lines::code_lines;

/// How a class file spells the name and the type of `main`.
const MAIN: [&[u8]; 2] = [b"\x00\x04main", b"([Ljava/lang/String;)V"];

/// The name that the compiler insists on, whatever the file was saved as.
pub(crate) fn file_name(source: &str) -> Option<String> {
    let is_part_of_name = |sign: char| sign.is_alphanumeric() || matches!(sign, '_' | '$');
    let words = code_lines(source).flat_map(|line| line.split(move |sign| !is_part_of_name(sign)));
    let words: Vec<_> = words.filter(|word| !matches!(*word, "" | "final" | "abstract")).collect();
    let [_, _, name] = words
        .array_windows()
        .find(|words| matches!(words, ["public", "class" | "interface", _]))?;
    Some(format!("{name}.java"))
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
