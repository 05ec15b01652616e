//! Rounds, ranks and schedules, on samples small enough to work out by eye.

use std::collections::BTreeSet;
use std::convert::Infallible;
use std::time::Duration;

use hanoi_rounds::{Company, Race, Ratio, Schedule, Verdict, runs_per_sample};

fn race_of<const N: usize>(rounds: impl IntoIterator<Item = [f64; N]>) -> Race {
    let mut race = Race::new(N, 1883);
    for samples in rounds {
        let Ok(()) = race.round(|contestant| Ok::<_, Infallible>(samples[contestant]));
    }
    race
}

#[test]
fn times_are_of_all_the_samples() {
    let times = race_of([9.0, 1.0, 2.0, 8.0, 3.0, 7.0, 100.0, 4.0].map(|time| [time])).times(0);
    assert_eq!(
        [times.quickest, times.median, times.upper_quartile, times.slowest],
        [1.0, 5.5, 8.25, 100.0]
    );
}

#[test]
fn every_order_turns_up_and_a_failed_round_is_forgotten() {
    let (mut race, mut orders) = (Race::new(3, 1883), BTreeSet::new());
    for _ in 0..60 {
        let mut order = Vec::new();
        let Ok(()) = race.round(|contestant| {
            order.push(contestant);
            Ok::<_, Infallible>(1.0)
        });
        orders.insert(order);
    }
    assert_eq!(orders.len(), 6);

    assert_eq!(race.round(|who| if who == 2 { Err("broke") } else { Ok(9.0) }), Err("broke"));
    assert_eq!((race.rounds(), race.times(0).slowest, race.times(1).slowest), (60, 1.0, 1.0));
}

#[test]
fn one_odd_stretch_is_left_out_but_a_longer_mood_widens_the_interval() {
    let ratio_with_slow = |slow_rounds| {
        race_of((0..1000).map(|round| [1.0, if round < slow_rounds { 3.0 } else { 2.0 }]))
            .ratio(1, 0)
    };
    assert_eq!(ratio_with_slow(100), Ratio { median: 2.0, low: 2.0 / 1.02, high: 2.04 });
    assert_eq!(ratio_with_slow(200), Ratio { median: 2.0, low: 2.0 / 1.02, high: 3.06 });
}

#[test]
fn five_rounds_decide_nothing() {
    assert_eq!(race_of([[1.0, 9.0]; 5]).ratio(1, 0).verdict(), Verdict::Unclear);
    assert_eq!(race_of([[1.0, 9.0]; 6]).ratio(1, 0).verdict(), Verdict::Slower);
}

#[test]
fn neighbours_that_tie_are_never_ranked_apart() {
    let places = race_of([[118.0, 200.0, 100.0, 109.0, 50.0]; 10]).ranking(&[0, 1, 2, 3]);
    let places: Vec<_> = places.iter().map(|p| (p.contestant, p.rank, p.company)).collect();
    let tie = Company::Tie;
    assert_eq!(places, [(2, 1, tie), (3, 1, tie), (0, 1, tie), (1, 4, Company::Alone)]);
}

fn three_stretches_in(seconds: u64) -> Schedule {
    Schedule::new(3, Duration::from_secs(seconds))
}

/// How many rounds each race gets in each of three stretches.
fn rounds_given<const N: usize>(seconds: [u64; N], schedule: Schedule) -> [[u32; N]; 3] {
    let mut rounds = [[0; N]; 3];
    let Ok(()) = schedule.run(N, |turn| {
        rounds[turn.stretch][turn.race] += 1;
        Ok::<_, Infallible>(Duration::from_secs(seconds[turn.race]))
    });
    rounds
}

#[test]
fn every_race_runs_in_every_stretch_and_the_quick_ones_share_what_is_left() {
    assert_eq!(rounds_given([1, 10, 2], three_stretches_in(66)), [[4, 1, 4]; 3]);
    assert_eq!(rounds_given([1, 10, 2], three_stretches_in(0)), [[1, 1, 1]; 3]);
    assert_eq!(rounds_given([10], three_stretches_in(1000)), [[1]; 3]);
}

#[test]
fn a_favourite_gets_three_rounds_in_a_stretch_when_time_is_short() {
    let rounds =
        |budget| rounds_given([1, 10, 2], three_stretches_in(budget).favouring_the_first(2));
    assert_eq!(rounds(0), [[3, 1, 1]; 3]);
    assert_eq!(rounds(51), [[3, 1, 2]; 3]);
    assert_eq!(rounds(66), [[4, 1, 4]; 3]);
}

#[test]
fn short_work_is_repeated() {
    let runs = [0, 1000, 2_000_000, 1_000_000_000].map(Duration::from_nanos).map(runs_per_sample);
    assert_eq!(runs, [3_000_000, 3000, 2, 1]);
}

#[test]
fn a_ratio_is_written_with_its_interval() {
    let written = |median, low, high| Ratio { median, low, high }.to_string();
    assert_eq!(written(1.654, 1.6, 1.711), "1.65x (1.60 to 1.71)");
    assert_eq!(written(1.03, 1.002, 1.06), "1.03x (1.002 to 1.06)");
    assert_eq!(written(138.4, 129.9, 151.0), "138x (130 to 151)");
    assert_eq!(written(0.0231, 0.02, 0.0254), "0.023x (0.020 to 0.025)");
    assert_eq!([Ratio::ONE, Ratio::unbounded(2.0)].map(|r| r.to_string()), ["1.00x", "2.00x"]);
}
