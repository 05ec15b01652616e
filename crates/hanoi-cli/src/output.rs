//! Sending a result to standard output, or to the file named by `-o`.

use std::io::{self, ErrorKind, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use hanoi_output::{Destination, Error, Replacement};

use crate::{interrupt, progress};

#[derive(clap::Args, Default)]
pub(crate) struct Output {
    /// Write to FILE, which is replaced only once the result is whole
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    path: Option<PathBuf>,
}

/// An output that is known to be writable.
pub(crate) struct OpenOutput {
    name: String,
    replacement: Option<Replacement>,
}

/// Writes a short result to standard output.
pub(crate) fn print(text: impl AsRef<[u8]>) -> anyhow::Result<()> {
    Output::default().open()?.write_all(text.as_ref())
}

pub(crate) fn shown(path: &Path) -> String {
    hanoi_core::escaped(&path.to_string_lossy())
}

impl Output {
    pub(crate) fn open(&self) -> anyhow::Result<OpenOutput> {
        OpenOutput::file(self.path.as_deref().unwrap_or(Path::new("-")))
    }
}

impl OpenOutput {
    /// The path `-` is standard output.
    fn file(path: &Path) -> anyhow::Result<Self> {
        if path == Path::new("-") {
            return Ok(Self { name: "standard output".into(), replacement: None });
        }
        let name = shown(path);
        let replacement =
            Replacement::begin(path).with_context(|| format!("cannot write to {name}"))?;
        if let Some(draft) = replacement.draft_path().map(Path::to_owned) {
            interrupt::clean_up_first(move || drop(std::fs::remove_file(&draft)))?;
        }
        Ok(Self { name, replacement: Some(replacement) })
    }

    /// The file of a figure or a page, which never replaces a file of another kind.
    pub(crate) fn with_ending(path: &Path, ending: &str) -> anyhow::Result<Self> {
        Replacement::check_ending(path, ending)
            .with_context(|| format!("--{ending} would overwrite {}", shown(path)))?;
        Self::file(path)
    }

    pub(crate) fn write_all(self, bytes: &[u8]) -> anyhow::Result<()> {
        self.write(bytes.len() as u128, |destination| Ok(destination.write_all(bytes)?))
    }

    /// Lets `produce` write its `bytes`, if there is room. A closed pipe is a normal end.
    pub(crate) fn write(
        self,
        bytes: u128,
        produce: impl FnOnce(&mut Destination) -> Result<(), Error>,
    ) -> anyhow::Result<()> {
        let Self { name, replacement } = self;
        let written = || -> Result<(), Error> {
            let mut destination = match &replacement {
                Some(replacement) => replacement.destination()?,
                None => Destination::stdout(),
            };
            destination.check_room(bytes)?;
            // On a terminal, the result itself shows the progress.
            if replacement.is_some() || !io::stdout().is_terminal() {
                destination = progress::of_writing(destination, bytes);
            }
            produce(&mut destination)?;
            drop(destination);
            Ok(replacement.map_or(Ok(()), Replacement::commit)?)
        };
        forgive_closed_pipe(written()).with_context(|| format!("cannot write to {name}"))
    }
}

pub(crate) fn forgive_closed_pipe(result: Result<(), Error>) -> Result<(), Error> {
    match result {
        Err(Error::Io(error))
            if matches!(error.kind(), ErrorKind::BrokenPipe | ErrorKind::ConnectionReset) =>
        {
            Ok(())
        }
        other => other,
    }
}
