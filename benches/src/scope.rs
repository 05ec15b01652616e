//! Which cases exist in a run: the Cargo features, and `HANOI_SIZES`.

use std::env;

use anyhow::{Context, Result};

/// With one more disk, the race would take a quarter of an hour.
const MAX_DISKS: u16 = 30;

#[derive(Clone, Debug)]
pub(crate) struct Scope {
    pub(crate) full: bool,
    pub(crate) peers: bool,
    sizes: Option<Vec<u16>>,
}

impl Scope {
    pub(crate) fn of_this_run() -> Result<Self> {
        let text = env::var_os("HANOI_SIZES").map(|text| text.to_string_lossy().into_owned());
        let read = |text: String| sizes(&text).with_context(|| format!("HANOI_SIZES is {text:?}"));
        let sizes = text.filter(|text| !text.trim().is_empty()).map(read).transpose()?;
        Ok(Self { full: cfg!(feature = "full"), peers: cfg!(feature = "peers"), sizes })
    }

    pub(crate) fn with_features(&self, full: bool, peers: bool) -> Self {
        Self { full, peers, ..self.clone() }
    }

    /// The numbers of disks that were asked for, or else the `usual` ones.
    pub(crate) fn sizes_or(&self, usual: impl IntoIterator<Item = u16>) -> Vec<u16> {
        self.sizes.clone().unwrap_or_else(|| Vec::from_iter(usual))
    }
}

/// Reads `10,20,26` or `5..25`.
fn sizes(text: &str) -> Result<Vec<u16>> {
    let mut sizes = Vec::new();
    for part in text.split(',') {
        sizes.extend(hanoi_core::number_range(part, 1..=MAX_DISKS)?);
    }
    sizes.sort_unstable();
    sizes.dedup();
    Ok(sizes)
}

#[cfg(test)]
mod tests {
    use super::sizes;

    #[test]
    fn sizes_are_listed_or_span_a_range() {
        assert_eq!(sizes("26, 10,3..5,4").unwrap(), [3, 4, 5, 10, 26]);
        for bad in ["0", "31", "25..5", "5..", "ten", "1,,2"] {
            assert!(sizes(bad).is_err(), "{bad}");
        }
    }
}
