//! What the measurements were made on.

use std::env::consts::{ARCH, OS};
use std::fmt;

use sysinfo::{CpuRefreshKind, RefreshKind, System};

/// What a run was made on. It displays as a sentence.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Machine {
    /// The processor, and its number of cores.
    pub cpu: String,
    /// The operating system.
    pub os: String,
    /// The compiler, and how far it optimised.
    pub compiler: String,
    /// The commit that was measured, where that is known.
    pub commit: Option<String>,
}

impl Machine {
    pub(crate) fn of_this_build() -> Self {
        let system =
            System::new_with_specifics(RefreshKind::nothing().with_cpu(CpuRefreshKind::nothing()));
        let cpus = system.as_ref().map(System::cpus).unwrap_or_default();
        let brand = cpus.first().map_or("unknown", |cpu| cpu.brand().trim());
        Self {
            cpu: format!("{brand}, {} cores, {ARCH}", cpus.len()),
            os: System::long_os_version().unwrap_or(OS.into()),
            compiler: env!("HANOI_COMPILER").into(),
            commit: None,
        }
    }

    /// The processor's short name, such as `Intel Xeon`.
    pub fn processor(&self) -> String {
        let brand = self.cpu.split([',', '@']).next().unwrap_or_default().trim();
        ["(R)", "(TM)", " Processor"].iter().fold(brand.into(), |name, it| name.replace(it, ""))
    }
}

impl fmt::Display for Machine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { cpu, os, compiler, commit } = self;
        let commit = commit.as_ref().map(|commit| format!("; commit {commit}")).unwrap_or_default();
        write!(f, "Measured on {cpu}; {os}; built with {compiler}{commit}.")
    }
}
