//! The times that criterion has saved in a baseline.

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;

use anyhow::{Result, ensure};
use serde_json::Value;
use walkdir::WalkDir;

use crate::folders;
use crate::options::{BaselineUse, Mode, OPTIONS};

/// Where one case's times are.
pub(crate) struct SavedTime {
    pub(crate) folder: PathBuf,
    pub(crate) group: String,
}

/// By each case's id.
pub(crate) fn saved_times(baseline: &str) -> HashMap<String, SavedTime> {
    let folders =
        WalkDir::new(folders::criterion()).into_iter().flatten().map(|entry| entry.into_path());
    let saved_time = |folder: PathBuf| {
        let case: Value =
            serde_json::from_slice(&fs::read(folder.join("benchmark.json")).ok()?).ok()?;
        let group = case["group_id"].as_str()?.into();
        Some((case["full_id"].as_str()?.into(), SavedTime { folder, group }))
    };
    folders.filter(|folder| folder.ends_with(baseline)).filter_map(saved_time).collect()
}

/// Fails if the command line names a baseline that must exist, and does not.
pub(crate) fn require_baseline() -> Result<()> {
    let loaded = if let Mode::Load(name) = &OPTIONS.mode { Some(name) } else { None };
    let compared = match &OPTIONS.baseline {
        BaselineUse::Compare { name, may_be_missing: false } => Some(name),
        _ => None,
    };
    for name in loaded.into_iter().chain(compared) {
        ensure!(
            folders::saved_build(name).is_dir() || !saved_times(name).is_empty(),
            "there is no baseline named {name:?}: before you edit, save one with \
             `cargo bench -- --save-baseline NAME`"
        );
    }
    Ok(())
}
