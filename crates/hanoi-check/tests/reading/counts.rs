//! Which numbers are taken for the count.

use hanoi_check::{Cause, Error, Verdict};
use hanoi_core::Labels;

use crate::printing::{assert_optimal, checked, printed};

#[test]
fn a_count_is_checked_however_it_is_worded() {
    for wording in [
        "2개의 원판을 옮기는 데 #번 이동",
        "원판 2개: #번",
        "Count: #",
        "Total de movimientos: #",
        "Foram # movimentos",
        "Anzahl der Züge: #",
        "Nombre de déplacements : #",
        "Mosse totali: #",
        "Всего ходов: #",
        "Jumlah langkah: #",
        "Toplam hamle sayısı: #",
        "共移动#次",
        "合計#手",
        "Disk count 2, move count #",
        "Calls: 7 Moves: #",
        "Done in # steps and 41 ms",
        "#번 이동했습니다",
        "#회",
        "이동 횟수: #",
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
fn numbers_that_are_neither_the_count_nor_the_disk_are_left_alone() {
    let moves = printed(2, "<d>번 원판을 <f>에서 <t>로 이동\n", Labels::Letters);
    for above in [
        "학번: 20231234",
        "문제 2번",
        "2层汉诺塔的移动步骤：",
        "2019-03-02",
        "The steps to moving 2 diskes:",
        "The steps for 5 towers are:",
        "Total time: 4 ms",
        "Total calls: 7",
    ] {
        assert_optimal(2, &format!("{above}\n{moves}"));
    }
    assert_optimal(2, "1 -> 2 (2 left)\n1 -> 3 (1 left)\n2 -> 3 (0 left)\n");
    assert_optimal(2, r#"{"n": 2.0, "count": 3.0, "moves": [[1.0, 2.0], [1.0, 3.0], [2.0, 3.0]]}"#);
    assert_optimal(1, ">>> 1 3\n");
}

#[test]
fn a_number_that_nothing_calls_the_count_only_gets_a_note() {
    let moves = printed(3, "Move disk <d> from <f> to <t>\n", Labels::Letters);
    for line in [
        "41",
        "3",
        "20231234",
        "Result: 41",
        "hanoi(3) = 41",
        "Call count: 15",
        "Total recursions: 15",
        "The function ran 15 times",
        "Disk 1 moved 4 times",
        "Moves per second: 90000",
        "Invalid moves: 0",
        "재귀 횟수: 15",
    ] {
        for text in [format!("{line}\n{moves}"), format!("{moves}{line}\n")] {
            assert_eq!(assert_optimal(3, &text).notes.len(), 1, "{text}");
        }
    }
}

#[test]
fn an_unexplained_number_that_is_one_off_the_count_is_refused() {
    let moves = printed(3, "Move disk <d> from <f> to <t>\n", Labels::Letters);
    for line in ["8", "6", "Result: 8", "Liczba ruchów: 8", "8回で完了しました"] {
        for text in [format!("{line}\n{moves}"), format!("{moves}{line}\n")] {
            assert!(matches!(checked(3, &text), Err(Error::PossibleCount { .. })), "{text}");
            assert_optimal(3, &format!("{text}Total moves: 7\n"));
        }
    }
    for line in ["Time: 8", "Lab 8", "8. Exit", "Case: 8"] {
        assert_optimal(3, &format!("{line}\n{moves}{line}\n"));
    }
}

#[test]
fn a_count_that_matches_a_wrong_list_is_not_the_cause() {
    let report = checked(2, "Move disk 2 from A to C\nTotal moves: 1\n").unwrap();
    assert_eq!(report.causes(), [Cause::MissingBaseMove]);
}

#[test]
fn a_bare_number_is_the_count_where_a_judge_would_look_for_it() {
    for (text, verdict) in [
        ("4\n", Verdict::WrongCount),
        ("Result: 4\n", Verdict::WrongCount),
        ("4\n1 2\n1 3\n2 3\n", Verdict::WrongCount),
        ("3\n4\n1 2\n1 3\n2 3\n", Verdict::WrongCount),
        ("9\n4\n1 2\n1 3\n2 3\n", Verdict::WrongCount),
        ("2\n4\n1 2\n1 3\n2 3\n", Verdict::WrongCount),
        ("(4, [[1, 2], [1, 3], [2, 3]])", Verdict::WrongCount),
        ("20231234\n3\n1 2\n1 3\n2 3\n", Verdict::Optimal),
        ("3\n1 2\n1 3\n2 3\n41\n", Verdict::Optimal),
        ("Total moves: 3\n41\n", Verdict::Optimal),
    ] {
        assert_eq!(checked(2, text).unwrap().verdict, verdict, "{text}");
    }
}

#[test]
fn a_count_is_judged_alone_only_if_no_other_line_could_be_a_move() {
    for above in ["Tower of Hanoi", "Enter the number of disks:", "n = 2", "-----", "Time: 4 ms"] {
        assert!(
            checked(2, format!("{above}\nTotal moves: 3\n")).unwrap().is_count_only(),
            "{above}"
        );
    }
    checked(1, "Anzahl der Scheiben: 1. Scheibe von C nach A\nAnzahl der Züge: 1\n").unwrap_err();
    for above in ["Move disk 2 to C", "oak ash", "[2] [1] []", "Move 1 disks to C"] {
        let result = checked(2, format!("{above}\nTotal moves: 3\n"));
        assert!(
            matches!(result, Err(Error::NoMoves(_) | Error::NoSuchRun(_))),
            "{above}: {result:?}"
        );
    }
}
