//! The right output for each kind of problem.

use std::io::Write;

use hanoi_core::{Peg, Tower};
use hanoi_output::{Destination, Format, Style, write_blocks};

use crate::Error;

/// Above this, Baekjoon 1914 wants the count alone.
pub(crate) const MAX_LISTED_DISKS: u16 = 20;

pub(crate) fn count_and_moves(disks: u16, destination: &mut Destination) -> Result<(), Error> {
    destination.write_all((hanoi_count::decimal(disks.into())? + "\n").as_bytes())?;
    if disks <= MAX_LISTED_DISKS {
        list(disks, Format::Pairs, destination)?;
    }
    Ok(())
}

pub(crate) fn move_array(disks: u16, destination: &mut Destination) -> Result<(), Error> {
    list(disks, Format::Json, destination)
}

fn list(disks: u16, format: Format, destination: &mut Destination) -> Result<(), Error> {
    let tower = Tower::new(disks, Peg::A, Peg::C)?;
    Ok(write_blocks([tower.into()], Style::new(format), destination)?)
}
