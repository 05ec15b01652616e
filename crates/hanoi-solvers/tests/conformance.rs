//! Every algorithm on the list makes the right moves.

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Error, Move, Peg, Puzzle, Solver, Tower};
use hanoi_solvers::Algorithm;
use proptest::prelude::*;
use proptest::sample::subsequence;
use proptest::test_runner::RngSeed;

/// The oracle is a fifth algorithm: on odd turns disk 1 steps round the pegs, and on even turns
/// there is only one other legal move.
fn oracle(disks: u16, [from, spare, to]: [Peg; 3]) -> impl Iterator<Item = Move> {
    let round = if disks % 2 == 1 { [from, to, spare] } else { [from, spare, to] };
    let mut piles: [Vec<u16>; 3] = [(1..=disks).rev().collect(), vec![], vec![]];
    (0..(1_u128 << disks) - 1).map(move |turn| {
        let [a, b, c] = [0, 1, 2].map(|ahead| ((turn / 2 + ahead) % 3) as usize);
        let top = |at: usize| piles[at].last().copied().unwrap_or(u16::MAX);
        let (source, target) = match turn % 2 {
            0 => (a, b),
            _ if top(a) < top(c) => (a, c),
            _ => (c, a),
        };
        let disk = piles[source].pop().unwrap();
        piles[target].push(disk);
        Move { disk, from: round[source], to: round[target] }
    })
}

fn opening(algorithm: Algorithm, tower: Tower, length: usize) -> Vec<Move> {
    let mut moves = Vec::new();
    let _stopped = algorithm.solve(tower, &mut |next| {
        moves.push(next);
        if moves.len() < length { Ok(()) } else { Err("enough") }
    });
    moves
}

#[test]
fn every_size_and_route_matches_the_oracle_and_obeys_the_rules() {
    for pegs @ [from, _, to] in [[A, B, C], [A, C, B], [B, A, C], [B, C, A], [C, A, B], [C, B, A]] {
        for disks in 0..=16 {
            let puzzle = Puzzle::new(disks, from, to).unwrap();
            for algorithm in Algorithm::ALL {
                let moves = algorithm.to_vec(puzzle.tower().unwrap()).unwrap();
                assert!(moves.iter().copied().eq(oracle(disks, pegs)), "{algorithm:?} {puzzle:?}");

                let mut position = puzzle.start();
                moves.into_iter().try_for_each(|next| position.apply(next)).unwrap();
                assert_eq!(position, puzzle.goal());
            }
        }
    }
}

#[test]
fn the_published_sequences_hold() {
    let sequence = |id: &str| -> Vec<usize> {
        let row = include_str!("oeis.txt").lines().find_map(|row| row.strip_prefix(id)).unwrap();
        row.split(',').map(|term| term.trim().parse().unwrap()).collect()
    };
    for &algorithm in Algorithm::ALL {
        // In these sequences disk 1 goes 0, 1, 2, as it does in an even tower bound for peg C.
        let moves = opening(algorithm, Tower::new(8, A, C).unwrap(), sequence("A001511").len());
        let column = |of: fn(&Move) -> usize| moves.iter().map(of).collect::<Vec<_>>();
        assert_eq!(column(|m| m.disk.into()), sequence("A001511"));
        assert_eq!(column(|m| m.from.index()), sequence("A060571"));
        assert_eq!(column(|m| m.to.index()), sequence("A060572"));
    }
}

#[test]
fn the_tallest_towers_open_rightly_and_stop_when_the_sink_fails() {
    for disks in [63, 64] {
        let expected: Vec<_> = oracle(disks, [A, B, C]).take(5000).collect();
        for &algorithm in Algorithm::ALL {
            assert_eq!(opening(algorithm, Tower::new(disks, A, C).unwrap(), 5000), expected);
        }
    }
}

#[test]
#[cfg(target_pointer_width = "64")]
fn bits_does_not_overflow_in_the_second_half_of_64_disks() {
    let mut moves = hanoi_bits::Moves::new(Tower::new(64, A, C).unwrap());
    assert_eq!(moves.nth((1 << 63) - 1), Some(Move { disk: 64, from: A, to: C }));
    assert_eq!(moves.nth((1 << 63) - 2), Some(Move { disk: 1, from: B, to: C }));
    assert_eq!(moves.next(), None);
}

#[test]
fn a_vec_is_refused_above_28_disks() {
    for algorithm in Algorithm::ALL {
        let tower = Tower::new(29, A, C).unwrap();
        assert_eq!(algorithm.to_vec(tower), Err(Error::TooManyToCollect(29)));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..<_>::default() })]

    #[test]
    fn any_run_of_disks_moves_on_any_three_pegs(
        smallest in 1..9000_u16,
        height in 0..=64_u16,
        pegs in subsequence(&Peg::ALL[..], 3).prop_shuffle(),
    ) {
        let pegs: [Peg; 3] = pegs.try_into().unwrap();
        let shifted = |m: Move| Move { disk: m.disk + smallest - 1, ..m };
        let expected: Vec<_> = oracle(height, pegs).map(shifted).take(300).collect();
        for &algorithm in Algorithm::ALL {
            let tower = Tower::of_disks(smallest, height, pegs).unwrap();
            prop_assert_eq!(&opening(algorithm, tower, 300), &expected);
        }
    }
}
