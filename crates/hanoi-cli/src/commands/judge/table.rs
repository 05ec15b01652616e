//! The table that sums up several files.

use std::path::Path;
use std::time::Duration;

use hanoi_judge::Verdict;
use hanoi_measure::page::{Block, Column};

use super::text::UNMEASURED;
use super::{Attempt, verdict_of};
use crate::output::shown;
use crate::programs::NOT_JUDGED;
use crate::terminal::{counted, duration};

pub(super) struct Row {
    file: String,
    verdict: Option<Verdict>,
    passed: Option<usize>,
    /// Of the slowest case, if all passed.
    time: Option<Duration>,
    causes: String,
    is_memory_unmeasured: bool,
}

impl Row {
    pub(super) fn new(file: &Path, attempt: Option<&Attempt>) -> Self {
        let judgement = attempt.and_then(|it| it.as_ref().ok()).map(|it| &it.judgement);
        let accepted = judgement.filter(|judgement| judgement.verdict == Verdict::Accepted);
        let findings = judgement.iter().flat_map(|judgement| &judgement.findings);
        Self {
            file: shown(file),
            verdict: attempt.map(verdict_of),
            passed: judgement.map(|judgement| judgement.passed),
            time: accepted.map(|judgement| judgement.run.time),
            causes: Vec::from_iter(findings.map(|finding| finding.cause.id())).join(", "),
            is_memory_unmeasured: accepted.is_some_and(|it| it.run.peak_bytes.is_none()),
        }
    }

    pub(super) fn is_accepted(&self) -> bool {
        self.verdict == Some(Verdict::Accepted)
    }
}

pub(super) fn of(rows: &[Row]) -> String {
    let accepted = rows.iter().filter(|row| row.is_accepted()).count();
    let caveat = if rows.iter().any(|row| row.is_memory_unmeasured) { UNMEASURED } else { "" };
    let caption = format!("{accepted} of {} accepted{caveat}.", counted(rows.len(), "file"));
    let columns = [
        Column::of_words("file", rows, |row| Some(row.file.clone())),
        Column::of_words("verdict", rows, |row| {
            Some(row.verdict.map_or(NOT_JUDGED, Verdict::id).into())
        }),
        Column::of_numbers("passed", rows, |row| Some(row.passed?.to_string())),
        Column::of_numbers("slowest", rows, |row| row.time.map(duration)),
        Column::of_words("likely cause", rows, |row| Some(row.causes.clone())),
    ];
    hanoi_measure::page::text(&[Block::table(&caption, columns)])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_caption_says_if_memory_was_not_measured() {
        let row = Row::new(Path::new("a.c"), None);
        let row = Row { verdict: Some(Verdict::Accepted), is_memory_unmeasured: true, ..row };
        assert!(of(&[row]).contains("1 of 1 file accepted, but memory was not measured"));
    }
}
