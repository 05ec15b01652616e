//! The sizes and the programs on the command line.
//!
//! `--with` takes any number of programs, so that a shell can expand `class/*.py`. clap then gives it
//! the 15 of `--with mine.py 15` too, so that is moved to the sizes here.

use std::collections::HashSet;
use std::ffi::{OsStr, OsString};
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use hanoi_core::{NumberError, escaped};
use hanoi_race::MAX_DISKS;

pub(super) struct Operands {
    pub(super) sizes: Vec<u16>,
    pub(super) programs: Vec<OsString>,
}

impl clap::Args for Operands {
    fn augment_args(command: Command) -> Command {
        let disks = Arg::new("sizes")
            .value_name("N")
            .action(ArgAction::Append)
            .value_parser(sizes)
            .help("The numbers of disks, 0 to 30, a list such as 8,12 or a range such as 1..25 [default: 25, or 20 with --with]");
        // clap turns `{n}` into a line break, unless a code that shows nothing stands inside it.
        let with = Arg::new("with")
            .long("with")
            .value_name("PROGRAM")
            .num_args(1..)
            .action(ArgAction::Append)
            .value_parser(value_parser!(OsString))
            .help("Source files or commands to race; each gets N on standard input, and in place of {\x1b[0mn}");
        command.args([disks, with])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Operands {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let plain = matches.get_many::<Vec<u16>>("sizes").into_iter().flatten();
        let mut lists = Vec::from_iter(places("sizes").zip(plain.cloned()));

        let mut programs = Vec::new();
        let groups = matches.get_occurrences::<OsString>("with").into_iter().flatten();
        for (place, (nth, word)) in places("with").zip(groups.flat_map(Iterator::enumerate)) {
            if nth > 0 && is_meant_as_a_size(word) {
                let text = escaped(&word.to_string_lossy());
                let refusal = |reason| format!("invalid value '{text}' for '[N]...': {reason}");
                let listed = sizes(&text)
                    .map_err(|it| clap::Error::raw(ErrorKind::InvalidValue, refusal(it)))?;
                lists.push((place, listed));
            } else {
                programs.push(word.clone());
            }
        }
        lists.sort_by_key(|&(place, _)| place);
        let mut sizes = Vec::from_iter(lists.into_iter().flat_map(|(_, sizes)| sizes));
        let mut seen = HashSet::new();
        sizes.retain(|&disks| seen.insert(disks));
        Ok(Self { sizes, programs })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|operands| *self = operands)
    }
}

fn is_meant_as_a_size(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    sizes(&text).is_ok() || !(text.contains(char::is_alphabetic) || Path::new(word).is_file())
}

fn sizes(text: &str) -> Result<Vec<u16>, String> {
    match hanoi_core::number_list(text, 0..=MAX_DISKS.into()) {
        Ok(sizes) => Ok(sizes.into_iter().map(|disks| disks as u16).collect()),
        Err(error @ NumberError::TooLarge(..)) => {
            Err(format!("{error}; to go further, time `hanoi solve N --solver S`"))
        }
        Err(error) => Err(error.to_string()),
    }
}
