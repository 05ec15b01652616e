//! The sizes and the programs on the command line.
//!
//! `--with` takes any number of programs, so that a shell can expand `class/*.py`. clap then gives it
//! the 15 of `--with mine.py 15` too, so that is moved to the sizes here.

use std::ffi::{OsStr, OsString};
use std::ops::RangeInclusive;
use std::path::Path;

use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use hanoi_core::{NumberError, escaped};

const MAX_DISKS: u16 = 30;

pub(super) struct Operands {
    pub(super) sizes: Vec<u16>,
    pub(super) programs: Vec<OsString>,
}

impl clap::Args for Operands {
    fn augment_args(command: Command) -> Command {
        let sizes = Arg::new("sizes")
            .value_name("N")
            .action(ArgAction::Append)
            .value_parser(range)
            .help("The numbers of disks, 0 to 30, or a range such as 1..25 [default: 25, or 20 with --with]");
        // clap turns `{n}` into a line break, unless a code that shows nothing stands inside it.
        let with = Arg::new("with")
            .long("with")
            .value_name("PROGRAM")
            .num_args(1..)
            .action(ArgAction::Append)
            .value_parser(value_parser!(OsString))
            .help("Source files or commands to race; each gets N on standard input, and in place of {\x1b[0mn}");
        command.args([sizes, with])
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for Operands {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let places = |id| matches.indices_of(id).into_iter().flatten();
        let plain = matches.get_many::<RangeInclusive<u16>>("sizes").into_iter().flatten();
        let mut ranges = Vec::from_iter(places("sizes").zip(plain.cloned()));

        let mut programs = Vec::new();
        let groups = matches.get_occurrences::<OsString>("with").into_iter().flatten();
        for (place, (nth, word)) in places("with").zip(groups.flat_map(Iterator::enumerate)) {
            if nth > 0 && is_meant_as_a_size(word) {
                let text = escaped(&word.to_string_lossy());
                let refusal = |reason| format!("invalid value '{text}' for '[N]...': {reason}");
                let sizes = range(&text)
                    .map_err(|it| clap::Error::raw(ErrorKind::InvalidValue, refusal(it)))?;
                ranges.push((place, sizes));
            } else {
                programs.push(word.clone());
            }
        }
        ranges.sort_by_key(|&(place, _)| place);
        Ok(Self { sizes: ranges.into_iter().flat_map(|(_, sizes)| sizes).collect(), programs })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        Self::from_arg_matches(matches).map(|operands| *self = operands)
    }
}

fn is_meant_as_a_size(word: &OsStr) -> bool {
    let text = word.to_string_lossy();
    range(&text).is_ok() || !(text.contains(char::is_alphabetic) || Path::new(word).is_file())
}

fn range(text: &str) -> Result<RangeInclusive<u16>, String> {
    hanoi_core::number_range(text, 0..=MAX_DISKS).map_err(|error| match error {
        NumberError::TooLarge(..) => {
            format!("{error}; to go further, time `hanoi solve N --solver S`")
        }
        _ => error.to_string(),
    })
}
