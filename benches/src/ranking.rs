//! Putting the cases of one comparison in order, without reading meaning into noise.

use crate::{Measurement, Role};

/// Two runs of the same code differ by about this much, however steady each looks.
const NOISE_FLOOR: f64 = 0.03;

pub(crate) struct Standing<'a> {
    pub(crate) row: &'a Measurement,
    /// `1`, or `1=` in a tie; empty for a case that stands apart.
    pub(crate) place: String,
    /// Its time over that of the best ranked case.
    pub(crate) ratio: Option<f64>,
    pub(crate) share_of_limit: Option<f64>,
}

pub(crate) fn rank<'a>(rows: &[&'a Measurement]) -> Vec<Standing<'a>> {
    let mut rows = rows.to_vec();
    rows.sort_by(|a, b| a.role.cmp(&b.role).then(a.cost().total_cmp(&b.cost())));
    let with_role = |role| rows.iter().copied().filter(move |row| row.role == role);
    let ranked: Vec<_> = with_role(Role::Ranked).collect();
    let mut places = places(&ranked).into_iter();

    let standing = |row: &'a Measurement| {
        // The algorithms copy their text, so theirs is the slower, copying limit.
        let limit = match row.role {
            Role::Ranked => with_role(Role::Limit).next_back(),
            Role::ReusesText => with_role(Role::Limit).next(),
            _ => None,
        };
        Standing {
            row,
            place: places.next().unwrap_or_default(),
            ratio: ranked.first().map(|best| row.cost() / best.cost()),
            share_of_limit: limit.map(|limit| limit.cost() / row.cost()),
        }
    };
    rows.iter().copied().map(standing).collect()
}

/// Each case is compared with the leader of its tie, so a tie cannot creep along a chain.
fn places(mut rest: &[&Measurement]) -> Vec<String> {
    let mut places = Vec::new();
    while let [leader, followers @ ..] = rest {
        let tied = followers.iter().take_while(|row| is_tie(leader, row)).count();
        let place = format!("{}{}", places.len() + 1, if tied > 0 { "=" } else { "" });
        places.extend(vec![place; tied + 1]);
        rest = &followers[tied..];
    }
    places
}

fn is_tie(faster: &Measurement, slower: &Measurement) -> bool {
    slower.scaled(slower.low_ns) <= faster.scaled(faster.high_ns)
        || slower.cost() <= faster.cost() * (1.0 + NOISE_FLOOR)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn timed(role: Role, median_ns: f64, spread: f64) -> Measurement {
        let (low_ns, high_ns) = (median_ns - spread, median_ns + spread);
        Measurement { role, median_ns, low_ns, high_ns, ..Measurement::default() }
    }

    #[test]
    fn differences_inside_the_noise_are_ties_and_blocks_stands_apart() {
        let rows = [
            timed(Role::ReusesText, 10.0, 0.0),
            timed(Role::Ranked, 204.0, 0.0),
            timed(Role::Ranked, 100.0, 8.0),
            timed(Role::Ranked, 200.0, 0.0),
            timed(Role::Ranked, 110.0, 3.0),
            timed(Role::Ranked, 114.0, 3.0),
            timed(Role::Limit, 50.0, 0.0),
            timed(Role::Limit, 8.0, 0.0),
        ];
        let standings = rank(&rows.each_ref());
        let places: Vec<_> = standings.iter().map(|standing| standing.place.as_str()).collect();
        assert_eq!(places, ["1=", "1=", "3", "4=", "4=", "", "", ""]);
        assert_eq!((standings[0].ratio, standings[0].share_of_limit), (Some(1.0), Some(0.5)));
        assert_eq!((standings[5].ratio, standings[5].share_of_limit), (Some(0.1), Some(0.8)));
    }
}
