//! The key to a report, so that it can be read without the docs.

use hanoi_measure::Results;
use hanoi_measure::page::{Block, Column};

type Entry = (&'static str, &'static str);

const COLUMNS: [Entry; 6] = [
    (
        "ratio",
        "A time divided by that of the first row. Its 95% confidence interval is in brackets.",
    ),
    (
        "rank",
        "One more than the number of rivals that are surely faster. Another build may reverse a gap under 15%.",
    ),
    ("tuned 1", "The tuned forms are ranked among themselves."),
    ("tie", "The rank is shared, and the gap is surely under 10%."),
    ("unsure", "The rank is shared, because the timings were too noisy to tell."),
    ("none, limit", "The row is not ranked. It does another kind of work, or runs no solver."),
];

/// Each of these is shown if the run has a row or a stage of that name.
const NAMES: [Entry; 18] = [
    (
        "blocks",
        "It keeps the text of small towers and sends it again, so it does not find each move.",
    ),
    ("constant bytes", "It runs no solver, and writes as much text that was prepared in advance."),
    (
        "constant, no copy",
        "The same, but the text is not copied into the pipe, as with blocks on Linux.",
    ),
    ("harness only", "It runs no solver, and reads ready moves from a list into the checksum."),
    ("a byte buffer", "It stores the four bytes of each line straight into a buffer."),
    ("u128", "Rust's 128-bit integer."),
    ("digits", "A plain array of decimal digits, doubled once for each disk."),
    (
        "squaring",
        "This project's own code, which squares decimal digits with a Fourier transform. It computes only powers of two.",
    ),
    (
        "malachite",
        "A Rust library under the LGPL, which puts conditions on programs that you ship.",
    ),
    ("GMP", "A C library, also under the LGPL."),
    ("whole", "The arithmetic, and then the conversion."),
    ("arithmetic", "Working out (1 << n) - 1."),
    ("recurrence", "Working out c = 2c + 1, n times."),
    ("doubling", "Working out c² + 2c, which is the count for twice the disks."),
    ("square", "Squaring a number of n/2 bits in no pattern."),
    ("conversion", "Turning the number into decimal digits."),
    ("parsing", "Turning those digits back into the number."),
    ("callback", "The solver calls a function with each move."),
];

pub(super) fn section(results: &Results) -> [Block; 2] {
    let is_used = |(name, _): &Entry| {
        results.rows.iter().any(|row| row.case.name == *name || row.case.scenario == *name)
    };
    let entries = Vec::from_iter(COLUMNS.into_iter().chain(NAMES.into_iter().filter(is_used)));
    let columns = [
        Column::of_words("word", &entries, |&(word, _)| Some(word.into())),
        Column::of_words("meaning", &entries, |&(_, meaning)| Some(meaning.into())),
    ];
    [Block::Heading("Key".into()), Block::table("", columns)]
}
