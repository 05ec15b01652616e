//! The report on one run: which sentences, charts and tables go together.

use hanoi_measure::page::Block;
use hanoi_measure::report::verdicts::{method, on_limit};
use hanoi_measure::{Case, Results, Role, Rows};

use super::{big_numbers, charts, key, tables, verdicts};

/// With more sizes than this, a table lists every fifth.
const MOST_SIZES: usize = 12;
/// The suites that have a section of their own. Any other gets plain tables.
const KNOWN_SUITES: [&str; 7] =
    ["output", "generating", "ladder", "peers", "count", "formats", "collecting"];

/// The verdicts, and a warning if they cannot be trusted.
pub(super) fn answer(results: &Results) -> Vec<Block> {
    let mut blocks = vec![Block::Points(verdicts::all(results))];
    blocks.extend(results.noise.warning().map(Block::Paragraph));
    blocks
}

/// The whole report.
pub(super) fn everything(results: &Results) -> Vec<Block> {
    let headline = verdicts::headline(results);
    let mut blocks = answer(results);
    blocks.extend(charts::solvers(&headline, results));
    blocks.extend(tables::ranking(&headline));
    blocks.extend(tables::exceptions(results));
    let about_key = "The key at the end explains the ranks and the names of the rows.".into();
    blocks.extend([about_key, method(results), results.machine.to_string()].map(Block::Paragraph));

    blocks.extend(other_jobs(results, &headline));
    blocks.extend(growth_and_costs(results));
    if results.rows.iter().any(|row| row.case.suite == "count") {
        blocks.extend(section("Big numbers", "", big_numbers::figures(results)));
    }
    blocks.extend(other_suites(results));
    blocks.extend(key::section(results));
    blocks
}

fn other_jobs(results: &Results, headline: &Rows) -> Vec<Block> {
    let rankings = |name| {
        let mut blocks = Vec::new();
        for job in suite(results, name).grouped(|case| &case.scenario) {
            let rivals = job.largest();
            if rivals != *headline {
                blocks.extend(tables::ranking(&rivals));
                blocks.extend(on_limit(&rivals).map(Block::Paragraph));
            }
        }
        blocks
    };
    let about = "Each solver finds every move, and writes it as a line such as \"1 3\". \
        Memory shows the solvers' own differences best, and a pipe is what a real program meets.";
    let mut blocks = section("Printing the moves", about, rankings("output"));

    let about = "Each solver finds every move and prints nothing. The moves go into a checksum, \
        so that the compiler cannot skip them.";
    blocks.extend(section("Finding the moves", about, rankings("generating")));

    let about = "println! flushes its buffer after every line, so each move costs a system call. \
        The slow ways are given fewer disks, so all are compared by the time of one move.";
    let ways = charts::ways_of_printing(results).into_iter().chain(rankings("ladder"));
    blocks.extend(section("Ways of printing", about, ways));
    blocks
}

/// How the time grows with n, and what a solver costs apart from time.
fn growth_and_costs(results: &Results) -> Vec<Block> {
    let solvers = results.all().only(verdicts::races_solvers);
    let jobs = solvers.grouped(|case| &case.scenario);
    let widest = jobs.iter().rev().max_by_key(|job| job.sizes().len());
    let widest = widest.filter(|job| job.sizes().len() > 1).into_iter();
    let about =
        "A run takes a fixed time to start. After that, each further disk doubles the time.";
    let mut blocks = section("Time against n", about, widest.flat_map(|job| growth(job, results)));

    let about = "Noise does not change these counts, but they do not settle which solver is faster. \
        The same instructions can take very different times on two processors.";
    blocks.extend(section("Instructions", about, tables::counters(&solvers)));

    let about = "Memory grows at most with n, while time grows with 2^n. \
        The stack figures include the frames of the code that measures them.";
    blocks.extend(section("Memory", about, tables::memory(&solvers)));
    blocks
}

/// The chart has the tuned forms too.
pub(super) fn growth(job: &Rows, results: &Results) -> Vec<Block> {
    let has_few_sizes = job.sizes().len() <= MOST_SIZES;
    let is_listed = |case: &Case| has_few_sizes || case.n.is_multiple_of(5);
    let listed = job.only(|case| case.role == Role::Ranked && is_listed(case));
    charts::growth(job, results).into_iter().chain(tables::growth(&listed)).collect()
}

pub(super) fn other_suites(results: &Results) -> Vec<Block> {
    let about =
        "Each program is a whole process that prints into a pipe, so starting it is timed too.";
    let mut blocks = section("Other languages", about, every_ranking(&suite(results, "peers")));

    let about = "A solver can push each move into a callback, or be pulled as an iterator. \
        The recursion does not pause by itself, so it has no iterator. The stack's iterator pushes \
        twice as many frames as its callback does, so that gap is not the price of pausing. \
        A Vec stores all the moves first, at four bytes each.";
    let collecting = suite(results, "collecting");
    let costs = tables::costs_by_scenario("Nanoseconds a move, into a checksum", &collecting);
    let body = costs.into_iter().chain(tables::peak_memory(&collecting));
    blocks.extend(section("Iterator or callback?", about, body));

    let caption = "Nanoseconds a move, for each format into memory";
    blocks.extend(section(
        "Formats",
        "",
        tables::costs_by_scenario(caption, &suite(results, "formats")),
    ));

    let others = results.all().only(|case| !KNOWN_SUITES.contains(&case.suite.as_str()));
    for rows in others.grouped(|case| &case.suite) {
        blocks.extend(section(&rows[0].case.suite, "", every_ranking(&rows)));
    }
    blocks
}

/// A heading, what the section is about, and its `body`; or nothing if that is empty.
fn section(heading: &str, about: &str, body: impl IntoIterator<Item = Block>) -> Vec<Block> {
    let mut body = body.into_iter().peekable();
    if body.peek().is_none() {
        return Vec::new();
    }
    let about = (!about.is_empty()).then(|| Block::Paragraph(about.into()));
    [Block::Heading(heading.into())].into_iter().chain(about).chain(body).collect()
}

fn suite<'a>(results: &'a Results, name: &str) -> Rows<'a> {
    results.all().only(|case| case.suite == name)
}

fn every_ranking(rows: &Rows) -> Vec<Block> {
    let scenarios = rows.grouped(|case| &case.scenario);
    scenarios
        .iter()
        .flat_map(Rows::comparisons)
        .filter_map(|rivals| tables::ranking(&rivals))
        .collect()
}
