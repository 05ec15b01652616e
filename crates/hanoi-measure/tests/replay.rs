//! Whole races, on a recording of a shared host.
//!
//! The recording has 841 shuffled rounds of the eight solvers, each printing 25 disks. It is from an
//! idle Intel Xeon virtual machine, whose host's other guests disturbed 44% of the samples.

use std::convert::Infallible;
use std::time::{Duration, Instant};

use hanoi_measure::statistics::median;
use hanoi_measure::{Case, Code, Effort, Entrant, Estimate, Results, Role, Timer, measure};

const SOLVERS: [&str; 8] = [
    "recursive",
    "stack",
    "bits",
    "greedy",
    "recursive-tuned",
    "stack-tuned",
    "bits-tuned",
    "greedy-tuned",
];
const BITS: usize = 2;

/// Each solver's samples in nanoseconds, and their 10th percentile, which stands for the truth.
struct Recording {
    samples: [Vec<f64>; 8],
    truth: [f64; 8],
}

impl Recording {
    fn read() -> Self {
        let samples = SOLVERS.map(|solver| {
            let lines = include_str!("stored/rounds.csv").lines();
            let times = lines.filter_map(|line| line.strip_prefix(solver)?.strip_prefix(','));
            Vec::from_iter(times.map(|microseconds| microseconds.parse::<f64>().unwrap() * 1e3))
        });
        let truth = samples.clone().map(|mut times| {
            times.sort_by(f64::total_cmp);
            times[times.len() / 10]
        });
        Self { samples, truth }
    }

    /// The race that begins at this round, and how long it lasts.
    fn race(&self, first_round: usize, effort: Effort, busy_cores: f64) -> (Results, Duration) {
        let entrants = SOLVERS.map(|name| {
            let role = if name.ends_with("-tuned") { Role::Tuned } else { Role::Ranked };
            Entrant::from(Case::new("race", "memory", name, 25_u32).in_role(role))
        });
        let start = Instant::now();
        let mut replay = Replay {
            recording: self,
            first_round,
            taken: 0,
            was_calm: true,
            now: start,
            busy_cores,
        };
        let Ok(results) = measure(&entrants, effort, &mut replay);
        (results, replay.now - start)
    }

    /// Each ratio to the fastest textbook form, with its true value.
    fn ratios(&self, results: &Results) -> Vec<(Estimate, f64)> {
        let leader = results.all().largest()[0];
        let true_time = self.truth[SOLVERS.iter().position(|&it| it == leader.case.name).unwrap()];
        let others = results.rows.iter().zip(self.truth).filter(|&(row, _)| row != leader);
        others.map(|(row, truth)| (row.ratio_to(leader), truth / true_time)).collect()
    }

    fn is_within_five_percent(&self, results: &Results) -> bool {
        let time = |solver: usize| results.rows[solver].nanoseconds / self.truth[solver];
        (0..SOLVERS.len()).all(|solver| (time(solver) / time(BITS) - 1.0).abs() <= 0.05)
    }
}

struct Replay<'a> {
    recording: &'a Recording,
    first_round: usize,
    taken: usize,
    was_calm: bool,
    now: Instant,
    busy_cores: f64,
}

impl Timer for Replay<'_> {
    type Error = Infallible;

    /// The recording has no control, so the control repeats its solver's sample.
    fn time(&mut self, entrant: usize, _: Code) -> Result<f64, Infallible> {
        let round = self.first_round + self.taken / (SOLVERS.len() + 1);
        let sample = self.recording.samples[entrant][round];
        self.taken += 1;
        self.was_calm = sample <= 1.1 * self.recording.truth[entrant];
        self.now += Duration::from_nanos(sample as u64);
        Ok(sample)
    }

    /// Nor has it a probe, so this one is slow after a sample that was slow.
    fn probe(&mut self) -> Result<Vec<f64>, Infallible> {
        Ok(if self.was_calm { vec![1.0; 3] } else { vec![1.0, 1.6, 1.6] })
    }

    fn busy_cores(&mut self) -> Option<f64> {
        Some(self.busy_cores)
    }

    fn now(&self) -> Instant {
        self.now
    }
}

/// Of the races from 241 overlapping starts: the share whose ratios are all right, and the share of intervals that cover the truth.
fn accuracy_and_coverage(effort: Effort) -> (f64, f64) {
    let recording = Recording::read();
    let races =
        Vec::from_iter((0..=720).step_by(3).map(|start| recording.race(start, effort, 0.0)));
    let share = |count: usize| count as f64 / races.len() as f64;
    let accuracy =
        share(races.iter().filter(|(it, _)| recording.is_within_five_percent(it)).count());
    let ratios = Vec::from_iter(races.iter().flat_map(|(results, _)| recording.ratios(results)));
    let covered = ratios.iter().filter(|(it, truth)| (it.low..=it.high).contains(truth)).count();
    let coverage = covered as f64 / ratios.len() as f64;

    let warned = share(races.iter().filter(|(it, _)| it.noise.warning().is_some()).count());
    let seconds = median(&Vec::from_iter(races.iter().map(|(_, time)| time.as_secs_f64())));
    println!(
        "accuracy {accuracy:.3}, coverage {coverage:.3}, warned {warned:.3}, median {seconds:.0} s"
    );
    (accuracy, coverage)
}

#[test]
fn waiting_puts_all_ratios_within_five_percent_and_the_intervals_still_cover() {
    let (accuracy, coverage) = accuracy_and_coverage(Effort::BRIEF);
    assert!(accuracy >= 0.90 && coverage >= 0.95);
}

#[test]
fn ten_rounds_alone_are_too_few() {
    let (accuracy, _) =
        accuracy_and_coverage(Effort { longest_wait: Duration::ZERO, ..Effort::BRIEF });
    assert!(accuracy < 0.80);
}

#[test]
fn a_race_waits_for_a_minute_at_most_and_only_where_that_can_help() {
    let recording = Recording::read();
    let length = |&start: &usize| recording.race(start, Effort::BRIEF, 0.0).1;
    let noisiest = (0..=720).step_by(30).max_by_key(length).unwrap();
    assert!((60..75).contains(&length(&noisiest).as_secs()));

    let rounds = |effort, busy_cores| recording.race(noisiest, effort, busy_cores).0.rows[0].rounds;
    assert_eq!([rounds(Effort::QUICK, 0.0), rounds(Effort::BRIEF, 1.0)], [10, 10]);
}
