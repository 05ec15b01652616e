//! A judgement, for programs.

use std::path::Path;

use hanoi_judge::Verdict;
use serde_json::json;

use super::{Attempt, verdict_of};
use crate::programs::NOT_JUDGED;

pub(super) fn line(attempt: Result<&Attempt, &anyhow::Error>, file: Option<&Path>) -> String {
    let (judgement, message) = match attempt {
        Ok(Ok(judged)) => (Some(&judged.judgement), None),
        Ok(Err(error)) => (None, Some(error.message.clone())),
        Err(error) => (None, Some(format!("{error:#}"))),
    };
    let findings = judgement.iter().flat_map(|it| &it.findings);
    let mut fields = json!({
        "verdict": attempt.map_or(NOT_JUDGED, |it| verdict_of(it).id()),
        "input": judgement.filter(|it| it.verdict != Verdict::Accepted).map(|it| &it.run.input),
        "causes": Vec::from_iter(findings.map(|finding| finding.cause.id())),
        "passed": judgement.map_or(0, |it| it.passed),
        "seconds": judgement.map_or(0.0, |it| it.run.time.as_secs_f64()),
        "peak_bytes": judgement.and_then(|it| it.run.peak_bytes),
        "processor_seconds": judgement.and_then(|it| it.run.processor_time).map(|it| it.as_secs_f64()),
    });
    if let Some(message) = message {
        fields["message"] = json!(message);
    }
    if let Some(file) = file {
        fields["file"] = json!(file.to_string_lossy());
    }
    format!("{fields}\n")
}
