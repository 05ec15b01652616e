//! `HANOI_MAX_SLOWDOWN`: the limit on how much slower than its baseline a case may be.

use hanoi_measure::{Change, Results};

/// Whether no case is surely over the `limit`. Each case that is over it, or could not be checked, is named.
pub(super) fn check(results: &Results, limit: f64) -> bool {
    let (mut within, mut over) = (0, 0);
    for row in &results.rows {
        let id = row.case.id();
        match row.change.and_then(Change::ratio) {
            Some(ratio) if ratio.high <= limit => within += 1,
            Some(ratio) if ratio.low > limit => {
                eprintln!("error: {id} is at {ratio}, which is over the limit");
                over += 1;
            }
            Some(ratio) => {
                eprintln!("not checked: {id} is at {ratio}, which may be over the limit")
            }
            None => eprintln!("not checked: {id} did not race against a baseline"),
        }
    }
    let unchecked = results.rows.len() + results.failures.len() - within - over;
    eprintln!(
        "HANOI_MAX_SLOWDOWN allows {limit:.2}x: {within} within the limit, {over} over it, {unchecked} not checked."
    );
    over == 0
}
