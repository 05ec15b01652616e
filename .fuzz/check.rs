//! No input may make the reader panic, or reach a terminal unescaped.

#![no_main]

use hanoi_core::{Peg, Puzzle};

libfuzzer_sys::fuzz_target!(|text: &[u8]| {
    for (disks, pegs) in [(3, 3), ([0, 1, 2, 70][text.len() % 4], 3 + text.len() % 3)] {
        let puzzle = Puzzle::with_pegs(disks, pegs, Peg::A, Peg::C).unwrap();
        let shown = match hanoi_check::check(text, puzzle, None) {
            Ok(report) => report.notes.concat(),
            Err(error) => error.to_string(),
        };
        assert!(!shown.chars().any(char::is_control));
    }
});
