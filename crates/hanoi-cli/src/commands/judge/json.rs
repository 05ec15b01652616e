//! A judgement, for programs.

use std::path::Path;

use hanoi_judge::{Judgement, Verdict};
use serde_json::{Value, json};

use super::attempt::Attempt;
use crate::programs::NOT_JUDGED;

pub(super) fn line(attempt: Result<&Attempt, &anyhow::Error>, file: Option<&Path>) -> String {
    let mut fields = match attempt {
        Ok(Attempt::Judged(judged)) => of_judgement(&judged.judgement),
        Ok(Attempt::NotBuilt(error)) => without_a_run(Verdict::CompileError.id(), &error.message),
        Err(error) => without_a_run(NOT_JUDGED, &format!("{error:#}")),
    };
    if let Some(file) = file {
        fields["file"] = json!(file.to_string_lossy());
    }
    format!("{fields}\n")
}

fn of_judgement(Judgement { verdict, run, findings, passed, .. }: &Judgement) -> Value {
    json!({
        "verdict": verdict.id(),
        "input": (*verdict != Verdict::Accepted).then_some(&run.input),
        "causes": Vec::from_iter(findings.iter().map(|finding| finding.cause.id())),
        "passed": passed,
        "seconds": run.time.as_secs_f64(),
        "peak_bytes": run.peak_bytes,
        "processor_seconds": run.processor_time.map(|time| time.as_secs_f64()),
    })
}

fn without_a_run(verdict: &str, message: &str) -> Value {
    json!({
        "verdict": verdict,
        "input": null,
        "causes": [],
        "passed": 0,
        "seconds": 0.0,
        "peak_bytes": null,
        "processor_seconds": null,
        "message": message,
    })
}
