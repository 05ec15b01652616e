//! The results file: one plain table, with a row for each case. The crate's docs give its columns.

mod migration;
mod reading;
mod sheet;
mod writing;

use crate::Role;
use crate::statistics::Tie;

/// The columns of a figure, and of the two ends of its interval.
type Triple = [&'static str; 3];

const RATIO: Triple = ["ratio", "ratio_low", "ratio_high"];
const REFERENCE: Triple = ["yardstick_ratio", "yardstick_low", "yardstick_high"];
const CHANGE: Triple = ["change_ratio", "change_low", "change_high"];
const CONTROL: Triple = ["twin_ratio", "twin_low", "twin_high"];
const TEXTBOOK: Triple = ["textbook_ratio", "textbook_low", "textbook_high"];
const GAIN: Triple = ["gain", "gain_low", "gain_high"];

const VERSION: u8 = 3;
const TIES: [(Tie, &str); 3] =
    [(Tie::None, "alone"), (Tie::TooClose, "tie"), (Tie::TooNoisy, "too-noisy")];
const ROLES: [(Role, &str); 7] = [
    (Role::Ranked, "ranked"),
    (Role::Tuned, "tuned"),
    (Role::ReusesText, "reuses-text"),
    (Role::Specialised, "specialised"),
    (Role::OtherLanguage, "other-language"),
    (Role::Limit, "limit"),
    (Role::Harness, "harness"),
];
