//! The enums that this crate has released can still be used by their paths here.

use hanoi_core::Peg;
use hanoi_output::{Error, Format, Labels};

#[test]
fn labels_keep_their_variants_and_their_const_functions() {
    const NAME: &str = Labels::FromZero.name();
    const LABEL: char = Labels::Letters.of(Peg::C);
    assert_eq!((NAME, LABEL), ("012", 'C'));
    assert_eq!(Labels::ALL[..3], [Labels::FromOne, Labels::Letters, Labels::FromZero]);
}

#[test]
fn an_error_can_name_a_format() {
    assert!(Error::NumberedLines(Format::Csv).to_string().starts_with("blocks cannot write csv"));
}
