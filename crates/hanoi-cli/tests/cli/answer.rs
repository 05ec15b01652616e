use crate::run::{assert_refused, fed, success};

fn answer(problem: &str, input: impl AsRef<[u8]>) -> String {
    success(fed(&format!("answer {problem}"), input))
}

#[test]
fn the_samples() {
    assert_eq!(answer("boj-1914", "3\n"), "7\n1 3\n1 2\n3 2\n1 3\n2 1\n2 3\n1 3\n");
    assert_eq!(answer("boj-11729", "1\n"), "1\n1 3\n");
    assert_eq!(answer("cses-2165", "2\n"), "3\n1 2\n1 3\n2 3\n");
    assert_eq!(answer("programmers-12946", "2\n"), "[[1,2],[1,3],[2,3]]\n");
    assert_eq!(answer("boj-23250", "3 6\n"), "2 3\n");
    assert_eq!(answer("uva-254", "3 5\n64 2\n8 45\n1 1\n0 0\n"), "1 1 1\n62 1 1\n4 2 2\n0 1 0\n");
    assert_eq!(answer("boj-15075", "1 3\n2 2 1\n0\n"), "4\n");
    assert_eq!(answer("boj-15075", "1 3\n0\n2 2 1\n"), "No\n");
    assert_eq!(answer("boj-15075", "0\n0\n2 1 2\n"), "No\n");
    assert_eq!(answer("boj-9942", "1\n3\n5\n"), "Case 1: 1\nCase 2: 5\nCase 3: 13\n");
    assert_eq!(answer("uva-10254", "0\n64\n"), "0\n18433\n");
}

#[test]
fn boj_1914_lists_moves_only_up_to_twenty_disks() {
    assert_eq!(answer("boj-1914", "20").lines().count(), 1 << 20);
    assert_eq!(answer("boj-1914", "21"), "2097151\n");
    assert_eq!(answer("boj-1914", "100"), "1267650600228229401496703205375\n");
}

#[test]
fn input_may_be_typed_or_saved_in_any_usual_way() {
    let inputs: [&[u8]; 7] = [
        b"21\r\n",
        b"\xef\xbb\xbf21",
        b"\xff\xfe2\x001\x00\r\x00\n\x00",
        b"\xfe\xff\x002\x001",
        b"\n\n \t21  \n\n",
        b"21\r\r",
        b"21\xc2\xa0\r\n\x1a",
    ];
    for input in inputs {
        assert_eq!(answer("boj-1914", input), "2097151\n");
    }
}

#[test]
fn bad_input_is_told_the_line_and_the_cause() {
    for (input, cause) in [
        ("", "ends before the number of disks"),
        ("0", "line 1 of the input: 0 is too small"),
        ("\n101", "line 2 of the input: 101 is too large: the limit is 100"),
        ("3 4", "expected the number of disks, found `3 4`"),
        ("3\n4", "line 2"),
        ("\x1b[31m", "\\u{1b}[31m"),
    ] {
        assert_refused(&fed("answer boj-1914", input), cause);
    }
}

#[test]
fn a_bad_line_among_many_is_named_before_anything_is_printed() {
    for (problem, input, cause) in [
        ("boj-23250", "3 8", "line 1 of the input: 8 is too large: the limit is 7"),
        ("uva-254", "3 5\n3 8\n0 0", "line 2 of the input: that move is past the end"),
        ("boj-15075", "1 3\n2 2\n0", "line 2 of the input: it announces 2 disks, but lists 1"),
        ("boj-15075", "1 2\n1 1\n1 2", "line 3 of the input: disk 2 appears twice"),
        ("boj-15075", "1 3\n1 1\n0", "line 1 of the input: disk 3 is not one of"),
        ("boj-15075", "1 1\n0", "ends before the third peg"),
        ("boj-9942", "1\n\n1001", "line 3"),
        ("uva-10254", "1\nx", "line 2"),
    ] {
        assert_refused(&fed(&format!("answer {problem}"), input), cause);
    }
}

#[test]
fn utf_16_without_its_mark_needs_its_name() {
    assert_refused(&fed("answer 1914", b"\x002\x001"), "--encoding");
    assert_eq!(success(fed("answer 1914 --encoding utf-16be", b"\x002\x001")), "2097151\n");
}
