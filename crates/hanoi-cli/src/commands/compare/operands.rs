//! The sizes and the programs on the command line.
//!
//! `--with` takes any number of programs, so that a shell can expand `class/*.py`. clap then gives it
//! the 15 of `--with mine.py 15` too, so that is moved to the sizes here.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use anyhow::anyhow;
use hanoi_core::{NumberError, escaped};
use hanoi_race::MAX_DISKS;

/// What one argument lists.
type Sizes = Vec<u16>;

#[derive(clap::Args)]
pub(super) struct Operands {
    /// The numbers of disks, 0 to 30, a list such as 8,12 or a range such as 1..25 [default: 25, or 20 with --with]
    #[arg(value_name = "N", value_parser = sizes)]
    lists: Vec<Sizes>,
    // clap turns `{n}` into a line break, unless a code that shows nothing stands inside it.
    #[arg(
        help = "Source files or commands to race; each gets N on standard input, and in place of {\x1b[0mn}"
    )]
    #[arg(long, value_name = "PROGRAM", num_args = 1..)]
    with: Vec<OsString>,
}

impl Operands {
    pub(super) fn sizes_and_programs(&self) -> anyhow::Result<(Sizes, Vec<OsString>)> {
        let (mut all, mut programs) = (self.lists.concat(), Vec::new());
        for word in &self.with {
            if !programs.is_empty() && is_meant_as_a_size(word) {
                let text = escaped(&word.to_string_lossy());
                let refusal = |reason: String| anyhow!("invalid value '{text}' for N: {reason}");
                all.extend(sizes(&text).map_err(refusal)?);
            } else {
                programs.push(word.clone());
            }
        }
        let mut seen = HashSet::new();
        all.retain(|&disks| seen.insert(disks));
        Ok((all, programs))
    }
}

fn is_meant_as_a_size(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    sizes(&text).is_ok() || !(text.contains(char::is_alphabetic) || Path::new(word).is_file())
}

fn sizes(text: &str) -> Result<Sizes, String> {
    match hanoi_core::number_list(text, 0..=MAX_DISKS.into()) {
        Ok(sizes) => Ok(sizes.into_iter().map(|disks| disks as u16).collect()),
        Err(error @ NumberError::TooLarge(..)) => {
            Err(format!("{error}; to go further, time `hanoi solve N --solver S`"))
        }
        Err(error) => Err(error.to_string()),
    }
}
