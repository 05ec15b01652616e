//! The right output for each kind of problem.

use std::io::Write;
use std::ops::RangeInclusive;

use hanoi_core::{Peg, Position, Puzzle, Tower};
use hanoi_output::{Destination, Format, Style, write_blocks};
use hanoi_plan::{at, fewest_moves, step_of};

use crate::Error;
use crate::input::Input;

/// Above this, Baekjoon 1914 wants the count alone.
pub(crate) const MAX_LISTED_DISKS: u16 = 20;

/// The count and the moves, or in JSON the moves alone.
pub(crate) fn classic(
    disks: u16,
    format: Format,
    destination: &mut Destination,
) -> Result<(), Error> {
    let count = match format {
        Format::Json => String::new(),
        _ => hanoi_count::decimal(disks.into())? + "\n",
    };
    if disks > MAX_LISTED_DISKS {
        return write_whole(&count, destination);
    }
    let (steps, style) = ([Tower::new(disks, Peg::A, Peg::C)?.into()], Style::new(format));
    destination.check_room(count.len() as u128 + style.byte_count(steps))?;
    destination.write_all(count.as_bytes())?;
    Ok(write_blocks(steps, style, destination)?)
}

/// Writes all of the text, or none if there is no room for it.
pub(crate) fn write_whole(text: &str, destination: &mut Destination) -> Result<(), Error> {
    destination.check_room(text.len() as u128)?;
    Ok(destination.write_all(text.as_bytes())?)
}

pub(crate) fn one_move(input: &Input) -> Result<String, Error> {
    let [line] = input.exactly("`N K`")?;
    let [disks, step] = line.fields("`N K`")?;
    let disks = line.number(disks, 1..=60)?;
    let step = line.number(step, 1..=(1_u64 << disks) - 1)?;
    let moment = at(Puzzle::new(disks, Peg::A, Peg::C)?, &step.into())?;
    Ok(moment.last_move.iter().map(|made| format!("{} {}\n", made.from, made.to)).collect())
}

pub(crate) fn pile_sizes(input: &Input) -> Result<String, Error> {
    let mut text = String::new();
    for line in input.lines() {
        let [disks, step] = line.fields("`n m`")?;
        let disks = line.number(disks, 0..=100)?;
        let step = step.parse().map_err(|error| line.error(error))?;
        // Disk 1 always goes A, B, C here, so an odd tower ends on B.
        let puzzle = Puzzle::new(disks, Peg::A, if disks % 2 == 1 { Peg::B } else { Peg::C })?;
        let position = at(puzzle, &step).map_err(|error| line.error(error))?.position;
        if disks == 0 {
            break;
        }
        let [a, b, c] = Peg::THREE.map(|peg| position.pile(peg).len());
        text += &format!("{a} {b} {c}\n");
    }
    Ok(text)
}

pub(crate) fn moves_remaining(input: &Input) -> Result<String, Error> {
    const MAX_DISKS: u16 = 50;
    let lines = input.exactly::<3>("the third peg's line")?;
    let mut piles = Vec::new();
    for line in &lines {
        let numbers = line.words().into_iter().map(|word| line.number(word, 0..=MAX_DISKS));
        let mut pile = numbers.collect::<Result<Vec<_>, _>>()?;
        let stated = pile.remove(0);
        if pile.len() != usize::from(stated) {
            return Err(
                line.error(format!("it announces {stated} disks, but lists {}", pile.len()))
            );
        }
        piles.push(pile);
    }

    let (total, mut seen) = (piles.concat().len(), Vec::new());
    for (line, &disk) in
        lines.iter().zip(&piles).flat_map(|(line, pile)| pile.iter().map(move |disk| (line, disk)))
    {
        if seen.contains(&disk) {
            return Err(line.error(format!("disk {disk} appears twice")));
        } else if !(1..=total).contains(&disk.into()) {
            return Err(line.error(format!("disk {disk} is not one of the disks 1 to {total}")));
        }
        seen.push(disk);
    }

    // With every disk there once, the only fault left is a stack out of order: the judge's "No".
    let Ok(position) = Position::from_piles(piles) else { return Ok("No\n".into()) };
    let backwards = Puzzle::new(position.disks(), Peg::C, Peg::A)?;
    Ok(step_of(backwards, &position)?.map_or("No\n".into(), |remaining| format!("{remaining}\n")))
}

pub(crate) fn four_pegs(
    input: &Input,
    range: RangeInclusive<u32>,
    label: fn(usize) -> String,
) -> Result<String, Error> {
    let answer = |(case, line): (usize, crate::input::Line)| {
        let [disks] = line.fields("the number of disks")?;
        Ok(format!("{}{}\n", label(case), fewest_moves(line.number(disks, range.clone())?, 4)?))
    };
    (1..).zip(input.lines()).map(answer).collect()
}
