//! From samples to times, ratios and ranks.

mod contention;
mod estimate;
mod quantiles;
mod ranking;
mod rounds;
mod undisturbed;

pub use contention::{Contention, probe};
pub use estimate::{Estimate, Verdict};
pub use quantiles::{Spread, median};
pub use ranking::{Rank, Sharing};
pub use rounds::Rounds;
pub use undisturbed::Undisturbed;
