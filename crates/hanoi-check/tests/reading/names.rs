//! What the pegs may be called.

use hanoi_check::{Cause, Error, Notation, Report, Verdict, check, check_as};
use hanoi_core::{Peg, Puzzle};

use crate::printing::{assert_optimal, checked, puzzle, solution, written};

fn checked_with(names: [&str; 3], disks: u16, text: &str) -> Result<Report, Error> {
    let mut notation = Notation::default();
    notation.names = Some(names.join(",").parse().unwrap());
    check_as(text.as_bytes(), puzzle(disks), &notation)
}

#[test]
fn names_with_no_known_order_need_the_flag_and_are_listed_in_an_order_that_hides_no_mistake() {
    for names @ [start, spare, target] in
        [["oak", "elm", "ash"], ["10", "20", "30"], ["사과", "바나나", "배"], ["A", "T", "C"]]
    {
        for template in
            ["<f> <t>\n", "<f> -> <t>, ", "disk <d> from <f> to <t>\n", "Porta <d> da <f> in <t>\n"]
        {
            for disks in [2, 3, 4, 13] {
                for (printed, verdict) in
                    [(names, Verdict::Optimal), ([start, target, spare], Verdict::Unsolved)]
                {
                    let text = written(&solution(disks), template, printed);
                    let refusal = checked(disks, &text).unwrap_err().to_string();
                    let mut sorted = names;
                    sorted.sort_unstable();
                    assert!(refusal.contains(&sorted.join("`, `")), "{template}{refusal}");
                    assert_eq!(checked_with(names, disks, &text).unwrap().verdict, verdict);
                }
            }
        }
    }
    for text in [r#"{"from": "Seoul", "to": "Paris"}"#, "'Seoul' -> 'Paris'"] {
        let refusal = checked(1, text).unwrap_err().to_string();
        assert!(refusal.contains("`Paris`, `Seoul`"), "{refusal}");
    }
}

#[test]
#[ignore = "exhaustive"]
fn names_may_differ_in_their_number_of_words() {
    let templates = [
        "<f> <t>\n",
        "<f> -> <t>\n",
        "<k>: <f> to <t>.\n",
        "Move disk <d> from <f> to <t>\n",
        "원판 <d>: <f>에서 <t>로 이동\n",
        "Move <f> -> <t> now\n",
        "Move disk <d> from <f> to tower <t>\n",
        "move to <t> from <f>\n",
        "about to move\n<f> -> <t>\n",
        "<t> <- <f>\n",
        "<d>,<f>,<t>\n",
        "('<f>', '<t>'), ",
        "{\"from\": \"<f>\", \"to\": \"<t>\"}\n",
    ];
    for names in [
        ["Seoul", "Rome", "Paris"],
        ["New York", "Seoul", "Paris"],
        ["Seoul", "New York", "Paris"],
        ["York", "Seoul", "York Road"],
        ["Source", "Temporary Storage", "Final Destination"],
        ["the left one", "the middle", "the right one"],
        ["Start", "TempPeg", "Goal"],
        ["source", "aux_peg", "target"],
        ["from_rod", "spare", "to_rod"],
    ] {
        for template in templates {
            for disks in [2, 3, 4, 6, 11] {
                let mut moves = solution(disks);
                let titled = format!("Welcome to the game\n{}", written(&moves, template, names));
                let report = checked_with(names, disks, &titled);
                assert_eq!(report.unwrap().verdict, Verdict::Optimal, "{titled}");
                let unaided = checked(disks, &titled).map(|report| report.verdict);
                assert!(matches!(unaided, Ok(Verdict::Optimal) | Err(_)), "{titled}");
                moves.remove(moves.len() / 2);
                let report = checked_with(names, disks, &written(&moves, template, names));
                assert!(!report.is_ok_and(|report| report.verdict == Verdict::Optimal));
            }
        }
    }
    let to_the_spare = ["left peg", "right", "the middle peg"];
    let to_the_spare = written(&solution(3), "<f> -> <t>\n", to_the_spare);
    assert_eq!(checked(3, to_the_spare).unwrap().verdict, Verdict::Unsolved);
}

#[test]
fn names_with_a_well_known_order_keep_it() {
    for [start, spare, target] in [
        ["L", "M", "R"],
        ["S", "A", "D"],
        ["O", "A", "D"],
        ["BEG", "AUX", "END"],
        ["p", "q", "r"],
        ["I", "II", "III"],
        ["①", "②", "③"],
        ["가", "나", "다"],
        ["First", "Second", "Third"],
        ["from_rod", "aux_rod", "to_rod"],
        ["fromPeg", "auxPeg", "toPeg"],
        ["source", "aux_peg", "target"],
        ["the left one", "the middle", "the right one"],
        ["izquierda", "centro", "derecha"],
        ["origem", "auxiliar", "destino"],
        ["links", "Mitte", "rechts"],
        ["départ", "intermédiaire", "arrivée"],
        ["sinistra", "centro", "destra"],
        ["Левый", "Средний", "Правый"],
        ["asal", "bantu", "tujuan"],
        ["kaynak", "yardımcı", "hedef"],
        ["왼쪽", "가운데", "오른쪽"],
        ["起始", "辅助", "目标"],
        ["左", "真ん中", "右"],
    ] {
        for template in ["<f> -> <t>\n", "Move disk <d> from <f> to <t>\n"] {
            assert_optimal(1, &written(&solution(1), template, [start, spare, target]));
            for disks in [2, 3, 4] {
                assert_optimal(disks, &written(&solution(disks), template, [start, spare, target]));

                let to_the_spare = written(&solution(disks), template, [start, target, spare]);
                let report = checked(disks, &to_the_spare).unwrap();
                assert_eq!(report.causes(), [Cause::WrongTarget], "{to_the_spare}");
                assert!(report.notes.concat().contains("usual order"));
                let asked_for = Puzzle::new(disks, Peg::A, Peg::B).unwrap();
                assert_eq!(
                    check(to_the_spare.as_bytes(), asked_for, None).unwrap().verdict,
                    Verdict::Optimal
                );
            }
        }
    }
}

#[test]
fn one_move_that_fits_two_well_known_orders_needs_the_flag() {
    for text in ["S -> T", "А -> В"] {
        assert!(matches!(checked(1, text), Err(Error::UnorderedNames(_))), "{text}");
    }
}

#[test]
fn a_trace_that_labels_its_pegs_heads_no_run() {
    let trace = "n=<d> from=<f> to=<t> aux=<s>\n<f> -> <t>\n";
    assert_optimal(2, &written(&solution(2), trace, ["source", "spare", "target"]));
}
