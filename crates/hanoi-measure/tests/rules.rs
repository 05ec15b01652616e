//! Rounds, ratios and ranks, on samples small enough to work out by eye.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use hanoi_measure::statistics::Tie::{self, None as Alone, TooClose, TooNoisy};
use hanoi_measure::statistics::{Contention, Rounds, Spread};
use hanoi_measure::{Estimate, Verdict, runs_per_sample};

/// Each round comes after the number of its batch.
fn in_batches<const N: usize>(samples: impl IntoIterator<Item = (usize, [f64; N])>) -> Rounds {
    let mut rounds = Rounds::new(N, 1883);
    for (batch, round) in samples {
        let Ok(()) = rounds.run(batch, |entrant| Ok::<_, Infallible>(round[entrant]));
    }
    rounds
}

/// Each round is a batch.
fn race_of<const N: usize>(samples: impl IntoIterator<Item = [f64; N]>) -> Rounds {
    in_batches(samples.into_iter().enumerate())
}

#[test]
fn the_spread_is_of_all_the_samples() {
    let race = race_of([9.0, 1.0, 2.0, 8.0, 3.0, 7.0, 100.0, 4.0].map(|time| [time]));
    let Spread { quickest, median, upper_quartile, slowest, .. } = race.spread(0);
    assert_eq!([quickest, median, upper_quartile, slowest], [1.0, 5.5, 8.25, 100.0]);
}

#[test]
fn every_order_turns_up_and_a_failed_round_is_forgotten() {
    let (mut rounds, mut orders) = (Rounds::new(3, 1883), BTreeSet::new());
    for _ in 0..60 {
        let mut order = Vec::new();
        let Ok(()) = rounds.run(0, |entrant| {
            order.push(entrant);
            Ok::<_, Infallible>(1.0)
        });
        orders.insert(order);
    }
    assert_eq!(orders.len(), 6);

    assert_eq!(rounds.run(0, |who| if who == 2 { Err("broke") } else { Ok(9.0) }), Err("broke"));
    assert_eq!((rounds.count(), rounds.spread(0).slowest), (60, 1.0));
}

#[test]
fn short_work_is_repeated() {
    let runs = [0, 1000, 2_000_000, 1_000_000_000].map(|one_run| {
        runs_per_sample(|runs| Ok::<_, Infallible>(Duration::from_nanos(runs * one_run))).unwrap()
    });
    assert_eq!(runs, [3_000_000, 3000, 2, 1]);
}

#[test]
fn a_time_is_the_tenth_percentile() {
    let time_of =
        |rounds: u8| race_of((1..=rounds).rev().map(|t| [t.into()])).undisturbed(true).time(0);
    assert_eq!([6, 10, 11, 40].map(time_of), [1.0, 1.0, 2.0, 4.0]);
}

#[test]
fn calm_in_only_one_batch_widens_the_interval() {
    let ratio = |is_calm: fn(usize) -> bool| {
        let times = |round| (round / 10, if is_calm(round) { [1.0, 4.0] } else { [2.0, 5.0] });
        in_batches((0..100).map(times)).undisturbed(true).ratio(1, 0)
    };
    assert_eq!(ratio(|round| round % 10 < 2), Estimate::new(4.0 / 1.02, 4.0, 4.08));
    assert_eq!(ratio(|round| round < 10), Estimate::new(2.5 / 1.02, 4.0, 4.08));
}

#[test]
fn one_long_batch_is_still_only_one_piece_of_evidence() {
    // One process ran 700 rounds, and its luck favoured the first entrant.
    let lucky = (0..700).map(|_| (0, [0.8, 1.0]));
    let others = (1..10).flat_map(|batch| [(batch, [1.0, 1.0]); 60]);
    let ratio = in_batches(lucky.chain(others)).undisturbed(true).ratio(1, 0);
    assert!(ratio.value == 1.25 && ratio.low < 1.0, "{ratio}");
}

#[test]
fn a_disturbed_run_tells_only_large_gaps() {
    let verdicts = [1.1, 1.6, 3.0]
        .map(|time| race_of([[1.0, time]; 10]).undisturbed(false).ratio(1, 0).verdict());
    assert_eq!(verdicts, [Verdict::Unclear, Verdict::Unclear, Verdict::Slower]);
}

fn standings(rounds: &Rounds, entrants: &[usize]) -> Vec<(usize, usize, Tie)> {
    let ranking = rounds.undisturbed(true).ranking(entrants.into());
    ranking.into_iter().map(|(entrant, rank)| (entrant, rank.place, rank.tie)).collect()
}

#[test]
fn a_small_but_steady_gap_is_ranked() {
    let race = race_of([[110.0, 200.0, 100.0, 101.0, 50.0]; 10]);
    let expected = [(2, 1, TooClose), (3, 1, TooClose), (0, 3, Alone), (1, 4, Alone)];
    assert_eq!(standings(&race, &[0, 1, 2, 3]), expected);
}

#[test]
fn one_noisy_entrant_does_not_cloud_the_rest() {
    let noisy = |round| if round == 0 { 101.5 } else { 400.0 };
    let race = race_of((0..10).map(|round| [100.0, 101.0, noisy(round), 304.0]));
    let expected = [(0, 1, TooClose), (1, 1, TooClose), (2, 1, TooNoisy), (3, 3, Alone)];
    assert_eq!(standings(&race, &[0, 1, 2, 3]), expected);
}

#[test]
fn a_ratio_is_put_into_words() {
    for ([low, value, high], words) in [
        ([1.07, 1.10, 1.13], "about 10% slower"),
        ([1.2, 1.5, 1.9], "about 50% slower"),
        ([2.9, 3.04, 3.2], "3.0 times slower"),
        ([0.04, 0.05, 0.06], "20 times faster"),
        ([0.97, 1.02, 1.06], "too close to call"),
        ([0.97, 1.02, 1.30], "too noisy to tell"),
    ] {
        assert_eq!(Estimate::new(low, value, high).in_words(), words);
    }
}

#[test]
fn a_sample_is_calm_between_two_calm_probes() {
    let mut contention = Contention::default();
    assert_eq!(contention.calm_share(), 0.0);
    for readings in [[50.0; 3], [55.0; 3], [80.0; 3], [50.0, 50.0, 90.0], [51.0; 3]] {
        contention.record(&readings);
    }
    assert_eq!(contention.calm_share(), 0.5);

    // One reading at full speed shows that all the others were slow.
    contention.record(&[50.0, 30.0, 50.0]);
    assert_eq!(contention.calm_share(), 0.0);
}
