//! The few sentences that a run comes down to. Each says only what an interval supports.

use crate::page::units::listed;
use crate::{Estimate, Results, Role, Rows, Statistic, Verdict};

/// Who wins among the textbook forms and the reader's own code, and who wins among the tuned forms.
pub fn on_solvers(rivals: &Rows) -> Vec<String> {
    let [textbook, tuned] = [Role::Ranked, Role::Tuned].map(|role| rivals.in_role(role));
    let opening = if tuned.is_empty() { "In this race," } else { "Without tuning," };
    let mut verdicts =
        Vec::from_iter(who_wins(&textbook).map(|winner| format!("{opening} {winner}")));
    if let Some(winner) = who_wins(&tuned) {
        let remarks = tuned.iter().filter_map(|row| row.case.remark.map(String::from));
        let sentences =
            [format!("With tuning, {winner}")].into_iter().chain(gap_closed(&textbook, &tuned));
        verdicts.push(Vec::from_iter(sentences.chain(remarks)).join(" "));
    }
    if rivals
        .iter()
        .any(|row| row.rank.is_some() && row.ratio.is_some_and(Estimate::may_be_code_layout))
    {
        verdicts.push(
            "A gap under 15% can come from code layout, so another build may reverse it.".into(),
        );
    }
    verdicts
}

/// Who leads these rivals of one role, and how far behind each of the others is. The leader comes first.
pub fn who_wins(ranking: &Rows) -> Option<String> {
    let (mut leaders, mut others) = (Vec::new(), Vec::new());
    for row in ranking.iter().filter(|row| row.rank.is_some()) {
        let name =
            if row.case.role == Role::Tuned { row.case.algorithm() } else { &row.case.label };
        match row.ratio?.verdict() {
            Verdict::Tie if row.rank?.place == 1 => leaders.push(name.to_owned()),
            Verdict::Unclear => others.push(format!("{name} may be as fast")),
            _ => others.push(format!("{name} is {}", row.standing()?)),
        }
    }
    let lead = match &leaders[..] {
        [] => return None,
        [_] if others.is_empty() => return None,
        [leader] => format!("{leader} is fastest"),
        _ => format!("{} tie for fastest", listed(leaders)),
    };
    Some(if others.is_empty() { lead + "." } else { format!("{lead}; {}.", listed(others)) })
}

/// Says so if the last of the tuned forms is surely nearer to its leader than the last textbook form is.
fn gap_closed(textbook: &Rows, tuned: &Rows) -> Option<String> {
    let has_tuned_form = |name: &str| tuned.iter().any(|row| row.case.algorithm() == name);
    let before = textbook.only(|case| has_tuned_form(&case.name)).last()?.ratio?;
    let after = tuned.last()?.ratio?;
    (after.high < before.low).then(|| {
        format!(
            "Tuning closes the gap from {:.1}x to {:.1}x. Any order that is left follows the tuning rules more than the algorithms.",
            before.value, after.value
        )
    })
}

/// What to tell the reader, if the machine spoilt the race.
pub fn warning(results: &Results) -> Option<String> {
    let can_be_disturbed = results.statistic == Statistic::TenthPercentile;
    if let Some(cause) = results.noise.disturbance().filter(|_| can_be_disturbed) {
        return Some(format!(
            "Warning: {cause}, so it can only tell large gaps. For more, run the whole race on a quiet machine."
        ));
    }
    let control = results.noise.failed_control()?;
    Some(format!(
        "Warning: the same code, raced against itself, came out at {control}, so these ratios may be \
         wrong. Close other programs, and run again."
    ))
}

/// What the times are, and how well the run agreed with itself.
pub fn method(results: &Results) -> String {
    let mut text = String::from(match results.statistic {
        Statistic::TenthPercentile => {
            "Each time is the 10th percentile of shuffled rounds, which stands for an undisturbed core. \
             A ratio is a time divided by the fastest; tuned forms are ranked by themselves."
        }
        Statistic::Median => {
            "These results are in format version 2. Its times and ratios are medians over all \
             rounds, whether or not other work disturbed them."
        }
        Statistic::ThirdQuickest => {
            "These results are in format version 1. Each time is the third quickest sample, memory is \
             that of the whole process, and the ratios have no intervals, so nothing is ranked."
        }
    });
    if let Some(share) = results.noise.calm_share {
        text += &format!(" The core was undisturbed in {:.0}% of the samples.", share * 100.0);
    }
    if let Some((_, ratio)) = &results.noise.control {
        text += &format!(" As a control, one case also raced against itself: {ratio}.");
    }
    text
}
