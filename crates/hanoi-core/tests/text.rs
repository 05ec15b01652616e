//! Numbers as people type them, and other people's text.

use hanoi_core::{NumberError, escaped, number_list, whole_number};

#[test]
fn numbers_may_be_grouped() {
    for text in ["1000000", "1_000_000", "1,000,000", " +1000000 "] {
        assert_eq!(whole_number(text, 0..=u32::MAX), Ok(1_000_000));
    }
}

#[test]
fn a_bad_number_is_told_why() {
    let read = |text| whole_number(text, 1..=64_u16).unwrap_err();
    assert_eq!(read(" "), NumberError::Empty);
    assert_eq!(read("-3"), NumberError::Negative("-3".into()));
    assert_eq!(read("0"), NumberError::TooSmall("0".into(), 1));
    for text in ["2.5", "1,5", "0,005", "1e3", "_1", "three", "-"] {
        assert_eq!(read(text), NumberError::NotWhole(text.into()));
    }
    for text in ["65", "70000", "999999999999999999999999999999999999999999"] {
        assert_eq!(read(text), NumberError::TooLarge(text.into(), 64));
    }
}

#[test]
fn a_range_holds_both_its_ends() {
    let read = |text| number_list(text, 1..=30);
    for text in ["5..25", "5..=25", " 5 .. 25 "] {
        assert_eq!(read(text), Ok(Vec::from_iter(5..=25)));
    }
    assert_eq!(read("7, 2..3"), Ok(vec![7, 2, 3]));
    assert_eq!(number_list("1..101", 1..=1000), Err(NumberError::TooMany("1..101".into())));
    assert_eq!(read("25..5"), Err(NumberError::Backward("25..5".into())));
    assert_eq!(read("5..31"), Err(NumberError::TooLarge("31".into(), 30)));
    assert_eq!(read("5.."), Err(NumberError::Empty));
}

#[test]
fn control_characters_are_escaped_and_letters_are_not() {
    assert_eq!(escaped("\x1b[2J원판\u{202e}\n"), "\\u{1b}[2J원판\\u{202e}\\n");
}
