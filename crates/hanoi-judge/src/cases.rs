//! The inputs that a program is tried on.

use crate::Problem;

impl Problem {
    /// Its test inputs, smallest first. They are the same on every run.
    pub fn cases(self) -> Vec<String> {
        (1..=self.max_disks().unwrap_or(0)).map(|disks| format!("{disks}\n")).collect()
    }
}
