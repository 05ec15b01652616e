//! Replacing a file all at once, or not at all.

use std::fs::{self, File, OpenOptions};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempPath};

use crate::{Destination, platform};

/// These are links to whatever a stream was opened on. A file behind one is not ours to replace.
const OPEN_STREAMS: [&str; 4] = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc/self/fd"];
/// Linux gives up after as many.
const MAX_LINKS: usize = 40;

/// New contents for a path. Until [`commit`](Self::commit), the old file stays whole.
///
/// A link is followed. A device or FIFO has no contents to keep, and is written in place.
pub struct Replacement {
    file: File,
    path: PathBuf,
    draft: Draft,
}

enum Draft {
    InPlace,
    Unnamed,
    Named(TempPath),
}

impl Replacement {
    /// Begins to replace `path`, or to create it.
    pub fn begin(path: &Path) -> io::Result<Self> {
        if OPEN_STREAMS.iter().any(|stream| path.starts_with(stream)) {
            let file = OpenOptions::new().append(true).open(path)?;
            return Ok(Self { file, path: path.into(), draft: Draft::InPlace });
        }
        // Opening the old file also makes sure that we may write to it.
        let old_permissions = match OpenOptions::new().write(true).open(path) {
            Ok(file) => match file.metadata() {
                Ok(metadata) if metadata.is_file() => Some(metadata.permissions()),
                _ => return Ok(Self { file, path: path.into(), draft: Draft::InPlace }),
            },
            Err(error) if error.kind() == ErrorKind::NotFound && names_a_file(path) => None,
            Err(error) => return Err(error),
        };
        let path = follow_links(path)?;
        let (file, draft) = match platform::unnamed_file(folder_of(&path)) {
            Some(file) => (file, Draft::Unnamed),
            None => named_draft(&path)?,
        };
        if let Some(permissions) = old_permissions {
            file.set_permissions(permissions)?;
        }
        Ok(Self { file, path, draft })
    }

    /// Refuses a path whose file has contents, and another ending than this one, such as `svg`.
    ///
    /// `--svg mine.py` is an easy slip beside `--with mine.py`.
    pub fn check_ending(path: &Path, ending: &str) -> io::Result<()> {
        if !fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0) {
            return Ok(());
        }
        // A link may lead to a file of another kind.
        match fs::canonicalize(path)?.extension() {
            Some(its_ending) if its_ending.eq_ignore_ascii_case(ending) => Ok(()),
            _ => Err(io::Error::other(format!("it is no .{ending} file; choose another name"))),
        }
    }

    /// Where to write the new contents.
    pub fn destination<'a>(&self) -> io::Result<Destination<'a>> {
        self.file.try_clone().map(Destination::file)
    }

    /// The draft that a signal would leave behind, on systems where it must have a name.
    pub fn draft_path(&self) -> Option<&Path> {
        match &self.draft {
            Draft::Named(path) => Some(path),
            Draft::InPlace | Draft::Unnamed => None,
        }
    }

    /// Puts the new contents in place.
    pub fn commit(self) -> io::Result<()> {
        if !matches!(self.draft, Draft::InPlace) {
            // Otherwise the new name could reach the disk first, and a power cut lose both files.
            self.file.sync_all()?;
        }
        let draft = match self.draft {
            Draft::InPlace => return Ok(()),
            Draft::Named(draft) => draft,
            Draft::Unnamed => drafts()
                .make_in(folder_of(&self.path), |name| platform::give_name(&self.file, name))?
                .into_temp_path(),
        };
        drop(self.file);
        Ok(draft.persist(&self.path)?)
    }
}

fn drafts() -> Builder<'static, 'static> {
    let mut builder = Builder::new();
    builder.prefix(".hanoi-");
    builder
}

fn named_draft(path: &Path) -> io::Result<(File, Draft)> {
    // Looking first keeps the draft's random name out of the message for a missing folder.
    fs::metadata(folder_of(path))?;
    let (file, name) =
        drafts().make_in(folder_of(path), |name| File::create_new(name))?.into_parts();
    Ok((file, Draft::Named(name)))
}

fn names_a_file(path: &Path) -> bool {
    path.file_name().is_some() && !path.to_string_lossy().ends_with(std::path::is_separator)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// Unlike `canonicalize`, this also follows a link to a file that does not exist yet.
fn follow_links(path: &Path) -> io::Result<PathBuf> {
    let mut path = path.to_owned();
    for _ in 0..MAX_LINKS {
        match fs::read_link(&path) {
            Ok(target) => path = folder_of(&path).join(target),
            Err(_) => return Ok(path),
        }
    }
    Err(io::Error::other("too many levels of symbolic links"))
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn a_named_draft_replaces_the_file_only_when_committed() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("moves.txt");
        fs::write(&path, "old").unwrap();
        let drafted = || {
            let (file, draft) = named_draft(&path).unwrap();
            let replacement = Replacement { file, path: path.clone(), draft };
            replacement.destination().unwrap().write_all(b"new").unwrap();
            replacement
        };

        drop(drafted());
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
        drafted().commit().unwrap();
        assert_eq!(fs::read_to_string(&path).unwrap(), "new");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
    }
}
