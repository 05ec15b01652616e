//! The few sentences that a run comes down to. Each says only what an interval supports.

use crate::page::units::listed;
use crate::statistics::{LAYOUT_GAP, WIDEST_TIE};
use crate::{Estimate, Measurement, Results, Role, Rows, Verdict};

/// A whole class has too many pairs to list. The table ranks it.
const MOST_VERSIONS: usize = 4;

/// Who wins among the textbook forms and the reader's own code, and who wins among the tuned forms.
pub fn on_solvers(rivals: &Rows) -> Vec<String> {
    let [textbook, tuned] = [Role::Ranked, Role::Tuned].map(|role| rivals.in_role(role));
    let opening = if tuned.is_empty() { "In this race," } else { "Without tuning," };
    let on_textbook = who_wins(&textbook).map(|winner| format!("{opening} {winner}"));

    let mut on_tuned = Vec::from_iter(who_wins(&tuned).map(|it| format!("With tuning, {it}")));
    on_tuned.extend(gain_of_tuning(&textbook, &tuned));
    on_tuned.extend(tuned.iter().filter_map(|row| row.case.remark.map(String::from)));
    let on_tuned = (!on_tuned.is_empty()).then(|| on_tuned.join(" "));
    [on_textbook, on_tuned, on_limit(rivals)].into_iter().flatten().collect()
}

/// Who leads these rivals of one role, and how far behind each of the others is. The leader comes first.
pub fn who_wins(ranking: &Rows) -> Option<String> {
    let [leader, others @ ..] = &ranking[..] else { return None };
    let (leader, mut is_noisy) = (&leader.case.name, false);
    let [mut level, mut close, mut slower, mut unknown] = [(); 4].map(|()| Vec::new());
    for row in others {
        let (name, ratio) = (row.case.name.clone(), row.ratio?);
        let is_first = row.rank?.place == 1;
        match (ratio.value < LAYOUT_GAP, ratio.is_sure()) {
            (true, false) if is_first => {
                is_noisy |= ratio.verdict() == Verdict::Unclear;
                level.push(name);
            }
            (true, _) => close.push(name),
            (false, true) => slower.push(format!("{name} is {}", ratio.in_words())),
            (false, false) => unknown.push(name),
        }
    }

    let hedge = if is_noisy { ", as far as this run can tell" } else { "" };
    let mut clauses = vec![match level.len() {
        _ if others.is_empty() => return None,
        0 if unknown.is_empty() => format!("{leader} is fastest"),
        0 => format!("{leader} had the shortest time"),
        2.. if level.len() == others.len() => format!("all are level{hedge}"),
        _ => format!("{} level{hedge}", subject([vec![leader.clone()], level].concat())),
    }];
    if !close.is_empty() {
        clauses
            .push(format!("{} under 15% slower, which another build may reverse", subject(close)));
    }
    if !slower.is_empty() {
        clauses.push(listed(slower));
    }
    if !unknown.is_empty() {
        clauses.push(format!("this run cannot tell whether {} slower", subject(unknown)));
    }
    Some(clauses.join("; ") + ".")
}

fn gain_of_tuning(textbook: &Rows, tuned: &Rows) -> Option<String> {
    let ratio = tuned.first()?.textbook_ratio.filter(|ratio| ratio.is_sure())?;
    Some(format!(
        "The best tuned form is {} than {}.",
        ratio.in_words(),
        textbook.first()?.case.name
    ))
}

/// Names the solvers that are level with the limit, whose times say little about them.
pub fn on_limit(rivals: &Rows) -> Option<String> {
    let limit = rivals.limit()?;
    let solvers = rivals.only(|case| case.role.is_ranked());
    let level = solvers.iter().filter(|row| row.cost() < WIDEST_TIE * limit.cost());
    let level = Vec::from_iter(level.map(|row| row.case.name.clone()));
    (!level.is_empty()).then(|| {
        format!(
            "This job cannot show the speed of {}: the row \"{}\" runs no solver, and takes about as long.",
            listed(level),
            limit.case.name
        )
    })
}

/// How the reader's entrants compare with each other, and then with the rest.
pub fn on_own_code(rivals: &Rows) -> Vec<String> {
    let own = rivals.only(|case| case.is_own);
    let (mut pairs, mut with_the_rest) = (Vec::new(), Vec::new());
    for Measurement { case, references, .. } in own.iter() {
        let (versions, rest): (Vec<_>, Vec<_>) =
            references.iter().cloned().partition(|(rival, _)| own.named(rival).is_some());
        let pair = |(rival, ratio): &(String, Estimate)| {
            format!("{} takes {ratio} the time of {rival}: {}.", case.name, ratio.in_words())
        };
        pairs.extend(versions.iter().map(pair).filter(|_| own.len() <= MOST_VERSIONS));
        with_the_rest.extend(on_references(&case.name, &rest));
    }
    [pairs, with_the_rest].concat()
}

/// How an entrant compares with each of these rivals.
pub fn on_references(name: &str, references: &[(String, Estimate)]) -> Option<String> {
    let (mut known, mut unknown) = (Vec::new(), Vec::new());
    for (rival, ratio) in references {
        match ratio.verdict() {
            Verdict::Faster | Verdict::Slower => {
                known.push(format!("{} than {rival}", ratio.in_words()))
            }
            Verdict::Tie => known.push(format!("level with {rival}")),
            Verdict::Unclear => unknown.push(rival.as_str()),
        }
    }
    let mut sentences = Vec::new();
    if !known.is_empty() {
        sentences.push(format!("{name} is {}.", listed(known)));
    }
    if !unknown.is_empty() {
        let rivals = unknown.join(" or ");
        sentences.push(format!(
            "This run cannot tell whether {name} is faster or slower than {rivals}."
        ));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// What the times are, and the evidence that they can be trusted. A run that warns has no such evidence.
pub fn method(results: &Results) -> String {
    let mut text = results.method.clone();
    if results.noise.warning().is_some() {
        return text;
    }
    if let Some(share) = results.noise.calm_share {
        text += &format!(" The core was undisturbed in {:.0}% of the samples.", share * 100.0);
    }
    if let Some((_, ratio)) = &results.noise.control {
        text += &format!(" As a control, one case also raced against itself: {ratio}.");
    }
    text
}

/// "a is", or "a and b are".
fn subject(names: Vec<String>) -> String {
    let verb = if names.len() == 1 { "is" } else { "are" };
    format!("{} {verb}", listed(names))
}
