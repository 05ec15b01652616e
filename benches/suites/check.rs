//! Reading a listing back, and replaying it.

use hanoi_bench::Suite;
use hanoi_check::{Verdict, check};
use hanoi_core::{Peg, Puzzle};
use hanoi_output::{Destination, Format, Style, write_blocks};

use crate::harness::{Bench, Case, timing, tower};

const DISKS: u16 = 20;

pub(crate) fn measure(bench: &mut Bench) {
    let puzzle = Puzzle::new(DISKS, Peg::A, Peg::C).unwrap();
    for (name, format, line_end) in [
        ("pairs", Format::Pairs, "\n"),
        ("pairs on one line", Format::Pairs, " "),
        ("json on one line", Format::Json, "\n"),
        ("sentence", Format::Sentence, "\n"),
    ] {
        let style = Style::new(format);
        bench.measure(
            Case::new(Suite::Check, "memory", name, DISKS).text(tower(DISKS), style),
            || {
                let mut text = Vec::new();
                write_blocks([tower(DISKS).into()], style, &mut Destination::writer(&mut text))
                    .unwrap();
                let text = String::from_utf8(text).unwrap().replace('\n', line_end);
                let verdict = move || check(text.as_bytes(), puzzle, None).unwrap().verdict;
                assert_eq!(verdict(), Verdict::Optimal);
                timing(verdict)
            },
        );
    }
}
