//! The rules, and what the constructors refuse.

use hanoi_core::Peg::{A, B, C, D};
use hanoi_core::{Error, IllegalMove, Move, Peg, Position, PositionError, Puzzle, Tower};

#[test]
fn an_illegal_move_names_its_rule_and_changes_nothing() {
    let mut position = Puzzle::new(3, A, C).unwrap().start();
    assert_eq!(position.play(A, C), Ok(Move { disk: 1, from: A, to: C }));

    assert_eq!(position.play(A, C), Err(IllegalMove::OntoSmaller { disk: 2, onto: 1 }));
    assert_eq!(position.play(B, A), Err(IllegalMove::EmptyPeg(B)));
    assert_eq!(position.play(A, A), Err(IllegalMove::SamePeg(A)));
    assert_eq!(position.play(A, D), Err(IllegalMove::NoSuchPeg(D)));
    assert_eq!(
        position.apply(Move { disk: 3, from: A, to: B }),
        Err(IllegalMove::WrongDisk { named: 3, top: 2 })
    );
    assert_eq!(position.to_string(), "3,2//1");
}

#[test]
fn impossible_towers_are_refused() {
    assert_eq!(Tower::new(65, A, C), Err(Error::TooManyDisks { disks: 65, limit: 64 }));
    assert_eq!(Tower::new(3, B, B), Err(Error::SamePeg(B)));
    assert_eq!(Tower::new(3, A, D), Err(Error::NoSuchPeg { peg: D, pegs: 3 }));
    assert_eq!(Tower::of_disks(0, 3, [A, B, C]), Err(Error::DiskZero));
    assert_eq!(Tower::of_disks(1, 3, [A, C, C]), Err(Error::SamePeg(C)));
    assert!(matches!(Tower::of_disks(u16::MAX, 3, [A, B, C]), Err(Error::TooManyDisks { .. })));
    assert_eq!(Puzzle::with_pegs(3, 10, A, C), Err(Error::PegCount(10)));
}

#[test]
fn the_count_is_exact_at_both_ends() {
    assert_eq!(Tower::new(0, A, C).unwrap().move_count(), 0);
    assert_eq!(Tower::new(64, A, C).unwrap().move_count(), u64::MAX);
}

#[test]
fn a_peg_is_a_digit_or_a_letter_in_either_case() {
    assert_eq!(["3", "C", "c"].map(str::parse), [Ok(C), Ok(C), Ok(C)]);
    for text in ["", "0", "10", "J", "다"] {
        assert_eq!(text.parse::<Peg>(), Err(Error::NotAPeg(text.into())));
    }
}

#[test]
fn a_position_reads_back_with_or_without_spaces() {
    for text in ["3/2,1/", " 3 / 2, 1 / ", "3/2 1/"] {
        assert_eq!(text.parse::<Position>().unwrap().to_string(), "3/2,1/");
    }
}

#[test]
fn a_bad_position_names_the_disk() {
    for (text, error) in [
        ("3,1//", PositionError::Missing(2)),
        ("2,1/1/", PositionError::Repeated(1)),
        ("3,1,2//", PositionError::OnSmaller { disk: 2, onto: 1 }),
        ("1,2/3,4/", PositionError::OnSmaller { disk: 2, onto: 1 }),
        ("1,0//", PositionError::NotADisk("0".into())),
        ("x//", PositionError::NotADisk("x".into())),
        ("2,1/", PositionError::PegCount(2)),
    ] {
        assert_eq!(text.parse::<Position>(), Err(error));
    }
}
