//! Plans, against a breadth-first search that knows only the rules.

use std::collections::{HashMap, VecDeque};

use hanoi_core::Peg::{A, B, C};
use hanoi_core::{Move, Peg, Piece, Position, Puzzle, Solver};
use hanoi_plan::{Error, MoveCount, Plan, at, distance, fewest_moves, step_of};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// A state is a number whose base-`pegs` digits are the disks' pegs, the smallest disk's first.
fn places(state: usize, disks: u32, pegs: usize) -> impl DoubleEndedIterator<Item = (u32, usize)> {
    (0..disks).map(move |disk| (disk, state / pegs.pow(disk) % pegs))
}

fn search(start: usize, disks: u32, pegs: usize) -> Vec<u64> {
    let mut distances = vec![u64::MAX; pegs.pow(disks)];
    distances[start] = 0;
    let mut queue = VecDeque::from([start]);
    while let Some(state) = queue.pop_front() {
        let mut covered = vec![false; pegs];
        for (disk, from) in places(state, disks, pegs) {
            if !std::mem::replace(&mut covered[from], true) {
                for to in (0..pegs).filter(|&to| !covered[to]) {
                    let next = state + to * pegs.pow(disk) - from * pegs.pow(disk);
                    if distances[next] == u64::MAX {
                        distances[next] = distances[state] + 1;
                        queue.push_back(next);
                    }
                }
            }
        }
    }
    distances
}

fn all_positions(disks: u32) -> Vec<Position> {
    let position = |state| {
        let mut piles = vec![Vec::new(); 3];
        places(state, disks, 3).rev().for_each(|(disk, peg)| piles[peg].push(disk as u16 + 1));
        Position::from_piles(piles).unwrap()
    };
    (0..3_usize.pow(disks)).map(position).collect()
}

fn moves_of(plan: Plan) -> Vec<Move> {
    let mut moves = Vec::new();
    let Ok(()) = hanoi_bits::Bits.solve_steps(plan, &mut moves);
    moves
}

/// Plays the plan under the rules, and returns its length.
fn replay(plan: Plan, mut position: Position, goal: &Position) -> u64 {
    let (length, moves) = (plan.move_count(), moves_of(plan));
    moves.iter().for_each(|&next| position.apply(next).unwrap());
    assert_eq!((&position, length), (goal, moves.len() as u64));
    length
}

fn published(name: &str) -> impl Iterator<Item = (u32, u64)> {
    let row = include_str!("published.txt").lines().find_map(|row| row.strip_prefix(name)).unwrap();
    let (first, terms) = row.trim().split_once(' ').unwrap();
    (first.parse().unwrap()..).zip(terms.split(',').map(|term| term.parse().unwrap()))
}

fn on_pegs(disks: u16, pegs: usize) -> Puzzle {
    Puzzle::with_pegs(disks, pegs, A, Peg::ALL[pegs - 1]).unwrap()
}

#[test]
fn every_pair_of_positions_is_joined_the_shortest_way() {
    for disks in 0..=5 {
        let positions = all_positions(disks);
        for (start, from) in positions.iter().enumerate() {
            for (to, shortest) in positions.iter().zip(search(start, disks, 3)) {
                assert_eq!(distance(from, to), Ok(shortest.into()), "{from} to {to}");
                assert_eq!(replay(Plan::between(from, to).unwrap(), from.clone(), to), shortest);
            }
        }
    }
}

#[test]
fn a_position_has_a_step_just_when_it_lies_on_the_shortest_solution() {
    let puzzle = on_pegs(5, 3);
    let (from_start, from_goal) = (search(0, 5, 3), search(242, 5, 3));
    for (state, position) in all_positions(5).iter().enumerate() {
        let step = (from_start[state] + from_goal[state] == 31).then(|| from_start[state].into());
        assert_eq!(step_of(puzzle, position), Ok(step));
    }
}

#[test]
fn four_pegs_are_minimal() {
    for disks in 0..=8 {
        let puzzle = on_pegs(disks, 4);
        let length = replay(Plan::solve(puzzle).unwrap(), puzzle.start(), &puzzle.goal());
        assert_eq!(Some(&length), search(0, disks.into(), 4).last());
    }
}

#[test]
fn the_published_values_hold() {
    for (pegs, name) in [(4, "A007664"), (5, "A007665"), (6, "A182058")] {
        for (disks, moves) in published(name) {
            assert_eq!(fewest_moves(disks, pegs), Ok(moves.into()));
            let puzzle = on_pegs(disks as u16, pegs);
            assert_eq!(replay(Plan::solve(puzzle).unwrap(), puzzle.start(), &puzzle.goal()), moves);
        }
    }
    let sum_to = |goal: &Position, all: &[Position]| {
        all.iter().map(|from| distance(from, goal).unwrap().to_u64().unwrap()).sum::<u64>()
    };
    for (disks, sum) in published("A060589") {
        assert_eq!(sum_to(&on_pegs(disks as u16, 3).goal(), &all_positions(disks)), sum);
    }
    for (disks, sum) in published("ALL_PAIRS") {
        let all = all_positions(disks);
        assert_eq!(all.iter().map(|goal| sum_to(goal, &all)).sum::<u64>(), sum);
    }
}

#[test]
fn the_tallest_plans_have_the_counted_length_and_end_at_the_goal() {
    for puzzle in (6..=9).map(|pegs| on_pegs(1000, pegs)) {
        replay(Plan::solve(puzzle).unwrap(), puzzle.start(), &puzzle.goal());
    }
    // On fewer pegs there are too many moves to replay, so only the last is looked at.
    for (disks, pegs) in (4..=9).map(|pegs| (1000, pegs)).chain([(64, 3)]) {
        let (puzzle, plan) = (on_pegs(disks, pegs), Plan::solve(on_pegs(disks, pegs)).unwrap());
        assert_eq!(fewest_moves(disks.into(), pegs), Ok(plan.move_count().into()));
        let last = moves_of(plan.clone().slice(plan.move_count() - 1, u64::MAX));
        assert!(matches!(last[..], [Move { disk: 1, to, .. }] if to == puzzle.to()));
    }
}

#[test]
fn what_has_no_answer_is_refused() {
    assert_eq!(at(on_pegs(3, 3), &8.into()), Err(Error::PastTheEnd(3)));
    assert_eq!(at(on_pegs(3, 4), &1.into()), Err(Error::NotThreePegs(4)));
    assert_eq!(
        distance(&on_pegs(3, 3).start(), &on_pegs(4, 3).goal()),
        Err(Error::DifferentDisks(3, 4))
    );
    let whole = |disks| {
        Plan::between(&on_pegs(disks, 3).start(), &on_pegs(disks, 3).goal())
            .map(|plan| plan.move_count())
    };
    assert_eq!((whole(64), whole(65)), (Ok(u64::MAX), Err(Error::TooLongToList)));
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1883), failure_persistence: None, ..<_>::default() })]

    #[test]
    fn slices_concatenate(disks in 0..=10_u16, pegs in 3..=5_usize, first in 0..600_u64, second in 0..600_u64) {
        let plan = Plan::solve(on_pegs(disks, pegs)).unwrap();
        let slices = [(0, first), (first, second), (first + second, u64::MAX)];
        prop_assert_eq!(slices.map(|(skip, take)| moves_of(plan.clone().slice(skip, take))).concat(), moves_of(plan));
    }

    #[test]
    fn at_agrees_with_a_replayed_slice(skip in 0..u64::MAX - 200, take in 1..200_u64) {
        let puzzle = Puzzle::new(64, C, B).unwrap();
        let mut position = at(puzzle, &skip.into()).unwrap().position;
        let moves = moves_of(Plan::solve(puzzle).unwrap().slice(skip, take));
        moves.iter().for_each(|&next| position.apply(next).unwrap());
        let moment = at(puzzle, &(skip + take).into()).unwrap();
        prop_assert_eq!((moment.position, moment.last_move), (position, moves.last().copied()));
    }

    #[test]
    fn at_agrees_with_its_inverse(disks in 1000..=10_000_u16, digits in "[0-9]{1,300}") {
        let (puzzle, k) = (Puzzle::new(disks, B, A).unwrap(), digits.parse::<MoveCount>().unwrap());
        let moment = at(puzzle, &k).unwrap();
        prop_assert_eq!(step_of(puzzle, &moment.position), Ok(Some(k)));
        prop_assert_eq!(distance(&moment.position, &puzzle.goal()), Ok(moment.remaining));
    }
}

#[test]
fn the_pieces_of_any_slice_hold_its_moves_and_equal_runs_hold_equal_steps() {
    for (disks, pegs) in [(70, 4), (200, 5), (1000, 9)] {
        for (skip, take) in [(0, u64::MAX), (1, 4000), (2047, 2049), (5000, 0), (12_345, 6789)] {
            let plan = Plan::solve(on_pegs(disks, pegs)).unwrap().slice(skip, take);
            let (mut steps, mut runs, mut repeats) = (Vec::new(), HashMap::new(), 0);
            for piece in plan.clone().pieces() {
                match piece {
                    Piece::Step(step) => steps.push(step),
                    Piece::Repeated(run) => {
                        let inside = Vec::from_iter(run.clone());
                        steps.extend(&inside);
                        if let Some(earlier) = runs.insert(run, inside.clone()) {
                            assert_eq!(earlier, inside);
                            repeats += 1;
                        }
                    }
                }
            }
            assert_eq!(steps, Vec::from_iter(plan), "{disks} disks on {pegs} pegs, after {skip}");
            assert!(repeats > 0 || (pegs, skip) != (4, 0));
        }
    }
}
