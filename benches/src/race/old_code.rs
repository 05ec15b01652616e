//! Finding each case in the code that a baseline has saved for it.

use std::collections::HashMap;
use std::path::PathBuf;

use anyhow::Result;

use super::worker::Worker;
use crate::baseline::code::SavedCode;
use crate::benchmark::Benchmark;
use crate::stored::RENAMED_CASES;

/// A case, as its saved executable knows it.
pub(super) struct OldCase {
    pub(super) executable: PathBuf,
    pub(super) id: String,
}

/// A worker for each saved executable, which starts when it is first needed.
#[derive(Default)]
pub(super) struct OldWorkers(HashMap<PathBuf, Worker>);

impl OldWorkers {
    pub(super) fn of(&mut self, case: &OldCase) -> Result<&mut Worker> {
        if !self.0.contains_key(&case.executable) {
            self.0.insert(case.executable.clone(), Worker::of(&case.executable)?);
        }
        Ok(self.0.get_mut(&case.executable).expect("it was just started"))
    }
}

/// For each benchmark, its old case, if that gives the right answer.
pub(super) fn find(benchmarks: &[&Benchmark], code: &SavedCode) -> Result<Vec<Option<OldCase>>> {
    let (mut workers, mut found) = (OldWorkers::default(), Vec::new());
    for Benchmark { case, .. } in benchmarks {
        let former_name = RENAMED_CASES.iter().find(|(_, name)| *name == case.name);
        let former_id = former_name.map(|(former, name)| case.id().replace(name, former));
        let mut old_case = None;
        for id in [case.id()].into_iter().chain(former_id) {
            let Some(executable) = code.executable_for(&case.id()) else { break };
            let candidate = OldCase { executable, id };
            if workers.of(&candidate)?.check(&candidate.id).is_ok() {
                old_case = Some(candidate);
                break;
            }
            // The case may have taken its worker down with it.
            workers = OldWorkers::default();
        }
        found.push(old_case);
    }
    Ok(found)
}
