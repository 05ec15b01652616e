//! Which sentences, charts and tables go together.

use hanoi_measure::page::{Block, Chart};
use hanoi_measure::report::charts;
use hanoi_measure::report::verdicts::{method, warning};
use hanoi_measure::{Results, Role, Rows};

use super::{big_numbers, captions, tables, verdicts};

/// The suites that have a section of their own. Any other gets plain tables.
const KNOWN_SUITES: [&str; 7] =
    ["output", "generating", "ladder", "peers", "count", "formats", "collecting"];

/// The verdicts, and a warning if they cannot be trusted.
pub(super) fn answer(results: &Results) -> Vec<Block> {
    let mut blocks = vec![Block::Points(verdicts::all(results))];
    blocks.extend(warning(results).map(Block::Paragraph));
    blocks
}

pub(super) fn at_a_glance(results: &Results) -> Vec<Block> {
    let mut blocks = answer(results);
    blocks.extend(bars(&verdicts::headline(results)).map(Block::Chart));
    blocks
}

/// The whole report.
pub(super) fn everything(results: &Results) -> Vec<Block> {
    let mut blocks = main_page(results);
    blocks.extend(section(results, "count", "Big numbers", "", |_| big_numbers::page(results)));
    blocks.extend(other_suites(results));
    blocks
}

pub(super) fn main_page(results: &Results) -> Vec<Block> {
    let mut blocks = at_a_glance(results);
    blocks.extend(tables::both_forms(&verdicts::headline(results)));
    blocks.extend(tables::exceptions(results));
    blocks.extend([method(results), results.machine.to_string()].map(Block::Paragraph));

    let about = "Each solver finds every move, and writes it as a line such as \"1 3\". Blocks reuses text, and the \
        rows named limit write text that was prepared in advance, so those are not ranked. With few disks, opening the pipe \
        takes most of the time. After that, each further disk doubles the time. A solver that is level with the \
        limit of copied text is as fast as the pipe allows.";
    blocks.extend(section(results, "output", "Printing the moves", about, output));

    let about = "Each solver finds every move and prints nothing. The moves go into a checksum, so that the \
        compiler cannot skip them. The checksum takes time too, and no solver can be measurably faster than the checksum alone.";
    blocks.extend(section(results, "generating", "Finding the moves", about, |rows| {
        let is_headline = rows.largest() == verdicts::headline(results);
        let mut blocks =
            Vec::from_iter(bars(&rows.largest()).filter(|_| !is_headline).map(Block::Chart));
        blocks.extend(tables::ranking(&rows.largest()));
        blocks.extend(tables::counters(rows));
        blocks
    }));

    if results.rows.iter().any(|row| row.counts.stack_bytes.is_some()) {
        let about = "The recursion keeps a frame on the call stack for each disk. The explicit stack and greedy keep a few \
            bytes for each disk on the heap, and bits keeps only its counter. So memory grows at most with n, while time grows \
            with 2^n. The stack figures include the frames of the code that measures them.";
        blocks.extend(section(results, "generating", "Memory", about, tables::memory));
    }

    let about = "println! flushes its buffer after every line, so each move costs a system call. The slow ways are \
        given fewer disks, so all are compared by the time of one move.";
    blocks.extend(section(results, "ladder", "Ways of printing", about, |rows| {
        let groups = [(Role::Ranked, "Finding each move"), (Role::ReusesText, "Reusing text")];
        let mut blocks = vec![Block::Chart(charts::bars(
            "ladder",
            "Ways of printing",
            &rows.largest(),
            &groups,
        ))];
        blocks.extend(tables::ranking(&rows.largest()));
        blocks
    }));
    blocks
}

pub(super) fn other_suites(results: &Results) -> Vec<Block> {
    let about =
        "Each program is a whole process that prints into a pipe, so starting it is timed too.";
    let mut blocks = section(results, "peers", "Other languages", about, every_ranking);

    let about = "A solver can push each move into a callback, or be pulled as an iterator. Pausing between moves costs little: \
        given the same work, the two were within about a tenth of each other. Ours are further apart because they do more. The stack's \
        iterator pushes twice as many frames, and the iterator of bits tests for 64 disks and renumbers the disk at every move. \
        The recursion cannot pause, so it has no iterator. A Vec stores all the moves first, at four bytes each.";
    blocks.extend(section(results, "collecting", "Iterator or callback?", about, |rows| {
        let mut blocks =
            vec![tables::costs_by_scenario("Nanoseconds a move, into a checksum", rows)];
        blocks.extend(tables::peak_memory(rows));
        blocks
    }));
    blocks.extend(section(results, "formats", "Formats", "", |rows| {
        vec![tables::costs_by_scenario("Nanoseconds a move, for each format into memory", rows)]
    }));
    let others = results.all().only(|case| !KNOWN_SUITES.contains(&case.suite.as_str()));
    for rows in others.grouped(|case| &case.suite) {
        blocks.extend(section(
            results,
            &rows[0].case.suite,
            &rows[0].case.suite,
            "",
            every_ranking,
        ));
    }
    blocks
}

/// A heading, what the suite is about, and its `body`; or nothing if the suite did not run.
fn section(
    results: &Results,
    suite: &str,
    heading: &str,
    about: &str,
    body: impl Fn(&Rows) -> Vec<Block>,
) -> Vec<Block> {
    let rows = results.all().only(|case| case.suite == suite);
    if rows.is_empty() {
        return Vec::new();
    }
    let mut blocks = vec![Block::Heading(heading.into())];
    blocks.extend((!about.is_empty()).then(|| Block::Paragraph(about.into())));
    blocks.extend(body(&rows));
    blocks
}

fn output(rows: &Rows) -> Vec<Block> {
    let places = rows.grouped(|case| &case.scenario);
    // Blocks and its limit would need two more colours, and are in the table.
    let drawn = places[0].only(|case| {
        matches!(case.role, Role::Ranked | Role::Tuned) || case.name == "constant bytes"
    });
    let chart = charts::growth("throughput", &captions::of_scenario(&rows[0].case), &drawn);
    let mut blocks = Vec::from_iter(chart.filter(|_| drawn.sizes().len() > 1).map(Block::Chart));
    blocks.extend(tables::ranking(&places[0].largest()));
    if places.len() > 1 {
        blocks.push(tables::costs_by_scenario("Nanoseconds a move, for each destination", rows));
    }
    blocks.extend(tables::counters(rows));
    blocks
}

fn every_ranking(rows: &Rows) -> Vec<Block> {
    let scenarios = rows.grouped(|case| &case.scenario);
    scenarios
        .iter()
        .flat_map(Rows::comparisons)
        .flat_map(|rivals| tables::ranking(&rivals))
        .collect()
}

fn bars(rivals: &Rows) -> Option<Chart> {
    let case = &rivals.first()?.case;
    let groups = [
        (Role::Ranked, "As a textbook writes them"),
        (Role::Tuned, "Tuned (greedy by the classic rule)"),
    ];
    Some(charts::bars(&case.suite, &captions::of_comparison(case), rivals, &groups))
}
