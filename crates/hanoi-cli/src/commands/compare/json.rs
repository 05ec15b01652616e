//! A race's results, for programs.

use hanoi_check::Verdict;
use hanoi_measure::statistics::Tie;
use hanoi_measure::{Measurement, Role, Rows};
use hanoi_workloads::{text_length, tower};
use serde_json::{Value, json};

use super::Findings;
use super::processes::Entry;

pub(super) fn lines(findings: &Findings) -> String {
    findings.sizes.iter().map(|&disks| format!("{}\n", of_one_size(findings, disks))).collect()
}

fn of_one_size(findings: &Findings, disks: u16) -> Value {
    let Findings { results, entries, .. } = findings;
    let rivals = findings.rivals(disks);
    let solvers = rivals.only(|case| !case.is_own);
    let timings =
        |rows: Rows| Vec::from_iter(rows.iter().map(|row| timing(&row.case.name, Some(row))));
    let programs = entries.iter().filter(|entry| entry.disks == disks);
    json!({
        "disks": disks,
        "moves": tower(disks).move_count(),
        "bytes": text_length(disks),
        "rounds": rivals[0].rounds,
        "solvers": timings(solvers.only(|case| case.role != Role::Tuned)),
        "programs": Vec::from_iter(programs.map(|entry| program(entry, &rivals))),
        "tuned": timings(solvers.in_role(Role::Tuned)),
        "calm_share": results.noise.calm_share,
        "warning": results.noise.warning(),
    })
}

fn timing(name: &str, row: Option<&Measurement>) -> Value {
    let (rank, ratio) = (row.and_then(|row| row.rank), row.and_then(|row| row.ratio));
    let median = row.map(|row| row.spread.median / 1e9);
    let per_second = |amount: Option<u64>| Some(amount? as f64 / median?);
    json!({
        "name": name,
        "seconds": median,
        "moves_per_second": row.and_then(|row| per_second(row.case.moves)),
        "bytes_per_second": row.and_then(|row| per_second(row.case.bytes)),
        "ratio": ratio.map(|ratio| ratio.value),
        "reuses_text": row.map(|row| row.case.role == Role::ReusesText),
        "quickest_seconds": row.map(|row| row.spread.quickest / 1e9),
        "rank": rank.map(|rank| rank.place),
        "ratio_low": ratio.map(|ratio| ratio.low),
        "ratio_high": ratio.map(|ratio| ratio.high),
        "too_noisy": rank.map(|rank| rank.tie == Tie::TooNoisy),
        "bytes": row.and_then(|row| row.case.bytes),
        "peak_bytes": row.and_then(|row| row.counts.peak_bytes),
        "undisturbed_seconds": row.map(|row| row.nanoseconds / 1e9),
    })
}

fn program(Entry { name, notes, failure, .. }: &Entry, rivals: &Rows) -> Value {
    let fault = failure.as_ref().map(|failure| &failure.fault);
    let mut fields = timing(name, rivals.named(name));
    fields["verdict"] = json!(fault.map_or(Verdict::Optimal.id(), |fault| fault.verdict));
    fields["first_bad_move"] = json!(fault.and_then(|fault| fault.first_bad_move));
    fields["causes"] = fault.iter().flat_map(|it| &it.causes).map(|cause| cause.id()).collect();
    fields["advice"] = json!(failure.as_ref().map(|failure| &failure.remedy));
    fields["notes"] = json!(notes);
    fields
}
