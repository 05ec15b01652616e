//! The few sentences that a run comes down to. Each says only what an interval supports.

use hanoi_measure::page::units::listed;
use hanoi_measure::report::verdicts::{on_solvers, who_wins};
use hanoi_measure::{Change, Results, Role, Rows, Verdict};

use super::{big_numbers, captions};

/// The comparison that the verdicts are about: the first race of the solvers, at its largest size.
pub(super) fn headline(results: &Results) -> Rows<'_> {
    let solvers = results.all().only(|case| case.suite == "output" || case.suite == "generating");
    let scenarios = solvers.grouped(|case| &case.scenario);
    scenarios
        .iter()
        .map(Rows::largest)
        .find(|rivals| !on_solvers(rivals).is_empty())
        .unwrap_or_default()
}

/// Who wins, what matters more, and which library to use.
pub(super) fn all(results: &Results) -> Vec<String> {
    let mut verdicts = on_solvers(&headline(results));
    verdicts.extend(on_printing(results));
    verdicts.extend(big_numbers::verdict(results));
    if verdicts.is_empty() {
        verdicts.extend(on_whatever_ran(results));
    }
    [on_failures(results), on_changes(results)].into_iter().flatten().chain(verdicts).collect()
}

fn on_printing(results: &Results) -> Option<String> {
    let ways = results.all().only(|case| case.suite == "ladder").largest().in_role(Role::Ranked);
    let [best, .., worst] = ways[..] else { return None };
    let gap = worst.ratio.filter(|gap| gap.verdict() == Verdict::Slower)?;

    let solvers = headline(results);
    let times = solvers.iter().filter(|row| row.rank.is_some()).map(|row| row.nanoseconds);
    let widest_gap = times.clone().fold(0.0, f64::max) / times.fold(f64::MAX, f64::min);
    let matters_most = !solvers.is_empty() && gap.low > widest_gap;
    Some(format!(
        "How you print {}. The recursive solver is {} with {} than with {}.",
        if matters_most { "matters more than the solver" } else { "matters" },
        gap.in_words(),
        worst.case.label,
        best.case.label,
    ))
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
    let verdicts = Vec::from_iter(scenarios.iter().filter_map(verdict));
    if verdicts.is_empty() {
        vec!["This run ranks no two cases against each other.".into()]
    } else {
        verdicts
    }
}

fn on_changes(results: &Results) -> Option<String> {
    let tally = |word| {
        let count =
            results.rows.iter().filter(|row| row.change.map(Change::word) == Some(word)).count();
        (count > 0).then(|| format!("{count} {word}"))
    };
    let tallies =
        listed(["slower", "faster", "same", "unclear", "new"].into_iter().filter_map(tally));
    (!tallies.is_empty()).then(|| format!("Against the baseline: {tallies}. A table names them."))
}

fn on_failures(results: &Results) -> Option<String> {
    let mut names =
        Vec::from_iter(results.failures.iter().map(|failure| failure.case.name.clone()));
    names.sort();
    names.dedup();
    (!names.is_empty()).then(|| format!("Could not be timed: {}. A table says why.", listed(names)))
}
