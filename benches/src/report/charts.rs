//! The charts of a run.

use hanoi_measure::page::{Axis, Block, Chart};
use hanoi_measure::report::charts::{self, title};
use hanoi_measure::{Results, Role, Rows};

use super::captions;

pub(super) const FOLDER: &str = "charts";

/// Each chart among the blocks, under its path.
pub(super) fn files(blocks: &[Block]) -> impl Iterator<Item = (String, String)> {
    blocks.iter().filter_map(|block| match block {
        Block::Chart(chart) => {
            Some((format!("{FOLDER}/{}", chart.file_name()), chart.svg().into()))
        }
        _ => None,
    })
}

/// One comparison of the solvers.
pub(super) fn solvers(rivals: &Rows, results: &Results) -> Option<Block> {
    bars(rivals, results, &[(Role::Ranked, "As a textbook writes them"), (Role::Tuned, "Tuned")])
}

pub(super) fn ways_of_printing(results: &Results) -> Option<Block> {
    let ways = results.all().only(|case| case.suite == "ladder").largest();
    bars(&ways, results, &[(Role::Ranked, "How it prints")])
}

fn bars(rivals: &Rows, results: &Results, groups: &[(Role, &str)]) -> Option<Block> {
    let case = &rivals.first()?.case;
    let subject = format!("{}, on {}", captions::of_comparison(case), results.machine.processor());
    Some(Block::Chart(charts::bars(&case.suite, &title(&subject, results), rivals, groups)))
}

/// The solvers at every size of one job, beside its limit.
pub(super) fn growth(job: &Rows, results: &Results) -> Option<Block> {
    let limit = job.largest().limit().map(|row| &row.case.name);
    let drawn = job.only(|case| case.role.is_ranked() || Some(&case.name) == limit);
    let subject = captions::of_scenario(&job.first()?.case);
    charts::growth("throughput", &title(&subject, results), &drawn).map(Block::Chart)
}

/// The table of stages has two sizes, and this shows how the libraries trade places between them.
pub(super) fn counts(whole: &Rows, results: &Results) -> Option<Block> {
    let disks = Axis::logarithmic("disks, n (log scale)", |n| match n {
        1e6.. => format!("{}M", n / 1e6),
        1e3.. => format!("{}k", n / 1e3),
        _ => n.to_string(),
    });
    let panel = (disks, charts::time_axis(), charts::lines(whole, |row| Some(row.nanoseconds)));
    let subject = captions::of_scenario(&whole.first()?.case);
    let chart = Chart::of_lines("count-whole", &title(&subject, results), &[panel]);
    chart.filter(|_| whole.sizes().len() > 1).map(Block::Chart)
}
