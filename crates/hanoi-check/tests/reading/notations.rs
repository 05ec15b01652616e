//! Examples of what is read, noted and refused.

use hanoi_check::{Error, Verdict, check};
use hanoi_core::{Labels, Peg, Puzzle};

use crate::printing::{
    BUSY_NOTATIONS, LANGUAGES, NOTATIONS, assert_optimal, checked, printed, puzzle, solution,
    written,
};

#[test]
fn every_notation_with_every_label_and_surrounding() {
    every_notation_with(&[1, 3]);
}

#[test]
#[ignore = "exhaustive"]
fn every_notation_at_other_sizes() {
    every_notation_with(&[2, 4, 10]);
}

fn every_notation_with(sizes: &[u16]) {
    for &disks in sizes {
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
        for template in [NOTATIONS, LANGUAGES].concat() {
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
    assert_optimal(2, "[[1.0, 2.0], [1.0, 3.0], [2.0, 3.0]]");
    assert_optimal(2, "3 1 2 1 3 2 3");
    assert_optimal(2, "(3, [(1, 2), (1, 3), (2, 3)])");
    assert_optimal(2, "([[1, 2], [1, 3], [2, 3]], 3)");
    assert_optimal(2, "[3, [[1, 2], [1, 3], [2, 3]]]");
    assert_optimal(2, "3 [[1, 2], [1, 3], [2, 3]]");
    assert_optimal(3, &printed(3, "<f> --<d>--> <t>\n", Labels::Letters));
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
                assert!(checked(disks, text).unwrap().notes[0].contains("skipped"));
            }
        }
    }
    assert_optimal(3, &format!("Moves: {}", printed(3, "<f> -> <t>\n", Labels::Letters)));
}

#[test]
fn what_is_only_half_understood_is_refused() {
    for text in [
        "12\n13\n23\n",
        "1 goes to Helper\n2 goes to Target\n1 goes to Target\n",
        "[2] [1] []\n[] [1] [2]\n[] [] [2, 1]\n",
        "disk,from,to\n1,1,\n2,1,\n1,2,\n",
        "[[1,2],[1,3],[2,3],[null,3]]",
        "[[1,2],[1,3],[2,3,1]]",
    ] {
        assert!(
            matches!(checked(2, text), Err(Error::Unreadable(_) | Error::NoMoves(_))),
            "{text}"
        );
    }
}

#[test]
fn a_damaged_move_is_named_and_never_dropped() {
    for hole in ["1 ?", "2", "1 3 2", "1 10", "-1 3", "1 3.5", "None 3", "1 \x07"] {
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
    for text in ["Dear diary\n".into(), "Dear diary\n".repeat(30) + "I took 3 steps\n"] {
        assert!(matches!(checked(2, text), Err(Error::NoMoves(_))));
    }
}

#[test]
fn a_list_that_is_cut_off_still_shows_its_illegal_move() {
    let cut_off = "Move disk 1 from A to C\nMove disk 2 from A to C\nMove disk 1 from C to";
    assert_eq!(checked(3, cut_off).unwrap().illegal.unwrap().number, 2);
}

#[test]
fn endless_junk_is_refused() {
    let endless = |byte| check(std::io::repeat(byte), puzzle(3), None).unwrap_err();
    assert!(matches!(endless(0), Error::Binary(1)));
    assert!(matches!(
        [endless(b'7'), endless(b'q')],
        [Error::TokenTooLong(1), Error::TokenTooLong(1)]
    ));
    assert!(matches!(endless(b'?'), Error::NoMovesYet(_)));
}

#[test]
fn a_long_list_reads_the_same_across_chunk_boundaries() {
    for template in
        ["<f> <t> ", "<k>. 원판 <d>가 <f>에서 <t>로 이동\r\n", "[<f>,<t>],", "<f> -> <t>, "]
    {
        assert_optimal(16, &printed(16, template, Labels::FromOne));
    }
}

#[test]
#[ignore = "exhaustive"]
fn moves_are_found_among_states_traces_and_second_statements() {
    for disks in [3, 4, 11] {
        for template in BUSY_NOTATIONS {
            for &labels in Labels::ALL {
                for prompt in ["", "How many disks? ", "하노이탑 입력 : "] {
                    assert_optimal(disks, &format!("{prompt}{}", printed(disks, template, labels)));
                }
            }
        }
    }
}

#[test]
fn a_move_beside_other_text_is_never_said_to_be_skipped() {
    for (before, template) in [
        ("하노이탑 입력 : ", "원판 <d>가 <f>에서 <t>로 이동\n"),
        ("Type the number of disks", "shift disk <d> from <f> to <t>\n"),
        ("Input N", "<f> -> <t>\n"),
        ("Quanti dischi ", "<f> <t>\n"),
        ("", "<f> -> <t> : <p>\n"),
    ] {
        let report =
            assert_optimal(3, &format!("{before}{}", printed(3, template, Labels::Letters)));
        assert_eq!(report.notes, [""; 0], "{template}");
    }
}

#[test]
fn arrows_known_words_and_bare_pairs_fix_the_direction() {
    for template in
        ["<t> <f>\n", "<t> -> <f>\n", "from <t> to <f>\n", "<t>에서 <f>로\n", "move(<t>, <f>)\n"]
    {
        let report = checked(3, printed(3, template, Labels::Letters)).unwrap();
        assert_eq!(report.causes()[0].id(), "from-to-swapped", "{template}");
    }
}

#[test]
fn labels_decide_the_direction() {
    for template in [
        "src=<f> dst=<t>\n",
        "dest: <t>, source: <f>\n",
        "출발 <f> 도착 <t>\n",
        "from_peg <f> to_peg <t>\n",
    ] {
        let swapped = template.replace("<f>", "<x>").replace("<t>", "<f>").replace("<x>", "<t>");
        for (labels, disks) in Labels::ALL.iter().flat_map(|&it| [(it, 2), (it, 3)]) {
            assert_eq!(assert_optimal(disks, &printed(disks, template, labels)).notes, [""; 0]);
            let report = checked(disks, printed(disks, &swapped, labels)).unwrap();
            assert_eq!(report.causes()[0].id(), "from-to-swapped", "{template}");
        }
    }
}

#[test]
fn steps_disks_and_pegs_may_be_ordinals() {
    let ordinal = |number: u16| match (number % 100, number % 10) {
        (11..=13, _) | (_, 0 | 4..) => format!("{number}th"),
        (_, last) => format!("{number}{}", ["st", "nd", "rd"][usize::from(last) - 1]),
    };
    for disks in [1, 3, 5] {
        let lines = (1..).zip(solution(disks)).map(|(step, made)| {
            let [from, to] = [made.from, made.to].map(|peg| ordinal(peg.index() as u16 + 1));
            let [step, disk] = [step, made.disk].map(ordinal);
            format!("{step} move: the {disk} disk goes from the {from} peg to the {to} peg\n")
        });
        assert_optimal(disks, &String::from_iter(lines));
    }
}

#[test]
fn an_ordinal_before_the_word_for_disk_is_no_peg() {
    for template in ["<d>. diski <f>'den <t>'e koy\n", "<d>. Scheibe <f> -> <t>\n"] {
        for disks in 1..=4 {
            assert_optimal(disks, &printed(disks, template, Labels::FromOne));
        }
    }
}

#[test]
fn a_skipped_line_among_illegal_moves_gets_a_note() {
    let report = checked(3, "A -> C\nthat was all\nC -> B\nA -> C\nA -> C\n").unwrap();
    assert_eq!(report.verdict, Verdict::Illegal);
    assert!(report.notes.concat().contains("skipped"), "{:?}", report.notes);
}

#[test]
fn disks_may_be_counted_from_the_largest() {
    let report = assert_optimal(2, "disk 2: A -> B\ndisk 1: A -> C\ndisk 2: B -> C\n");
    assert!(report.notes[0].contains("from the largest"));
}

#[test]
fn no_other_line_stands_in_for_a_wrong_move() {
    for (disks, text) in [
        (2, "N: 1 3\n1 2\n1 3\n2 3\n"),
        (2, "2번 기둥에 1번 기둥의 원판을 옮긴다\n3번 기둥에 1번 기둥의 원판을 옮긴다\n"),
        (1, "How many disks? 1 3\n1 3\n"),
        (3, "3 disks: A -> B\nA -> B\nC -> B\nA -> C\nB -> A\nB -> C\nA -> C\n"),
        (3, "Solving 3 disks from A to C\nA to B\nC to B\nA to C\nB to A\nB to C\nA to C\n"),
        (
            2,
            "1번 원판을 A에서 B로 이동\n2번 원판을 A에서 C로 이동\n1번 원판을 B에서 C로 이동\n3번 원판을 A에서 ?로 이동\n",
        ),
        (2, "DEBUG move(1, 1, 2)\n2 1\nDEBUG move(2, 1, 3)\n3 1\nDEBUG move(1, 2, 3)\n3 2\n"),
    ] {
        assert!(
            !checked(disks, text).is_ok_and(|report| report.verdict == Verdict::Optimal),
            "{text}"
        );
    }
}

#[test]
fn the_moves_may_follow_pages_of_other_text() {
    assert_optimal(
        3,
        &("nothing to see\n".repeat(5000) + &printed(3, "<f> <t>\n", Labels::FromOne)),
    );
}

#[test]
fn an_endless_list_ends() {
    struct Endless(std::iter::Cycle<std::str::Bytes<'static>>);
    impl std::io::Read for Endless {
        fn read(&mut self, into: &mut [u8]) -> std::io::Result<usize> {
            into.iter_mut().zip(&mut self.0).for_each(|(place, byte)| *place = byte);
            Ok(into.len())
        }
    }
    for (disks, text, verdict) in [
        (3, "1 3\n", Some(Verdict::Illegal)),
        (64, "[1,3],", Some(Verdict::Illegal)),
        (3, "1 2\n2 1\n", Some(Verdict::Unsolved)),
        (3, "n = 1\n1 3\n", None),
        (3, "\n", None),
    ] {
        let report = check(Endless(text.bytes().cycle()), puzzle(disks), None).ok();
        assert_eq!(report.as_ref().map(|report| report.verdict), verdict, "{text}");
        assert!(report.is_none_or(|report| report.notes.concat().contains("did not end")));
    }
}

#[test]
fn a_title_in_unknown_words_that_is_written_like_a_move_is_not_blamed() {
    for disks in [2, 3, 17] {
        let moves = printed(disks, "<f> -> <t>\n", Labels::Letters);
        for text in [format!("Doel A -> C\n{moves}"), format!("{moves}Klaar: A -> C\n")] {
            assert!(checked(disks, text).unwrap_err().is_ambiguity(), "{disks}");
        }
    }
}

#[test]
fn one_more_move_in_another_form_does_not_pass() {
    for disks in [3, 12] {
        let moves = printed(disks, "Move disk <d> from <f> to <t>\n", Labels::Letters);
        for extra in ["C -> A", "A -> C", "C A", "3 1", "Lift it off C and drop it on A"] {
            let result = checked(disks, format!("{moves}{extra}\n"));
            assert!(!result.is_ok_and(|it| it.verdict == Verdict::Optimal), "{disks}: {extra}");
        }
    }
}

#[test]
fn a_move_needs_no_spaces() {
    for disks in 1..=4 {
        assert_optimal(disks, &printed(disks, "Move disk<d>from<f>to<t>\n", Labels::Letters));
    }
    assert_optimal(1, "disk1fromStoD");
    assert_eq!(checked(1, "Move disk1fromCtoA").unwrap().verdict, Verdict::Illegal);
}

#[test]
fn a_lone_move_is_read_in_the_plainest_names() {
    assert_optimal(1, "Mova o disco superior de A para C");
    let to_the_middle = Puzzle::new(1, Peg::A, Peg::B).unwrap();
    let report = check("Bewege Scheibe von 1 nach 2".as_bytes(), to_the_middle, None);
    assert_eq!(report.unwrap().verdict, Verdict::Optimal);
}

#[test]
fn moves_that_were_not_understood_are_not_blamed_as_missing() {
    let odd_peg = written(&solution(3), "Bewege Scheibe von <f> auf <t>\n", ["a", "z", "c"]);
    let no_newline = "disk 1 from A to B.Shift disk 2 from A to C\ndisk 1 from B to C.";
    let odd_names = "1回目：1番を木下から齋藤へ移動";
    for (disks, text) in [(3, odd_peg.as_str()), (2, no_newline), (1, odd_names)] {
        assert!(checked(disks, text).is_err(), "{text}");
    }
}

#[test]
fn a_table_may_have_its_columns_in_any_order() {
    for (header, row) in [
        ("to,from,disk,step", "<t>,<f>,<d>,<k>\n"),
        ("disk;from;to;step;time", "<d>;<f>;<t>;<k>;0.5\n"),
        ("from to step", "<f> <t> <k>\n"),
    ] {
        for labels in [Labels::FromOne, Labels::Letters] {
            for disks in 1..=4 {
                assert_optimal(disks, &format!("{header}\n{}", printed(disks, row, labels)));
            }
        }
    }
}

#[test]
fn a_debugging_line_may_share_the_words_of_the_moves() {
    for template in ["move: <k>\nmove <f> <t>\n", "disk = <d>\ndisk <d> <f> <t>\n"] {
        assert_optimal(3, &printed(3, template, Labels::Letters));
    }
}
