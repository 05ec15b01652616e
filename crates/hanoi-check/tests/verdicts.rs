//! The verdict and the cause for each kind of output.

use std::collections::VecDeque;

use hanoi_check::{Report, check};
use hanoi_core::{Peg, Puzzle};

fn checked(disks: u16, text: impl AsRef<[u8]>) -> Report {
    check(text.as_ref(), Puzzle::new(disks, Peg::A, Peg::C).unwrap(), None).unwrap()
}

fn causes(report: &Report) -> Vec<&'static str> {
    report.causes().into_iter().map(|cause| cause.id()).collect()
}

/// Runs a recursion whose body is spelled out: `P` prints, `Ps` prints the spare, and `fts` is a call with those pegs.
fn recursion(body: &str, base: u16, n: u16, pegs: [char; 3]) -> String {
    let peg = |role| pegs["fst".find(role).unwrap()];
    let statement = |statement: &str| match statement.chars().collect::<Vec<_>>()[..] {
        [a, b, c] => recursion(body, base, n - 1, [a, b, c].map(peg)),
        ['P'] => format!("{} {}\n", pegs[0], pegs[2]),
        ['P', 's'] => format!("{} {}\n", pegs[0], pegs[1]),
        _ => format!("{} {}\n", pegs[2], pegs[0]),
    };
    if n > base { body.split(' ').map(statement).collect() } else { String::new() }
}

#[test]
fn each_mistaken_recursion_is_named_at_any_size_and_with_any_labels() {
    const RIGHT: &str = "fts P sft";
    for pegs @ [a, b, c] in [['1', '2', '3'], ['0', '1', '2'], ['a', 'b', 'c']] {
        for n in 4..=9 {
            let right = |n| recursion(RIGHT, 0, n, pegs);
            assert!(checked(n, right(n)).mistakes.is_empty());
            for (text, cause, detail) in [
                (recursion(RIGHT, 0, n, [a, c, b]), "wrong-target", None),
                (recursion("fts Backwards sft", 0, n, pegs), "from-to-swapped", None),
                (recursion("fst P fst", 0, n, pegs), "pegs-not-permuted", None),
                (recursion("fst P sft", 0, n, pegs), "wrong-call-arguments", Some("first")),
                (recursion("fts P stf", 0, n, pegs), "wrong-call-arguments", Some("second")),
                (recursion("fst P stf", 0, n, pegs), "wrong-call-arguments", Some("Both")),
                (recursion("P fts sft", 0, n, pegs), "move-out-of-order", Some("before")),
                (recursion("fts sft P", 0, n, pegs), "move-out-of-order", Some("after")),
                (recursion("fts Ps sft", 0, n, pegs), "wrong-pegs-printed", None),
                (right(n + 1), "other-size", None),
                (right(n - 2), "other-size", None),
                (right(n) + &right(n), "repeated-output", None),
                ((1..=n).map(right).collect(), "repeated-output", None),
            ] {
                let report = checked(n, text);
                assert_eq!(causes(&report), [cause], "{n} disks on {pegs:?}");
                match (report.mistakes[0].detail(), detail) {
                    (Some(found), Some(word)) => assert!(found.contains(word), "{cause}: {found}"),
                    (found, expected) => assert_eq!(found, expected, "{cause}"),
                }
            }
        }
    }
}

/// Keeps its jobs in a list, adds them in the given order, and takes them from one end or the other.
fn with_jobs(
    n: u16,
    base: u16,
    order: [usize; 3],
    take: fn(&mut VecDeque<Job>) -> Option<Job>,
) -> String {
    let (mut jobs, mut text) = (VecDeque::from([Job::Tower(n, [1, 2, 3])]), String::new());
    while let Some(job) = take(&mut jobs) {
        match job {
            Job::Tower(0, _) => {}
            Job::Tower(n, [from, spare, to]) if n > base => {
                let [first, second] =
                    [[from, to, spare], [spare, from, to]].map(|it| Job::Tower(n - 1, it));
                jobs.extend(order.map(|at| [first, Job::Print(from, to), second][at]));
            }
            Job::Tower(_, [from, _, to]) | Job::Print(from, to) => {
                text += &format!("{from} {to}\n")
            }
        }
    }
    text
}

#[derive(Clone, Copy)]
enum Job {
    Tower(u16, [u8; 3]),
    Print(u8, u8),
}

#[test]
fn each_mistaken_list_of_jobs_is_named() {
    let (as_called, reversed) = ([0, 1, 2], [2, 1, 0]);
    for n in 3..=8 {
        for base in [0, 1] {
            assert!(checked(n, with_jobs(n, base, reversed, VecDeque::pop_back)).has_right_moves());
            let backwards = checked(n, with_jobs(n, base, as_called, VecDeque::pop_back));
            assert_eq!(causes(&backwards), ["wrong-call-arguments", "pushed-in-call-order"]);
            for order in [as_called, reversed] {
                let queued = checked(n, with_jobs(n, base, order, VecDeque::pop_front));
                assert_eq!(causes(&queued), ["queue-for-stack"], "{n} disks, {base}, {order:?}");
            }
        }
    }
}

#[test]
fn a_mistaken_loop_is_named_by_what_it_repeats() {
    for (opening, repeated, expected) in [
        ("", "A C\nA B\nB C\n", &["fixed-cycle"][..]),
        ("", "A B\nA C\nC B\n", &["fixed-cycle"]),
        ("", "A C\nC A\n", &["undoes-last-move"]),
        ("A C\nA B\n", "C B\nB C\n", &["undoes-last-move"]),
        ("", "A C\n", &["pegs-not-permuted"]),
    ] {
        let text = opening.to_owned() + &repeated.repeat(15);
        let moves = String::from_iter(text.split_inclusive('\n').take(15));
        assert_eq!(causes(&checked(4, moves)), expected, "{repeated}");
    }
    assert_eq!(causes(&checked(2, "A B\nB A\nA B\nA C\nB C\n")), [""; 0]);
}

#[test]
fn the_moves_of_disk_1_alone_are_no_mistaken_loop() {
    for n in 2..=6 {
        let right = recursion("fts P sft", 0, n, ['1', '2', '3']);
        let report = checked(n, String::from_iter(right.split_inclusive('\n').step_by(2)));
        assert_eq!(causes(&report), ["move-out-of-order"], "{n} disks");
    }
}

#[test]
fn only_disk_numbers_tell_a_silent_base_case_from_a_smaller_tower() {
    for (text, expected) in [
        ("A B\nA C\nB C\n", &["missing-base-move", "other-size"][..]),
        ("disk 2: A -> B\ndisk 3: A -> C\ndisk 2: B -> C\n", &["missing-base-move"]),
        ("disk 1: A -> B\ndisk 2: A -> C\ndisk 1: B -> C\n", &["other-size"]),
    ] {
        assert_eq!(causes(&checked(3, text)), expected, "{text}");
    }
    assert_eq!(causes(&checked(3, "A C\n")), [""; 0]);
    assert_eq!(checked(3, "A B\nA C\nB C\n").notes, ["These are the right moves for n = 2."]);
}

#[test]
fn each_mistaken_count_is_named() {
    for (disks, count, expected) in [
        (3, "7.0", &["float-count"][..]),
        (3, "8.0", &["float-count", "missing-minus-one", "swapped-power"]),
        (10, "99", &["swapped-power"]),
        (60, "1152921504606847000", &["float-count"]),
        (100, "1.2676506002282294E30", &["float-count"]),
        (40, "255", &["overflow"]),
        (40, "2147483646", &["overflow"]),
        (64, "9223372036854775807", &["overflow", "wrong-exponent"]),
        (10, "1,024", &["missing-minus-one"]),
        (10, "2047", &["wrong-exponent"]),
        (10, "7", &["xor-for-power"]),
        (30, "173741823", &["dropped-zeros"]),
        (10, "3201", &["reversed-digits"]),
        (10, "1000", &[]),
        (20, "2.5e+06", &[]),
    ] {
        let report = checked(disks, count);
        assert_eq!(
            (report.verdict.id(), causes(&report).as_slice()),
            ("wrong-count", expected),
            "{count}"
        );
    }
}

#[test]
fn an_illegal_move_is_placed_and_explained() {
    for (text, number, reason) in [
        ("Title\n1 3\n1 3\n", 2, "disk 2 cannot lie on the smaller disk 1"),
        ("A C\nB C\n", 2, "there is no disk on peg B"),
        ("1 3\n1 4\n", 2, "there is no peg 4"),
        ("1 3\n1 1\n", 2, "a disk must move to another peg"),
        ("Move disk 3 from A to C\n", 1, "it names disk 3, but the top disk of peg A is disk 1"),
    ] {
        let illegal = checked(3, text).illegal.unwrap();
        assert_eq!((illegal.number, illegal.reason.as_str()), (number, reason));
        assert_eq!(illegal.line.text, text.lines().last().unwrap());
    }
}

#[test]
fn a_detour_is_placed_even_in_a_tall_tower() {
    assert_eq!(checked(1000, "1 2\n1 3\n2 1\n").detour.unwrap().number, 3);
    assert_eq!(checked(999, "1 3\n1 2\n3 2\n").detour, None);
}

/// `cases/expected.tsv` gives each file's verdict, its first illegal move, and causes that must be named.
#[test]
fn the_sample_files() {
    let folder = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/cases");
    for row in include_str!("cases/expected.tsv").lines().skip(1) {
        let [file, disks, verdict, first_bad, wanted] =
            row.split('\t').collect::<Vec<_>>().try_into().unwrap();
        let text = std::fs::read(folder.join(file)).unwrap();
        let Ok(report) = check(
            text.as_slice(),
            Puzzle::new(disks.parse().unwrap(), Peg::A, Peg::C).unwrap(),
            None,
        ) else {
            assert!(matches!(verdict, "exit-2" | "not-optimal" | "not-accused"), "{file}");
            continue;
        };
        let verdict = if verdict == "not-accused" { "optimal" } else { verdict };
        if verdict == "not-optimal" {
            assert_ne!(report.verdict.id(), "optimal", "{file}");
        } else {
            let bad_move = report.illegal.as_ref().map(|bad| bad.number);
            assert_eq!(
                (report.verdict.id(), bad_move),
                (verdict, first_bad.parse().ok()),
                "{file}"
            );
        }
        match wanted {
            "-" if verdict == "not-optimal" => {}
            "-" => assert!(report.mistakes.is_empty(), "{file}"),
            _ => assert!(wanted.split(',').all(|cause| causes(&report).contains(&cause)), "{file}"),
        }
    }
}
