//! What the guide's own examples do not already pin down.

use hanoi_core::{Peg, Puzzle};
use hanoi_draw::{Error, Recording, towers};
use hanoi_output::Labels;
use hanoi_solvers::Algorithm;

fn recording(disks: u16) -> Recording {
    Recording::new(disks, Labels::Letters).unwrap()
}

fn recording_of(algorithm: Algorithm, disks: u16) -> Recording {
    Recording::of(algorithm, disks, Labels::Letters).unwrap()
}

#[test]
fn every_trace_covers_every_move() {
    for disks in [1, 2, 7, 12] {
        let (recording, moves) = (recording(disks), (1 << disks) - 1);
        let trace = |algorithm| recording_of(algorithm, disks).trace();
        assert_eq!(trace(Algorithm::Recursive).matches("hanoi(").count(), moves);
        assert_eq!(trace(Algorithm::Stack).matches(": disk").count(), moves);
        assert_eq!(trace(Algorithm::Bits).matches("->").count(), moves);
        assert_eq!(trace(Algorithm::Greedy).matches("take ").count(), moves);
        assert_eq!(recording.trace_of_blocks().matches('[').count(), moves);
        assert_eq!(recording.worksheet().matches("from=__").count(), moves - 1);
    }
}

#[test]
fn a_frame_fits_any_window() {
    for disks in [0, 3, 10] {
        for &algorithm in Algorithm::ALL {
            let recording = recording_of(algorithm, disks);
            for (columns, rows) in [(0, 0), (1, 1), (20, 6), (80, 24), (200, 60)] {
                let frame = recording.frame(recording.last_step(), columns, rows).unwrap();
                assert!(frame.len() <= rows && frame.iter().all(|line| line.len() <= columns));
            }
        }
    }
}

#[test]
fn an_ordinary_window_loses_no_line_of_a_solvers_state() {
    for &algorithm in Algorithm::ALL {
        let recording = recording_of(algorithm, 10);
        let frame = |columns, rows| recording.frame(1, columns, rows).unwrap();
        // This window is too narrow for the state to stand beside the towers, and has rows to spare.
        let whole = frame(80, 999);
        assert!(whole.last().unwrap().len() < 80);
        for shown in [frame(80, 24), frame(200, 60)] {
            assert!(shown.iter().any(|line| line.ends_with(whole.last().unwrap())), "{shown:#?}");
            assert!(shown.iter().any(|line| line.contains("-C-") || line.starts_with("C |")));
        }
    }
}

#[test]
fn illegible_figures_are_refused() {
    assert!(matches!(recording(6).tree_svg(), Err(Error::TooManyDisks { limit: 5, .. })));
    assert!(matches!(recording(6).strip_svg(), Err(Error::TooManyDisks { limit: 5, .. })));
    assert_eq!(recording(3).step_svg(8), Err(Error::NoSuchStep { step: 8, last: 7 }));
}

#[test]
fn small_towers_are_drawn_and_tall_ones_listed() {
    let start =
        |disks| towers(&Puzzle::new(disks, Peg::B, Peg::C).unwrap().start(), Labels::Letters);
    assert_eq!(start(2), "  |    =1=    |\n  |   ==2==   |\n--A-- --B-- --C--\n");
    assert_eq!(start(99), "A |\nB | 99 98 97 96 95 94 ... 6 5 4 3 2 1 (99 disks)\nC |\n");
}
