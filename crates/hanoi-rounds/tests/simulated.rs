//! How often the statistics are wrong, on simulated machines where the truth is known.

use std::convert::Infallible;

use fastrand::Rng;
use hanoi_rounds::{Company, Race, Verdict};

const TRIALS: usize = 1000;
/// About what a bare `cargo bench` gives each race.
const ROUNDS: usize = 30;

#[derive(Clone, Copy, Debug)]
enum Weather {
    /// Each sample is a few percent late, and one in twenty is interrupted.
    Calm,
    /// The machine also slows steadily, to half its speed.
    Drift,
    /// It also has spells in which everything takes 1.7 times as long.
    BusySpells,
    /// Each sample takes up to three times as long, whatever its neighbours took.
    Storm,
}

use Weather::{BusySpells, Calm, Drift, Storm};

fn race(work: &[f64], weather: Weather, seed: u64) -> Race {
    let mut rng = Rng::with_seed(seed);
    let mut race = Race::new(work.len(), rng.u64(..));
    let (mut elapsed, mut is_busy) = (0.0, rng.bool());
    let mut time = |contestant: usize| {
        elapsed += 1.0 / (ROUNDS * work.len()) as f64;
        is_busy ^= rng.usize(..6 * work.len()) == 0;
        let mood = match weather {
            Drift => 1.0 + elapsed,
            BusySpells if is_busy => 1.7,
            Storm => 1.0 + 2.0 * rng.f64(),
            Calm | BusySpells => 1.0,
        };
        let delay = if rng.usize(..20) == 0 { 0.5 } else { 0.05 };
        Ok::<_, Infallible>(work[contestant] * mood * (1.0 + delay * rng.f64()))
    };
    for _ in 0..ROUNDS {
        let Ok(()) = race.round(&mut time);
    }
    race
}

/// The share of the trials of which `holds` is true.
fn share(work: &[f64], weather: Weather, holds: impl Fn(&Race) -> bool) -> f64 {
    let trials = (0..TRIALS as u64).filter(|&seed| holds(&race(work, weather, seed)));
    trials.count() as f64 / TRIALS as f64
}

/// How often a change by this factor gets this verdict.
fn share_called(verdict: Verdict, gap: f64, weather: Weather) -> f64 {
    share(&[1.0, gap], weather, |race| race.ratio(1, 0).verdict_on_change() == verdict)
}

#[test]
fn unchanged_code_is_seldom_called_faster_or_slower() {
    for (weather, at_most) in [(Calm, 0.001), (Drift, 0.001), (BusySpells, 0.001), (Storm, 0.03)] {
        let wrong = share_called(Verdict::Faster, 1.0, weather)
            + share_called(Verdict::Slower, 1.0, weather);
        assert!(wrong <= at_most, "{weather:?}: {wrong}");
    }
}

#[test]
fn unchanged_code_is_called_the_same() {
    for weather in [Calm, Drift, BusySpells] {
        let right = share_called(Verdict::Tie, 1.0, weather);
        assert!(right >= 0.97, "{weather:?}: {right}");
    }
}

#[test]
fn a_change_of_ten_percent_is_found() {
    for weather in [Calm, Drift, BusySpells] {
        let right = share_called(Verdict::Slower, 1.1, weather);
        assert!(right >= 0.97, "{weather:?}: {right}");
    }
}

#[test]
fn a_change_of_ten_percent_is_neither_reversed_nor_called_a_tie() {
    for weather in [Calm, Drift, BusySpells, Storm] {
        let wrong =
            share_called(Verdict::Faster, 1.1, weather) + share_called(Verdict::Tie, 1.1, weather);
        assert!(wrong <= 0.002, "{weather:?}: {wrong}");
    }
}

#[test]
fn the_interval_holds_the_truth() {
    for weather in [Calm, Drift, BusySpells, Storm] {
        let right = share(&[1.0, 1.6], weather, |race| {
            let ratio = race.ratio(1, 0);
            (ratio.low..=ratio.high).contains(&1.6)
        });
        assert!(right >= 0.95, "{weather:?}: {right}");
    }
}

fn standings(race: &Race) -> [(usize, Company); 4] {
    let mut places = race.ranking(&[0, 1, 2, 3]);
    places.sort_by_key(|place| place.contestant);
    std::array::from_fn(|contestant| (places[contestant].rank, places[contestant].company))
}

#[test]
fn a_field_like_the_solvers_is_ranked_rightly() {
    let truth = [(1, Company::Tie), (3, Company::Alone), (1, Company::Tie), (4, Company::Alone)];
    for weather in [Calm, Drift, BusySpells] {
        let right = share(&[1.0, 1.6, 1.0, 3.0], weather, |race| standings(race) == truth);
        assert!(right >= 0.95, "{weather:?}: {right}");
    }
}

#[test]
fn a_lead_of_a_fifth_is_ranked() {
    for weather in [Calm, Drift, BusySpells] {
        let right = share(&[1.0, 1.2], weather, |race| race.ranking(&[0, 1])[1].rank == 2);
        assert!(right >= 0.97, "{weather:?}: {right}");
    }
}

#[test]
fn a_lead_of_ten_percent_or_none_is_seldom_ranked() {
    for weather in [Calm, Drift, BusySpells, Storm] {
        for lead in [1.0, 1.1] {
            let ranked = share(&[1.0, lead], weather, |race| race.ranking(&[0, 1])[1].rank == 2);
            assert!(ranked <= 0.02, "{weather:?}, {lead}: {ranked}");
        }
    }
}

#[test]
fn a_storm_is_called_noise_and_not_a_tie() {
    let is_noise = |race: &Race| standings(race) == [(1, Company::TooNoisy); 4];
    let right = share(&[1.0, 1.1, 1.2, 1.3], Storm, is_noise);
    assert!(right >= 0.97, "{right}");
}
