//! The few sentences that a run comes down to. Each says only what an interval supports.

use hanoi_measure::page::units::listed;
use hanoi_measure::report::verdicts::{on_solvers, who_wins};
use hanoi_measure::{Case, Change, Measurement, Results, Role, Rows};

use super::{big_numbers, captions};

pub(super) fn races_solvers(case: &Case) -> bool {
    case.suite == "output" || case.suite == "generating"
}

/// The comparison that the verdicts are about: printing into memory if that ran, at its largest size.
pub(super) fn headline(results: &Results) -> Rows<'_> {
    let mut jobs = solvers_jobs(results);
    jobs.sort_by_key(|rivals| rivals[0].case.scenario != "memory");
    jobs.into_iter().next().unwrap_or_default()
}

/// Each job in which two solvers raced, at its largest size.
fn solvers_jobs(results: &Results) -> Vec<Rows<'_>> {
    let jobs = results.all().only(races_solvers).grouped(|case| &case.scenario);
    let is_a_race = |rivals: &Rows| rivals.only(|case| case.role.is_ranked()).len() > 1;
    jobs.iter().map(Rows::largest).filter(is_a_race).collect()
}

/// Who wins, what matters more, and which library to use.
pub(super) fn all(results: &Results) -> Vec<String> {
    let headline = headline(results);
    let mut verdicts = on_solvers(&headline);
    verdicts.extend(solvers_jobs(results).iter().filter_map(|job| on_other_winner(&headline, job)));
    verdicts.extend(on_printing(results, &headline));
    verdicts.extend(big_numbers::verdict(results));
    if verdicts.is_empty() {
        verdicts.extend(on_whatever_ran(results));
    }
    [on_failures(results), on_changes(results)].into_iter().flatten().chain(verdicts).collect()
}

/// Says so if this job and the headline each have a winner that surely loses the other.
fn on_other_winner(headline: &Rows, job: &Rows) -> Option<String> {
    let [usual_winner, winner] = [headline.first()?, job.first()?].map(|row| &row.case.name);
    let lead_over = |name, rivals: &Rows| rivals.named(name)?.ratio.filter(|it| it.is_sure());
    lead_over(winner, headline)?;
    Some(format!(
        "The winner depends on the job. {}: {usual_winner} is {} than {winner}.",
        captions::of_scenario(&job[0].case),
        lead_over(usual_winner, job)?.in_words()
    ))
}

/// What the slowest way of printing costs.
fn on_printing(results: &Results, headline: &Rows) -> Option<String> {
    let ways = results.all().only(|case| case.suite == "ladder").largest().in_role(Role::Ranked);
    let (best, worst) = (&ways.first()?.case.name, ways.last()?);
    let gap = worst.ratio.filter(|gap| gap.is_sure())?;

    let solvers = headline.only(|case| case.role.is_ranked());
    let times = solvers.iter().map(|row| row.nanoseconds);
    let widest_gap = times.clone().fold(0.0, f64::max) / times.fold(f64::MAX, f64::min);
    let matters_most = !solvers.is_empty() && gap.low > widest_gap;
    let lead = if matters_most { "matters more than the solver" } else { "matters" };
    Some(format!("How you print {lead}: {} is {} than {best}.", worst.case.name, gap.in_words()))
}

/// For a filter that leaves out the headline comparisons.
fn on_whatever_ran(results: &Results) -> Vec<String> {
    let verdict = |scenario: &Rows| {
        let rivals = scenario.largest();
        let winner =
            [Role::Ranked, Role::Tuned].iter().find_map(|&role| who_wins(&rivals.in_role(role)))?;
        Some(format!("{}: {winner}", captions::of_comparison(&rivals[0].case)))
    };
    let scenarios = results.all().grouped(|case| (&case.suite, &case.scenario));
    scenarios.iter().filter_map(verdict).collect()
}

fn on_changes(results: &Results) -> Option<String> {
    let with_word =
        |word| results.rows.iter().filter(move |row| row.change.map(Change::word) == Some(word));
    let named = |row: &Measurement| {
        let change = row.change?;
        Some(format!("{} is {}, at {}", row.case.id(), change.word(), change.ratio()?))
    };
    let mut parts =
        Vec::from_iter(with_word("slower").chain(with_word("faster")).filter_map(named));
    for word in ["same", "unclear", "new"] {
        let count = with_word(word).count();
        parts.extend((count > 0).then(|| format!("{count} {word}")));
    }
    (!parts.is_empty()).then(|| format!("Against the baseline: {}.", parts.join("; ")))
}

fn on_failures(results: &Results) -> Option<String> {
    let mut names =
        Vec::from_iter(results.failures.iter().map(|failure| failure.case.name.clone()));
    names.sort();
    names.dedup();
    (!names.is_empty()).then(|| format!("Could not be timed: {}. A table says why.", listed(names)))
}
