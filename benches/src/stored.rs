//! Reading the results files that any release of the benchmarks has written.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};
use hanoi_measure::{Case, Results};
use hanoi_workloads::TUNED_GREEDY;

/// Each case's name in older files and baselines, and its name now.
pub(crate) const RENAMED_CASES: [(&str, &str); 3] = [
    ("a flush per line", "println!"),
    ("table of ready lines", "a byte buffer"),
    ("stream", "callback"),
];

/// The run that a results file contains.
pub fn read_run(path: &Path) -> Result<Results> {
    let read = || Results::from_csv(&fs::read(path)?, complete);
    read().with_context(|| format!("cannot read {path:?}"))
}

/// The runs in `docs/runs`, in the order of their files' names.
pub fn published_runs(root: &Path) -> Result<Vec<Results>> {
    let files = fs::read_dir(root.join("docs/runs"))?.map(|entry| Ok(entry?.path()));
    let mut files = files.collect::<Result<Vec<_>>>()?;
    files.retain(|path| path.extension().is_some_and(|ending| ending == "csv"));
    files.sort();
    files.iter().map(|path| read_run(path)).collect()
}

fn complete(case: &mut Case) {
    if let Some((_, name)) = RENAMED_CASES.iter().find(|(former, _)| *former == case.name) {
        case.name = name.to_string();
    }
    // This case was kept from using the pipe as blocks does everywhere else.
    if case.suite == "ladder" && case.name == "blocks" {
        case.name = "blocks, copied".into();
    }
    case.races_other_sizes = matches!(case.suite.as_str(), "ladder" | "plans");
    case.remark = (case.name == "greedy-tuned").then_some(TUNED_GREEDY);
}
