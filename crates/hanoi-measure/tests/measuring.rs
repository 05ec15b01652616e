//! A whole race, with a timer that makes up its times.

use std::convert::Infallible;

use hanoi_measure::page::text;
use hanoi_measure::report::verdicts::{method, on_limit, on_references, who_wins};
use hanoi_measure::report::{charts, tables};
use hanoi_measure::{
    BATCHES, Case, Change, Code, Effort, Entrant, Estimate, Results, Role, Timer, measure,
};

/// Each entrant's time. Its baseline takes twice as long.
struct Fixed {
    times: Vec<f64>,
    batches: usize,
}

impl Timer for Fixed {
    type Error = Infallible;

    fn time(&mut self, entrant: usize, code: Code) -> Result<f64, Infallible> {
        Ok(self.times[entrant] * if code == Code::Baseline { 2.0 } else { 1.0 })
    }

    fn begin_batch(&mut self) -> Result<(), Infallible> {
        self.batches += 1;
        Ok(())
    }
}

fn quick_race() -> Results {
    let entrant = |name, role, n: u32| Entrant {
        reference: Some("slow"),
        has_baseline: name == "slow",
        case: Case::new("suite", "job", name, n).in_role(role).with_moves(n.into()),
    };
    let mut entrants = [
        entrant("slow", Role::Ranked, 10),
        entrant("slow", Role::Ranked, 20),
        entrant("fast", Role::Ranked, 20),
        entrant("slow-tuned", Role::Tuned, 20),
    ];
    entrants[3].case.tunes = Some("slow".into());
    let mut timer = Fixed { times: vec![40.0, 80.0, 20.0, 10.0], batches: 0 };
    let Ok(results) = measure(&entrants, Effort::QUICK, &mut timer);
    assert_eq!(timer.batches, BATCHES);
    results
}

#[test]
fn each_entrant_is_held_against_those_of_its_size_and_form() {
    let results = quick_race();
    let values = |of: fn(&hanoi_measure::Measurement) -> Option<Estimate>| {
        Vec::from_iter(results.rows.iter().map(|row| of(row).map(|ratio| ratio.value)))
    };
    assert_eq!(
        Vec::from_iter(results.rows.iter().map(|row| row.nanoseconds)),
        [40.0, 80.0, 20.0, 10.0]
    );
    assert_eq!(values(|row| row.ratio), [Some(1.0), Some(4.0), Some(1.0), Some(1.0)]);
    assert_eq!(values(|row| row.gain), [None, None, None, Some(8.0)]);
    assert_eq!(
        values(|row| Some(row.references.first()?.1)),
        [None, None, Some(0.25), Some(0.125)]
    );
    assert_eq!(
        values(|row| row.change.and_then(Change::ratio)),
        [Some(0.5), Some(0.5), None, None]
    );
    assert_eq!(results.noise.control.unwrap().0, "suite/job/slow/20");
}

#[test]
fn a_quick_race_says_that_it_tells_only_large_gaps() {
    let results = quick_race();
    assert!(results.noise.warning().unwrap().contains("a quick race, so only large gaps"));
    assert!(results.get("slow").unwrap().ratio.is_some_and(|it| it.low < 2.5 && it.high > 6.5));
}

#[test]
fn a_tie_a_gap_and_noise_are_told_apart() {
    let mut results = quick_race();
    results.rows[1].rank = results.rows[2].rank;
    for ([low, value, high], verdict) in [
        ([0.98, 1.01, 1.04], "fast and slow are level."),
        ([0.85, 1.10, 1.43], "fast and slow are level, as far as this run can tell."),
        (
            [1.07, 1.10, 1.13],
            "fast is fastest; slow is under 15% slower, which another build may reverse.",
        ),
        ([1.17, 1.20, 1.23], "fast is fastest; slow is about 20% slower."),
        (
            [0.9, 8.4, 12.0],
            "fast had the shortest time; this run cannot tell whether slow is slower.",
        ),
    ] {
        results.rows[1].ratio = Some(Estimate::new(low, value, high));
        assert_eq!(who_wins(&results.all().largest().in_role(Role::Ranked)).unwrap(), verdict);
    }
    assert_eq!(who_wins(&results.all().in_role(Role::Tuned)), None);
}

#[test]
fn only_those_in_first_place_are_said_to_be_level() {
    let mut results = quick_race();
    results.rows[1].ratio = Some(Estimate::new(0.99, 1.04, 1.09));
    let verdict = who_wins(&results.all().largest().in_role(Role::Ranked)).unwrap();
    assert!(verdict.starts_with("fast is fastest; slow is under 15% slower"), "{verdict}");
}

#[test]
fn a_noisy_ratio_to_a_rival_is_not_called_level() {
    let mut row = quick_race().rows.remove(2);
    row.references.push(("bits".into(), Estimate::new(0.9, 8.4, 12.0)));
    assert_eq!(
        on_references("fast", &row.references).unwrap(),
        "fast is 4.0 times faster than slow. This run cannot tell whether fast is faster or slower than bits."
    );
}

#[test]
fn a_warning_names_the_one_true_cause() {
    let said = |busy_cores, calm_share, [low, value, high]: [f64; 3]| {
        let mut results = quick_race();
        let noise = &mut results.noise;
        (noise.is_too_short, noise.busy_cores, noise.calm_share) =
            (false, Some(busy_cores), Some(calm_share));
        noise.control = Some(("case".into(), Estimate::new(low, value, high)));
        method(&results) + &results.noise.warning().unwrap_or_default()
    };
    let (wide, off) = ([0.80, 1.03, 1.08], [1.08, 1.15, 1.22]);
    assert!(!said(0.0, 0.92, wide).contains("Warning"));
    let causes = ["Close them", "other guests", "raced against itself", "% of the samples"];
    for (text, expected) in [
        (said(1.5, 0.92, wide), [1, 0, 0, 0]),
        (said(1.5, 0.1, off), [1, 0, 0, 0]),
        (said(0.0, 0.1, off), [0, 1, 0, 1]),
        (said(0.0, 0.92, off), [0, 0, 1, 0]),
    ] {
        assert_eq!(causes.map(|cause| text.matches(cause).count()), expected, "{text}");
    }
}

#[test]
fn every_ratio_in_a_table_has_the_same_reference() {
    let results = quick_race();
    let table = text(&[tables::ranking("n = 20", &results.all().largest())]);
    let ratio_of = |name: &str| {
        let line = table.lines().find(|line| line.split(' ').next() == Some(name)).unwrap();
        line.split(' ').find(|word| word.ends_with('x')).unwrap()
    };
    assert_eq!(["fast", "slow", "slow-tuned"].map(ratio_of), ["1.00x", "4.00x", "0.50x"]);
    assert!(table.contains("divided by that of fast"), "{table}");
}

#[test]
fn a_solver_that_is_level_with_the_limit_is_said_to_be_and_the_chart_draws_the_limit() {
    let mut results = quick_race();
    let mut limit = results.rows[3].clone();
    (limit.case.name, limit.case.role, limit.rank) = ("ready text".into(), Role::Limit, None);
    results.rows.push(limit);
    let rivals = results.all().largest();
    assert!(
        on_limit(&rivals).unwrap().starts_with("This job cannot show the speed of slow-tuned:")
    );
    let chart = charts::bars("bars", &charts::title("Bars", &results), &rivals, &[]);
    assert!(chart.svg().contains("ready text") && chart.svg().contains("Warning"));

    results.rows[4].nanoseconds /= 2.0;
    assert_eq!(on_limit(&results.all().largest()), None);
}
