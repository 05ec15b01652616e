//! A race's results, for people.

use std::collections::HashSet;

use hanoi_measure::page::units::{figure, size, time};
use hanoi_measure::page::{self, Block, Column};
use hanoi_measure::report::{conclusion, tables};
use hanoi_measure::{Role, Rows};
use hanoi_workloads::{text_length, tower};

use super::Findings;
use super::failure::{Failure, Fault};
use super::processes::Entry;
use crate::advice::causes::heading;
use crate::advice::printing::flushing;
use crate::terminal::{counted, megabytes, shortened};

/// With more sizes than this, the summary takes the place of a table for each.
const MOST_TABLES: usize = 4;
/// With fewer moves, starting a process takes longer than they do.
const ENOUGH_MOVES: u64 = 30_000;
/// A program that takes this many times as long as our slowest algorithm is slow for another reason.
const FAR_BEHIND: f64 = 3.0;

pub(super) fn page(findings: &Findings, is_markdown: bool) -> String {
    let Findings { sizes, results, entries } = findings;
    let mut blocks = Vec::new();
    if sizes.len() <= MOST_TABLES {
        blocks.extend(sizes.iter().flat_map(|&disks| of_one_size(findings, disks)));
    }
    if sizes.len() > 1 {
        blocks.extend(by_size(&results.all(), is_markdown));
    }
    blocks.extend(notes_of_check(entries));
    blocks.extend(first_failures(entries));
    blocks.extend(on_writing(findings).into_iter().map(Block::Paragraph));

    let start_up = if entries.is_empty() {
        ""
    } else {
        " Below about 15 disks, that is mostly their start-up."
    };
    blocks.push(Block::Paragraph(format!("Timed: {}.{start_up}", findings.job())));
    blocks.extend(conclusion(results));
    if is_markdown { page::markdown(&blocks, "") } else { page::text(&blocks) }
}

fn of_one_size(findings: &Findings, disks: u16) -> Vec<Block> {
    let rivals = findings.rivals(disks);
    let (moves, bytes) = (size(tower(disks).move_count()), size(text_length(disks)));
    let caption = format!("{}: {}, {bytes} bytes", counted(disks, "disk"), counted(moves, "move"));
    let mut blocks = vec![tables::ranking(&caption, &rivals)];

    let programs = rivals.only(|case| case.is_own);
    let columns = [
        tables::names(&programs),
        Column::of_numbers("bytes", &programs, |row| row.case.bytes.map(size)),
        Column::of_numbers("memory", &programs, |row| row.counts.peak_bytes.map(megabytes)),
    ];
    blocks.extend((!programs.is_empty()).then(|| Block::table("", columns)));
    blocks
}

/// A terminal is too narrow for every column, so there the tuned forms get tables of their own.
fn by_size(rows: &Rows, is_markdown: bool) -> Vec<Block> {
    let groups = rows.grouped(|case| !is_markdown && case.role == Role::Tuned);
    let totals = groups
        .iter()
        .map(|rows| tables::by_size("Total time", rows, |row| Some(time(row.nanoseconds))));
    let costs = groups.iter().map(|rows| {
        tables::by_size("Nanoseconds a move", rows, |row| {
            Some(row.nanoseconds_a_move().map_or("-".into(), figure))
        })
    });
    totals.chain(costs).collect()
}

/// How the moves of each program that raced were read, at the first size that has notes.
pub(super) fn notes_of_check(entries: &[Entry]) -> Vec<Block> {
    let mut seen = HashSet::new();
    let noted = entries.iter().filter(|it| !it.notes.is_empty() && seen.insert(&it.name));
    let blocks = noted.flat_map(|Entry { name, disks, notes, .. }| {
        let heading = format!("How the moves of {name} were read, at n = {disks}:");
        [Block::Paragraph(heading), Block::Quotation(notes.clone())]
    });
    blocks.collect()
}

/// Why each program that failed did not race, at the first size where it did not.
fn first_failures(entries: &[Entry]) -> Vec<Block> {
    let (mut seen, mut blocks) = (Vec::new(), Vec::new());
    for Entry { name, disks, failure, .. } in entries {
        let Some(Failure { fault, remedy }) = failure else { continue };
        let Fault { verdict, causes, reasons, .. } = fault;
        if seen.contains(&name) {
            continue;
        }
        seen.push(name);
        let mut lines = Vec::from_iter(reasons.iter().map(|line| shortened(line)));
        for (at, &cause) in causes.iter().enumerate() {
            lines.push(format!("{}. {}", heading(cause, &causes[..at]), cause.explanation()));
        }
        lines.push(format!("What to do: {remedy}"));
        blocks.extend([
            Block::Paragraph(format!("Did not race at n = {disks}: {name}, {verdict}.")),
            Block::Quotation(lines),
        ]);
    }
    blocks
}

/// Points out the programs whose time goes on printing, at the largest size.
fn on_writing(findings: &Findings) -> Vec<String> {
    let rivals = findings.results.all().largest();
    let solvers = rivals.in_role(Role::Ranked).only(|case| !case.is_own);
    let slowest = solvers.iter().map(|row| row.nanoseconds).reduce(f64::max).unwrap_or(f64::MAX);
    let mut notes = Vec::new();
    for Entry { name, disks, language, flushes_often, .. } in &findings.entries {
        let Some(row) = rivals.named(name).filter(|row| row.case.n == u32::from(*disks)) else {
            continue;
        };
        if *flushes_often {
            notes.push(format!(
                "{name} writes its text in small pieces. Look for {}.",
                flushing(*language)
            ));
        } else if row.case.moves > Some(ENOUGH_MOVES) && row.nanoseconds > FAR_BEHIND * slowest {
            notes.push(format!("{name} is far behind even the slowest algorithm here."));
        }
    }
    if !notes.is_empty() {
        notes.push("The likely cost is the writing, or the language, and not the algorithm: see docs/guide/output.md.".into());
    }
    notes
}
