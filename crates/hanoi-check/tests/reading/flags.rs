//! What the text leaves open is refused, and the user's notation settles it.

use hanoi_check::{Cause, Error, Notation, Pattern, PegNames, Verdict, check, check_as};
use hanoi_core::Labels;

use crate::printing::{DESTINATION_FIRST, checked, puzzle, solution, written};

const LETTERS: [&str; 3] = ["A", "B", "C"];

fn with_patterns(patterns: &[&str]) -> Notation {
    let mut notation = Notation::default();
    notation.patterns = patterns.iter().map(|it| it.parse().unwrap()).collect();
    notation
}

/// Asserts that the text is refused with this explanation, and passes with the flags that it suggests.
#[track_caller]
pub(crate) fn assert_settled_by_its_pattern(disks: u16, text: &str, explanation: &str) {
    let result = checked(disks, text);
    let Err(Error::Ambiguous(message)) = &result else { panic!("{result:?} for\n{text}") };
    assert!(message.contains(explanation), "{message}");
    let words = shlex::split(message.split_once("If so, pass ").unwrap().1).unwrap();
    let patterns = Vec::from_iter(words.iter().skip(1).step_by(2).map(String::as_str));
    let report = check_as(text.as_bytes(), puzzle(disks), &with_patterns(&patterns));
    assert_eq!(report.unwrap().verdict, Verdict::Optimal, "{message}");
}

#[test]
fn a_destination_that_comes_first_in_unknown_words_needs_a_pattern() {
    for template in DESTINATION_FIRST {
        for names in [LETTERS, ["1", "2", "3"]] {
            for disks in [1, 2, 3, 15] {
                assert_settled_by_its_pattern(
                    disks,
                    &written(&solution(disks), template, names),
                    "swapped",
                );
            }
        }
    }
}

#[test]
fn other_values_and_other_lines_need_a_pattern() {
    for (template, explanation) in [
        ("<f> <t> <d>\n", "other values"),
        ("<f> --<d>--> <t>\n", "other values"),
        ("<f> -> <t> (1)\n", "wrong disk"),
        ("probando <f> -> <s>\n<f> <t>\n", "lines"),
        ("Van <f> naar <t>\n<else>Daarna gaat het van <f> over op <t>\n", "lines"),
    ] {
        assert_settled_by_its_pattern(
            4,
            &written(&solution(4), template, ["1", "2", "3"]),
            explanation,
        );
    }
}

#[test]
fn a_pattern_is_taken_at_its_word() {
    let notation = with_patterns(&["Put disk {disk} on {to} (was on {from})"]);
    let checked = |template| {
        let text = format!("Enter n: {}", written(&solution(3), template, LETTERS));
        check_as(text.as_bytes(), puzzle(3), &notation)
    };
    let causes = |template| checked(template).unwrap().causes();
    assert_eq!(
        checked("<k>. Put disk <d> on <t>  (was on <f>).\n").unwrap().verdict,
        Verdict::Optimal
    );
    assert_eq!(checked("Put disk <d> on <t> (was on <f>), ").unwrap().verdict, Verdict::Optimal);
    assert_eq!(causes("Put disk <d> on <f> (was on <t>)\n"), [Cause::FromToSwapped]);
    assert_eq!(causes("Put disk 1 on <t> (was on <f>)\n"), [Cause::WrongDiskNumber]);
    checked("<f> -> <t>\nTotal moves: 7\n").expect_err("the count must not be judged alone");
}

#[test]
fn the_text_around_the_fields_is_literal() {
    for (pattern, template) in [
        ("{to}.*{from}", "<t>.*<f>\n"),
        (r#"{"b": {to}, "a": {from}}"#, "{\"b\": <t>, \"a\": <f>}\n"),
        ("{to}{from}", "<t><f>\n"),
        ("{to}위에 {from}것을", "<t>위에 <f>것을\n"),
        ("{to} step {any} {from}", "<t> step <k> <f>\n"),
    ] {
        let text = written(&solution(4), template, LETTERS);
        let report = check_as(text.as_bytes(), puzzle(4), &with_patterns(&[pattern]));
        assert_eq!(report.unwrap().verdict, Verdict::Optimal, "{pattern}");
    }
}

#[test]
fn two_digits_may_stand_side_by_side() {
    for (pattern, template) in [("{from}{to}", "<f><t>\n"), ("{disk}{to}{from}", "<d><t><f>\n")] {
        for disks in [1, 4, 8] {
            let moves = written(&solution(disks), template, ["1", "2", "3"]);
            let text = format!("{}\n{moves}", (1 << disks) - 1);
            let report = check_as(text.as_bytes(), puzzle(disks), &with_patterns(&[pattern]));
            assert!(report.unwrap().has_right_moves(), "{pattern}, {disks}");
        }
    }
}

#[test]
fn a_pattern_that_does_not_match_is_told_so() {
    for text in ["A -> B\nA -> C\nB -> C\n", "12\n13\n23\n", "A to B\nA to ?\nB to C\n"] {
        let result = check_as(text.as_bytes(), puzzle(2), &with_patterns(&["{from} to {to}"]));
        assert!(matches!(result, Err(Error::PatternMismatch(_))), "{text}: {result:?}");
    }
}

#[test]
fn a_title_in_the_words_of_the_moves_needs_a_pattern() {
    let moves = written(&solution(3), "Dua dia <d> tu <f> sang <t>\n", LETTERS);
    assert_settled_by_its_pattern(3, &format!("Dua 3 dia tu cot a sang cot c:\n{moves}"), "lines");
}

#[test]
fn a_bad_notation_is_refused() {
    for pattern in ["", "{from}", "{from} {to} {to}", "{disk} {disk} {from} {to}", "{from}\n{to}"] {
        assert!(pattern.parse::<Pattern>().is_err(), "{pattern}");
    }
    for names in ["", "a,,c", "oak,elm,Oak", "a,b,\x1b"] {
        assert!(names.parse::<PegNames>().is_err(), "{names}");
    }
    let mut notation = Notation::default();
    notation.names = "oak,ash".parse().ok();
    assert!(matches!(check_as(&b""[..], puzzle(1), &notation), Err(Error::NameCount(3))));
}

#[test]
fn digits_count_from_1_unless_there_is_a_0() {
    let from_b = hanoi_core::Puzzle::new(1, hanoi_core::Peg::B, hanoi_core::Peg::C).unwrap();
    let refusal = check(&b"1 2\n"[..], from_b, None).unwrap_err();
    assert!(refusal.to_string().contains("--labels 012"), "{refusal}");
    let verdict = |labels| check(&b"1 2\n"[..], from_b, Some(labels)).unwrap().verdict;
    assert_eq!(
        [Labels::FromZero, Labels::FromOne].map(verdict),
        [Verdict::Optimal, Verdict::Illegal]
    );
}
