//! Positions from outside: as lists of disks, and as text.

use std::fmt;
use std::str::FromStr;

use crate::{Peg, Position};

/// Why some piles of disks are not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// There are too few or too many piles.
    #[error("a position lists every peg, even an empty one, as in 3,2,1// (found {0})")]
    PegCount(usize),
    /// This text is not the number of a disk.
    #[error("{0:?} is not a disk: disks are numbered 1 to 10000")]
    NotADisk(String),
    /// This disk is listed more than once.
    #[error("disk {0} appears twice")]
    Repeated(u16),
    /// This disk is absent, though a larger one is there.
    #[error("disk {0} is missing")]
    Missing(u16),
    /// A disk lies on a smaller one.
    #[error("disk {disk} lies on the smaller disk {onto}: list each peg from the bottom up")]
    OnSmaller {
        /// The upper disk.
        disk: u16,
        /// The one below it.
        onto: u16,
    },
}

impl Position {
    /// The position with these disks on each of 3 to 9 pegs, listed from the bottom up.
    pub fn from_piles(piles: Vec<Vec<u16>>) -> Result<Self, PositionError> {
        if !(3..=Peg::ALL.len()).contains(&piles.len()) {
            return Err(PositionError::PegCount(piles.len()));
        }
        let mut disks = piles.concat();
        disks.sort_unstable();
        for (expected, disk) in (1..).zip(disks) {
            match disk {
                _ if disk == 0 || disk > Self::MAX_DISKS => {
                    return Err(PositionError::NotADisk(disk.to_string()));
                }
                _ if disk < expected => return Err(PositionError::Repeated(disk)),
                _ if disk > expected => return Err(PositionError::Missing(expected)),
                _ => {}
            }
        }
        match piles
            .iter()
            .flat_map(|pile| pile.array_windows())
            .find(|[below, above]| below < above)
        {
            None => Ok(Self { piles }),
            Some(&[onto, disk]) => Err(PositionError::OnSmaller { disk, onto }),
        }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let listed =
            |pile: &Vec<u16>| pile.iter().map(u16::to_string).collect::<Vec<_>>().join(",");
        f.pad(&self.piles.iter().map(listed).collect::<Vec<_>>().join("/"))
    }
}

/// Reads `3/2,1/`. Spaces may stand beside the commas, or in place of them.
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        let disk = |word: &str| word.parse().map_err(|_| PositionError::NotADisk(word.into()));
        let pile = |text: &str| text.split(',').flat_map(str::split_whitespace).map(disk).collect();
        Self::from_piles(text.split('/').map(pile).collect::<Result<_, _>>()?)
    }
}
