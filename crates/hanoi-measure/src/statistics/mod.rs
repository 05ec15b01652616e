//! From samples to times, ratios and ranks.

mod contention;
mod estimate;
mod quantiles;
mod ranking;
mod rounds;
mod undisturbed;

pub use contention::{Contention, probe};
pub(crate) use estimate::WIDEST_TIE;
pub use estimate::{Estimate, LAYOUT_GAP, Verdict};
pub use quantiles::{Spread, median};
pub use ranking::{Rank, Tie};
pub use rounds::Rounds;
pub use undisturbed::Undisturbed;
