//! The reader takes what programs really print, and never guesses in silence.

use hanoi_check::{Error, Report, Verdict, check};
use hanoi_core::{Move, Peg, Puzzle, Solver};
use hanoi_output::{Destination, Format, Labels, Style};
use hanoi_plan::Plan;
use hanoi_solvers::{Algorithm, TextSolver};
use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::RngSeed;

fn puzzle(disks: u16) -> Puzzle {
    Puzzle::new(disks, Peg::A, Peg::C).unwrap()
}

fn checked(disks: u16, text: impl AsRef<[u8]>) -> Result<Report, Error> {
    check(text.as_ref(), puzzle(disks), None)
}

/// Each move through a template, in which `<k>` is its step, `<d>` its disk, `<f>` and `<t>` its pegs.
fn printed(disks: u16, template: &str, labels: Labels) -> String {
    let moves = Algorithm::Bits.to_vec(puzzle(disks).tower().unwrap()).unwrap();
    let line = |(step, Move { disk, from, to }): (u32, Move)| {
        let fields = [
            ("<k>", step.to_string()),
            ("<d>", disk.to_string()),
            ("<f>", labels.of(from).into()),
            ("<t>", labels.of(to).into()),
        ];
        fields.iter().fold(template.to_owned(), |text, (name, value)| text.replace(name, value))
    };
    (1..).zip(moves).map(line).collect()
}

#[track_caller]
fn assert_optimal(disks: u16, text: &str) {
    let shown: String = text.chars().take(300).collect();
    let report = checked(disks, text).unwrap_or_else(|error| panic!("{error} in {shown:?}"));
    assert_eq!((report.verdict, report.moves), (Verdict::Optimal, (1 << disks) - 1), "{shown:?}");
}

const NOTATIONS: &[&str] = &[
    "<f> <t>\n",
    "<f>,<t>\r\n",
    "<f>\t<t>\r",
    "<f>-<t>\n",
    "<f>-><t>\n",
    "<f> --> <t>\n\n",
    "<f> → <t>\n",
    "<f> => <t>\n",
    "<t> <- <f>\n",
    "<f> to <t>\n",
    "(<f>, <t>)\n",
    "[<d>, <f>, <t>]\n",
    "<d> <f> <t>\n",
    "<k> <d> <f> <t>\n",
    "<d> : <f> -> <t>\n",
    "<k>: <f> -> <t>\n",
    "<k>) <f> <t>\n",
    "[<k>] <f> -> <t>\n",
    "Step <k>: Move disk <d> from <f> to <t>.\n",
    "<k>. Move disk <d> from Peg <f> to Peg <t>\n",
    "Move <k>: <f> -> <t> (disk <d>)\n",
    "Move a disk from rod <f> to rod <t>\n",
    "Disk <d> moves from <f> to <t>\n",
    "Move disk <d> to <t> from <f>\n",
    "Move <d> from tower <f> to tower <t>\n",
    "Move disk <d> from source <f> to destination <t>\n",
    "Mover disco <d> de <f> a <t>\n",
    "- Disk #<d>: '<f>' -> '<t>'\n",
    "\x1b[32m<f>\x1b[0m -> <t>\n",
    "원판 <d>가 <f>에서 <t>로 이동\n",
    "<d>번 원반을 <f>번 기둥에서 <t>번 기둥으로 옮깁니다.\n",
    "<k>번째: <d>번 원판 <f> -> <t>\n",
    "<f>번 기둥의 <d>번 원반을 <t>번 기둥에 옮긴다.\n",
    "<f>에서 원판 <d>를 <t>로 이동\n",
    "원판 1개를 <f>에서 <t>로 이동\n",
    "Move 1 disk from <f> to <t>\n",
    "<f> --<d>--> <t>\n",
    "Take disk <d> from <f> and put it on <t>\n",
    "Move disk<d> from tower<f> to tower<t>\n",
    "Move disk <d> from <f> to <t>",
    "Move disk <d> from <f> to <t><br>",
    "<f> <t> ",
    "<f>,<t>,",
    "<d> <f> <t>; ",
    "<f>-><t> ",
    "(<f>, <t>) ",
    "Move disk <d> from <f> to <t>. ",
];

#[test]
fn every_notation_with_every_label_and_surrounding() {
    for disks in [1, 2, 3, 4, 10] {
        let count = (1 << disks) - 1;
        let surroundings = [
            (String::new(), String::new()),
            (format!("{count}\n"), "\n\nNone\n".into()),
            (
                format!("=== Tower of Hanoi ===\nSolving {disks} disks from A to C:\n```text\n"),
                format!("\n```\nTotal moves: {count}\nTime: 0.02 s\n"),
            ),
            ("Enter the number of disks: ".into(), format!("\n총 {count}번 이동\n")),
            (
                format!("$ ./a.out\nEnter n (1-10): {disks}\n"),
                format!("\nMoved {disks} disks in {count} moves.\n"),
            ),
        ];
        for template in NOTATIONS {
            for &labels in Labels::ALL {
                for (before, after) in &surroundings {
                    assert_optimal(
                        disks,
                        &format!("{before}{}{after}", printed(disks, template, labels)),
                    );
                }
            }
        }
    }
}

#[test]
fn lists_and_tables() {
    for disks in [1, 2, 3, 10] {
        for (before, template, after) in [
            ("moves = [", "[<d>, <f>, <t>], ", "]"),
            ("[\n", "  [\n    <d>,\n    <f>,\n    <t>\n  ],\n", "]\n"),
            ("[\n", "  ('<f>', '<t>'),\n", "]\n"),
            ("[", "'<f> -> <t>', ", "]"),
            ("{\"moves\": [", "{\"to\": <t>, \"from\": <f>, \"disk\": <d>},", "]}"),
            ("Disk,From Peg,To Peg,Note\n", "<d>.0,<f>.0,<t>.0,fine to me (1)\n", ""),
            ("Disk,From,To,Note\n", "<d>,<f>,<t>,\n", "Done.\n"),
            ("   disk  from  to\n", "<k>  <d>  <f>  <t>\n", ""),
            ("from;to;disk\n", "<f>;<t>;<d>\n", ";;\n"),
            ("| # | Disk | From | To |\n|---|---|---|---|\n", "| <k> | <d> | <f> | <t> |\n", ""),
        ] {
            assert_optimal(
                disks,
                &format!("{before}{}{after}", printed(disks, template, Labels::FromZero)),
            );
        }
    }
    assert_optimal(2, "3 1 2 1 3 2 3");
    assert_optimal(2, "3 [[1, 2], [1, 3], [2, 3]]");
    assert_optimal(5, &printed(5, "<f> <t> <d>\n", Labels::FromOne));
    assert_optimal(2, "AB\nAC\nBC\n");
    assert_optimal(2, "a b\na c\nb c\n");
    assert_optimal(2, "left -> middle\nleft -> right\nmiddle -> right\n");
    assert_optimal(2, "2\n3\n1 2\n1 3\n2 3\n");
    assert_optimal(2, "Enter n: 3\n1 2\n1 3\n2 3\n");
    assert_optimal(2, "Go from A to C now\nA -> B\nA -> C\nB -> C\n");
}

#[test]
fn titles_and_closing_lines_that_look_like_moves_are_noted_and_not_played() {
    for disks in [2, 3, 4] {
        for template in ["<f> -> <t>\n", "Move disk <d> from <f> to <t>\n"] {
            for (before, after) in [
                ("Goal: A -> C\n", "Successfully moved the tower from A to C\n"),
                ("A: [3, 2, 1]\n", "A: []\nB: []\nC: [3, 2, 1]\n"),
                ("", "Final: [3, 2, 1]\n"),
                ("A: [5, 4, 3, 2, 1]\n", "C: [5, 4, 3, 2, 1]\n"),
                ("", "A에서 C로 이동 완료\n"),
            ] {
                let text = format!("{before}{}{after}", printed(disks, template, Labels::Letters));
                assert_optimal(disks, &text);
                assert!(checked(disks, text).unwrap().notes[0].contains("passed over"));
            }
        }
    }
    assert_optimal(3, &format!("Moves: {}", printed(3, "<f> -> <t>\n", Labels::Letters)));
}

#[test]
fn a_count_is_checked_however_it_is_worded() {
    for wording in [
        "2개의 원판을 옮기는 데 #번 이동",
        "원판 2개: #번",
        "hanoi(2) = #",
        "#번 이동했습니다",
        "#회",
        "Result: #",
        "Total moves: # (expected 3)",
        "moves = 2^2 - 1 = #",
    ] {
        let verdict = |count| {
            checked(2, format!("1 2\n1 3\n2 3\n{}", wording.replace('#', count))).unwrap().verdict
        };
        assert_eq!(
            [verdict("3"), verdict("4")],
            [Verdict::Optimal, Verdict::WrongCount],
            "{wording}"
        );
    }
    assert_eq!(checked(1, "1 3\nTotal moves: None").unwrap().verdict, Verdict::WrongCount);
    assert_optimal(1, "백준 1914번 하노이 탑 이동 순서\n1 3\n");
}

#[test]
fn what_is_only_half_understood_is_refused() {
    for text in [
        "12\n13\n23\n",
        "1 2\\n1 3\\n2 3\n",
        "Move disk 1 from S to A\nMove disk 2 from S to D\nMove disk 1 from A to D\n",
    ] {
        assert!(
            matches!(checked(2, text), Err(Error::Unreadable(_) | Error::NoMoves(_))),
            "{text}"
        );
    }
}

#[test]
fn the_run_for_n_is_picked_from_several() {
    for (heading, footer) in [
        ("n = <n>\n", ""),
        ("--- <n> disks ---\n", "Total: <c>\n"),
        ("원판 <n>개\n<c>\n", ""),
        ("", "Total moves for <n> disks: <c>\n"),
    ] {
        let run = |n: u16| {
            let text = format!("{heading}{}{footer}", printed(n, "<f> <t>\n", Labels::FromOne));
            text.replace("<n>", &n.to_string()).replace("<c>", &((1 << n) - 1).to_string())
        };
        let text: String = [1, 2, 4, 3].map(run).concat();
        (1..=4).for_each(|disks| assert_optimal(disks, &text));
        assert!(matches!(checked(5, &text), Err(Error::NoSuchRun(5))));
    }
}

#[test]
fn a_line_among_the_moves_is_never_dropped() {
    for hole in ["1 ?", "oops", "...", "2", "1 3 2", "1 10", "\x07"] {
        let error = checked(2, format!("1 2\n{hole}\n1 3\n2 3\n")).unwrap_err();
        assert!(matches!(&error, Error::Unreadable(line) if line.number == 2), "{hole}: {error}");
        assert!(!error.to_string().contains('\x07'));
    }
    let cut_off = "Move disk 1 from A to B\nMove disk 2 from A to C\nMove disk 1 from B to";
    assert!(matches!(checked(2, cut_off), Err(Error::Unreadable(line)) if line.number == 3));
    for (text, number) in [
        ("Move disk 1 from A to ?\nMove disk 2 from A to C\n", 1),
        ("disk,from,to\n1,1,NaN\n2,1,3\n", 2),
    ] {
        assert!(matches!(checked(2, text), Err(Error::Unreadable(line)) if line.number == number));
    }
    assert!(matches!(checked(2, "Dear diary\n"), Err(Error::NoMoves(_))));
}

#[test]
fn an_open_reading_names_its_flag() {
    assert!(checked(2, "1 2\n").unwrap().notes[0].contains("--labels 012"));
    let settled = check(&b"1 2\n"[..], puzzle(2), Some(Labels::FromZero)).unwrap();
    assert_eq!((settled.verdict, settled.notes.len()), (Verdict::Illegal, 0));
}

#[test]
fn endless_junk_is_refused() {
    let endless = |byte| check(std::io::repeat(byte), puzzle(3), None).unwrap_err();
    assert!(matches!(endless(0), Error::Binary(1)));
    assert!(matches!(
        [endless(b'7'), endless(b'q')],
        [Error::TokenTooLong(1), Error::TokenTooLong(1)]
    ));
    assert!(matches!(endless(b'?'), Error::Unreadable(_)));
}

#[test]
fn a_long_list_reads_the_same_across_chunk_boundaries() {
    for template in
        ["<f> <t> ", "<k>. 원판 <d>가 <f>에서 <t>로 이동\r\n", "[<f>,<t>],", "<f> -> <t>, "]
    {
        assert_optimal(16, &printed(16, template, Labels::FromOne));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, cases: 1000, ..<_>::default() })]

    #[test]
    fn whatever_we_write_we_read_back(
        (disks, pegs) in prop_oneof![(0..=8_u16, 3..=9_usize), (100..=120_u16, 8..=9_usize)],
        (from, step) in (0..9_usize, 0..8_usize),
        format in select(Format::ALL),
        labels in select(Labels::ALL),
    ) {
        let (from, to) = (Peg::ALL[from % pegs], Peg::ALL[(from + 1 + step % (pegs - 1)) % pegs]);
        let puzzle = Puzzle::with_pegs(disks, pegs, from, to).unwrap();
        let (style, mut text) = (Style::new(format).with_labels(labels), Vec::new());
        TextSolver::fastest_for(format).write(Plan::solve(puzzle).unwrap(), style, &mut Destination::writer(&mut text)).unwrap();
        prop_assert_eq!(check(text.as_slice(), puzzle, None).unwrap().verdict, Verdict::Optimal);
    }

    #[test]
    fn no_input_panics_or_leaks_a_control_character(
        bytes in prop_oneof![
            prop::collection::vec(any::<u8>(), 0..200),
            prop::collection::vec(select(&b"01237 ,,\n\n[]()->:=.^AaCn\x1b"[..]), 0..200),
        ],
    ) {
        let shown = checked(3, bytes).map_or_else(|error| error.to_string(), |report| report.notes.concat());
        prop_assert!(!shown.chars().any(char::is_control));
    }
}
