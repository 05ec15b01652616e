//! The page on big numbers: the pick, num-bigint against ibig, and then each stage.

use hanoi_measure::page::units::{listed, size, time};
use hanoi_measure::page::{Axis, Block, Chart, Column};
use hanoi_measure::report::charts;
use hanoi_measure::{Estimate, Measurement, Results, Role, Rows, Verdict};

use super::{captions, tables};

/// The others are under MIT or Apache-2.0.
const UNDER_LGPL: [&str; 2] = ["malachite", "GMP"];
/// No problem that `hanoi judge` knows has more disks than this.
const JUDGES: u32 = 10_000;

pub(super) fn page(results: &Results) -> Vec<Block> {
    let (counts, whole) = (results.all().only(|case| case.suite == "count"), whole_job(results));
    let picks = [verdict(results), for_judges(&whole)];
    let mut blocks = vec![Block::Points(picks.into_iter().flatten().collect())];
    blocks.extend((!whole.is_empty()).then(|| tables::times_by_size(&whole)));
    blocks.extend(tables::peak_memory(&whole));
    blocks.push(ibig_against_num_bigint(&counts));
    blocks.extend(counts.grouped(|case| &case.scenario).iter().filter_map(chart).map(Block::Chart));

    let version =
        |rows: &Rows| Some(format!("{} {}", rows[0].case.name, rows[0].library_version.as_ref()?));
    let versions = listed(counts.curves().iter().filter_map(version));
    blocks.extend(
        (!versions.is_empty())
            .then(|| Block::Paragraph(format!("The versions measured are {versions}."))),
    );
    blocks
}

/// Which library to pick at the largest size, and how num-bigint and ibig compare there.
pub(super) fn verdict(results: &Results) -> Option<String> {
    let rivals = whole_job(results).largest();
    let permissive =
        rivals.in_role(Role::Ranked).only(|case| !UNDER_LGPL.contains(&case.name.as_str()));
    let [best, _, ..] = permissive[..] else { return None };
    let place = best.rank?.place;
    let equals = permissive.iter().filter(|row| row.rank.is_some_and(|rank| rank.place == place));
    let choices = Vec::from_iter(equals.map(|row| row.case.name.as_str())).join(" or ");

    let mut text = format!(
        "For the count, 2^n - 1, u128 is enough up to 128 disks. At {} disks, pick {choices}.",
        size(best.case.n)
    );
    let compared = permissive
        .iter()
        .filter_map(|row| Some(in_words(&row.case.name, against_num_bigint(row)?)));
    text += &format!(" Against num-bigint, {}.", listed(compared));

    let beats_best = |row: &&&Measurement| {
        row.ratio.zip(best.ratio).is_some_and(|(its, own)| its.high < own.low)
    };
    let under_lgpl = rivals.only(|case| UNDER_LGPL.contains(&case.name.as_str()));
    let faster = listed(under_lgpl.iter().filter(beats_best).map(|row| row.case.name.clone()));
    if !faster.is_empty() {
        text += &format!(
            " Faster still, but under the LGPL, which puts conditions on programs that you ship: {faster}."
        );
    }
    Some(text)
}

fn in_words(name: &str, ratio: Estimate) -> String {
    match ratio.verdict() {
        Verdict::Tie => format!("{name} ties"),
        Verdict::Unclear => format!("{name} may be as fast"),
        Verdict::Faster | Verdict::Slower => format!("{name} is {}", ratio.in_words()),
    }
}

fn for_judges(whole: &Rows) -> Option<String> {
    let rivals = whole.only(|case| case.n == JUDGES);
    let slowest =
        rivals.in_role(Role::Ranked).iter().map(|row| row.nanoseconds).reduce(f64::max)?;
    Some(format!(
        "At a judge's sizes, use whichever you have. For {} disks the slowest library takes {}. \
         Where no crates are allowed, a plain array of digits takes {}.",
        size(JUDGES),
        time(slowest),
        time(rivals.named("digits")?.nanoseconds),
    ))
}

fn whole_job(results: &Results) -> Rows<'_> {
    results.all().only(|case| case.suite == "count" && case.scenario == "whole")
}

fn against_num_bigint(row: &Measurement) -> Option<Estimate> {
    row.yardstick.as_ref().map(|&(_, ratio)| ratio)
}

fn ibig_against_num_bigint(counts: &Rows) -> Block {
    let stages = counts.only(|case| case.name == "ibig").grouped(|case| &case.scenario);
    let faster = |ibig: Estimate| match ibig.verdict() {
        Verdict::Faster => format!("ibig, {:.2}x", 1.0 / ibig.value),
        Verdict::Slower => format!("num-bigint, {:.2}x", ibig.value),
        Verdict::Tie | Verdict::Unclear => ibig.in_words(),
    };
    let at_size = |n: u32| {
        Column::of_words(&format!("n = {}", size(n)), &stages, |curve| {
            against_num_bigint(curve.at_size(n)?).map(faster)
        })
    };
    let names = Column::of_words("stage", &stages, |curve| Some(curve[0].case.scenario.clone()));
    let caption = "num-bigint against ibig: which is faster, and by what factor";
    Block::table(caption, [names, at_size(100), at_size(JUDGES), at_size(1_000_000)])
}

/// Each library's time against n.
fn chart(stage: &Rows) -> Option<Chart> {
    let libraries = stage.only(|case| case.role != Role::Specialised);
    let disks = Axis::logarithmic("disks, n (log scale)", |n| match n {
        1e6.. => format!("{}M", n / 1e6),
        1e3.. => format!("{}k", n / 1e3),
        _ => n.to_string(),
    });
    let panel =
        (disks, charts::time_axis(), charts::lines(&libraries, |row| Some(row.nanoseconds)));
    let case = &stage[0].case;
    let chart = Chart::of_lines(
        &format!("count-{}", case.scenario),
        &captions::of_scenario(case),
        &[panel],
    );
    chart.filter(|_| libraries.sizes().len() > 1)
}
