//! How often the statistics are wrong, on simulated machines where the truth is known.

use std::convert::Infallible;
use std::sync::LazyLock;

use fastrand::Rng;
use hanoi_measure::statistics::{Contention, Rounds, Undisturbed, probe};
use hanoi_measure::{BATCHES, Noise, Verdict};

static READINGS: LazyLock<usize> = LazyLock::new(|| probe().len());

const TRIALS: u64 = 200;
/// What a filtered `cargo bench` gives the solvers.
const ROUNDS: usize = 40;

/// An entrant's time on an undisturbed core, and the factor by which a busy core slows it.
type Entrant = (f64, f64);

const BITS: Entrant = (1.0, 1.65);
const GREEDY: Entrant = (4.3, 1.1);
const BITS_SLOWED: Entrant = (1.1, 1.65);

#[derive(Clone, Copy, Debug)]
struct Machine {
    /// The share of the time for which another tenant has the core.
    busy: f64,
    /// How many samples a busy spell and the calm one after it last, on average.
    period: f64,
    /// The standard deviation of an error that each process gives each entrant for as long as it lives.
    process_noise: f64,
}

const QUIET: Machine = Machine { busy: 0.0, period: 10.0, process_noise: 0.0 };
const SHARED: Machine = Machine { busy: 0.4, period: 8.0, ..QUIET };

/// Machines that are busy for most of the run, or all of it, in short spells and in long ones.
fn busy_machines() -> impl Iterator<Item = Machine> {
    let with_spells = |busy| [5.0, 20.0, 200.0].map(|period| Machine { busy, period, ..QUIET });
    [0.6, 0.7, 0.8, 0.9, 1.0].into_iter().flat_map(with_spells)
}

struct Run {
    race: Undisturbed,
    warns: bool,
}

fn run(entrants: &[Entrant], machine: Machine, seed: u64) -> Run {
    run_for(ROUNDS, entrants, machine, seed)
}

fn run_for(rounds: usize, entrants: &[Entrant], machine: Machine, seed: u64) -> Run {
    let mut rng = Rng::with_seed(seed);
    let (mut race, mut contention) = (Rounds::new(entrants.len(), seed), Contention::default());
    let mut is_busy = rng.f64() < machine.busy;
    let mut luck = || (machine.process_noise * normal(&mut rng)).exp();
    // Only a race that has waited has more rounds than usual, and each is then a batch.
    let batches = if rounds > ROUNDS { rounds } else { BATCHES };
    let luck =
        Vec::from_iter((0..batches).map(|_| Vec::from_iter(entrants.iter().map(|_| luck()))));
    let mut time = |batch: usize, entrant: usize| {
        let spell = machine.period * if is_busy { machine.busy } else { 1.0 - machine.busy };
        if spell < machine.period && rng.f64() < 1.0 / spell {
            is_busy = !is_busy;
        }
        // Even on a busy core, one probe in a hundred runs at full speed.
        let reading = |_| if is_busy && rng.f64() > 0.01 { 1.6 } else { 1.0 };
        contention.record(&Vec::from_iter((0..*READINGS).map(reading)));

        // Each sample is a few percent late, and one in twenty is interrupted.
        let delay = if rng.usize(..20) == 0 { 0.5 } else { 0.05 } * rng.f64();
        let (work, slowdown) = entrants[entrant];
        Ok::<_, Infallible>(
            work * if is_busy { slowdown } else { 1.0 } * (1.0 + delay) * luck[batch][entrant],
        )
    };
    for round in 0..rounds {
        let batch = round * batches / rounds;
        let Ok(()) = race.run(batch, |entrant| time(batch, entrant));
    }
    let mut noise = Noise::default();
    noise.calm_share = Some(contention.calm_share());
    noise.extra_batches = batches - BATCHES;
    let warns = noise.was_disturbed();
    Run { race: race.undisturbed(!warns), warns }
}

/// A standard normal value, by the Box-Muller transform.
fn normal(rng: &mut Rng) -> f64 {
    (-2.0 * (1.0 - rng.f64()).ln()).sqrt() * (std::f64::consts::TAU * rng.f64()).cos()
}

/// Asserts that `holds` is true of at least 95 runs in 100.
#[track_caller]
fn assert_mostly(entrants: &[Entrant], machine: Machine, holds: impl Fn(Run) -> bool) {
    let right = (0..TRIALS).filter(|&seed| holds(run(entrants, machine, seed))).count();
    assert!(right as f64 >= 0.95 * TRIALS as f64, "{machine:?}: {right} of {TRIALS}");
}

#[test]
fn the_ratio_is_within_five_percent_of_the_truth_or_the_run_warns() {
    for machine in busy_machines() {
        assert_mostly(&[BITS, GREEDY], machine, |run| {
            run.warns || (run.race.ratio(1, 0).value / GREEDY.0 - 1.0).abs() <= 0.05
        });
    }
}

#[test]
fn a_run_that_saw_enough_calm_is_right_and_does_not_warn() {
    for machine in [QUIET, SHARED] {
        assert_mostly(&[BITS, GREEDY], machine, |run| {
            let ratio = run.race.ratio(1, 0);
            !run.warns && (ratio.low..=ratio.high).contains(&GREEDY.0)
        });
    }
}

#[test]
fn a_machine_that_is_mostly_busy_can_still_give_an_answer() {
    let machine = Machine { busy: 0.6, period: 20.0, ..QUIET };
    let answers = (0..TRIALS).filter(|&seed| !run(&[BITS, GREEDY], machine, seed).warns);
    assert!(answers.count() as u64 > TRIALS / 2);
}

#[test]
fn a_run_that_never_saw_calm_warns() {
    assert_mostly(&[BITS, GREEDY], Machine { busy: 1.0, ..QUIET }, |run| run.warns);
}

#[test]
fn unchanged_code_is_called_the_same_and_a_change_of_a_tenth_is_found() {
    for machine in [QUIET, SHARED] {
        assert_mostly(&[BITS, BITS, BITS_SLOWED], machine, |run| {
            let verdict = |entrant| run.race.ratio(entrant, 0).verdict();
            (verdict(1), verdict(2)) == (Verdict::Tie, Verdict::Slower)
        });
    }
}

#[test]
fn unchanged_code_is_seldom_called_faster_or_slower_on_any_machine() {
    for machine in busy_machines() {
        assert_mostly(&[BITS, BITS], machine, |run| {
            matches!(run.race.ratio(1, 0).verdict(), Verdict::Tie | Verdict::Unclear)
        });
    }
}

#[test]
fn a_field_like_the_solvers_is_ranked_rightly() {
    for machine in [QUIET, SHARED] {
        assert_mostly(&[BITS, (1.0, 1.5), (1.15, 1.4), GREEDY], machine, |run| {
            let ranking = run.race.ranking(vec![0, 1, 2, 3]);
            ranking.iter().map(|(_, rank)| rank.place).eq([1, 1, 3, 4])
        });
    }
}

#[test]
#[ignore = "slow"]
fn the_interval_covers_the_truth_even_in_few_rounds_on_any_machine() {
    for rounds in [10, 20, 40, 70] {
        for machine in busy_machines().chain([QUIET, SHARED]) {
            let covers = |&seed: &u64| {
                let ratio = run_for(rounds, &[BITS, GREEDY], machine, seed).race.ratio(1, 0);
                (ratio.low..=ratio.high).contains(&GREEDY.0)
            };
            let covered = (0..TRIALS).filter(covers).count();
            assert!(
                covered as f64 >= 0.95 * TRIALS as f64,
                "{rounds} rounds, {machine:?}: {covered}"
            );
        }
    }
}

#[test]
#[ignore = "slow"]
fn the_interval_covers_the_truth_when_each_process_has_its_own_error() {
    const TRIALS: u64 = 1000;
    for rounds in [10, 40] {
        for process_noise in [0.02, 0.05, 0.1, 0.2] {
            let covers = |&seed: &u64| {
                let run =
                    run_for(rounds, &[BITS, GREEDY], Machine { process_noise, ..QUIET }, seed);
                let ratio = run.race.ratio(1, 0);
                !run.warns && (ratio.low..=ratio.high).contains(&GREEDY.0)
            };
            let covered = (0..TRIALS).filter(covers).count();
            println!("{rounds} rounds, noise {process_noise}: {covered} of {TRIALS}");
            assert!(covered as f64 >= 0.95 * TRIALS as f64);
        }
    }
}
