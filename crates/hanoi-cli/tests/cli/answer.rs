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
        b"\x002\x001",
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
