//! Whether the reader's machine gives the ratios of the published runs.

use hanoi_measure::page::units::{figure, listed};
use hanoi_measure::statistics::LAYOUT_GAP;
use hanoi_measure::{Results, Role, Rows};

/// `None` unless the published runs have raced two of these solvers at the same job.
pub(super) fn of(ours: &Rows, published: &[Results]) -> Option<String> {
    let job = ours.first()?.case.comparison();
    let theirs =
        Vec::from_iter(published.iter().map(|run| run.all().only(|it| it.comparison() == job)));

    let (mut differences, mut has_compared, mut is_noisy) = (Vec::new(), false, false);
    for form in [Role::Ranked, Role::Tuned].map(|role| ours.in_role(role)) {
        for row in form.iter().skip(1) {
            let (name, leader, ratio) = (&row.case.name, &form[0].case.name, row.ratio?);
            let Some((least, most)) = range_of_ratios(&theirs, name, leader) else { continue };
            has_compared = true;
            if (least / LAYOUT_GAP..=most * LAYOUT_GAP).contains(&ratio.value) {
                continue;
            }
            if ratio.low > most || ratio.high < least {
                let [here, least, most] = [ratio.value, least, most].map(figure);
                differences.push(format!(
                    "{name} takes {here} times as long as {leader} (there, {least} to {most})"
                ));
            } else {
                is_noisy = true;
            }
        }
    }

    let processors = listed(published.iter().map(|run| run.machine.processor()));
    let runs = format!("the published runs ({processors})");
    has_compared.then(|| {
        if !differences.is_empty() {
            format!("Your machine differs from {runs}: here {}.", listed(differences))
        } else if is_noisy {
            format!("This run cannot tell whether your machine agrees with {runs}.")
        } else {
            format!("Your machine agrees with {runs} to within 15%.")
        }
    })
}

/// The least and the greatest time of one solver over that of its rival.
fn range_of_ratios(races: &[Rows], name: &str, rival: &str) -> Option<(f64, f64)> {
    let ratios =
        races.iter().filter_map(|it| Some(it.named(name)?.cost() / it.named(rival)?.cost()));
    Some((ratios.clone().reduce(f64::min)?, ratios.reduce(f64::max)?))
}
