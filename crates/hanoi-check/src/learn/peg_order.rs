//! Which name may stand for which peg.
//!
//! The names settle it wherever they can: `A B C`, `L M R` and `source aux target` each have one
//! order. Then a tower that ends on the middle peg is a mistake. Names such as `oak elm ash` have no
//! order, so any of them may be the start, and any other the target.

use hanoi_core::{Labels, Puzzle};

use super::opening::Opening;
use crate::notation::names::Names;
use crate::text::tokens::line_from;
use crate::text::words::Meaning;

/// The names are counted in this many moves, and must first appear in this many.
const MOVES_COUNTED: usize = 500;
const MOVES_THAT_NAME_ALL: usize = 30;

/// Names whose order everyone knows. The initials stand for left, source, auxiliary, and so on.
const SEQUENCES: &[&str] = &[
    "first second third fourth fifth",
    "one two three four five",
    "I II III IV V VI VII VIII IX",
    "alpha beta gamma delta",
    "가 나 다 라 마",
    "ㄱ ㄴ ㄷ ㄹ ㅁ",
    "첫 두 세 네",
    "첫째 둘째 셋째 넷째",
    "하나 둘 셋 넷",
    "甲 乙 丙 丁",
    "一 二 三 四",
    "左 中 右",
    "L M R",
    "L C R",
    "S A D",
    "S A T",
    "S H D",
    "S H T",
    "S I D",
    "S M D",
    "S M E",
    "S T D",
];

/// The names from left to right. A peg that no move mentions has an empty name.
type Order<'a> = Vec<&'a str>;

/// Every order that the names themselves leave open, the likeliest first. There is always one.
pub(super) fn possible_orders(pairs: &[[&str; 2]], opening: &Opening) -> Vec<Names> {
    let mentions = pairs[..pairs.len().min(MOVES_COUNTED)].as_flattened();
    let pegs = opening.puzzle.pegs();
    let [from_one, from_zero, letters] =
        [Labels::FromOne, Labels::FromZero, Labels::Letters].map(|it| Names::Usual(it, pegs));
    let explained_by = |names: &Names| mentions.iter().filter(|name| names.is_peg(name)).count();

    let digits = mentions.iter().filter(|name| from_one.label(name).is_some()).count();
    if 2 * digits >= mentions.len() {
        return match opening.labels {
            Some(Labels::FromZero) => vec![from_zero],
            None if explained_by(&from_zero) > explained_by(&from_one) => vec![from_zero],
            None if explained_by(&from_zero) == explained_by(&from_one) => {
                vec![from_one, from_zero]
            }
            _ => vec![from_one],
        };
    }

    let names = commonest_names(mentions, pegs.len());
    if explained_by(&letters) >= explained_by(&own(&names)) {
        return vec![letters];
    }
    let mut orders = well_known_orders(&names, opening.puzzle);
    if orders.is_empty() {
        orders = every_start_and_target(&names, opening.puzzle);
        if orders.iter().any(|order| fits_the_meanings(order)) {
            orders.retain(|order| fits_the_meanings(order));
        }
    }
    orders.iter().map(|order| own(order)).collect()
}

fn own(names: &[&str]) -> Names {
    Names::Own(names.iter().map(|name| name.to_string()).collect())
}

/// No more than one name for each peg. Any others are slips.
fn commonest_names<'a>(mentions: &[&'a str], pegs: usize) -> Vec<&'a str> {
    let mut names: Vec<&str> = Vec::new();
    for name in mentions.iter().take(2 * MOVES_THAT_NAME_ALL) {
        if !names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            names.push(name);
        }
    }
    if names.len() > pegs {
        names.sort_by_cached_key(|name| mentions.iter().filter(|&other| other != name).count());
        names.truncate(pegs);
    }
    names
}

fn well_known_orders<'a>(names: &[&'a str], puzzle: Puzzle) -> Vec<Order<'a>> {
    let pegs = puzzle.pegs().len();
    let mut orders = Vec::from_iter(SEQUENCES.iter().filter_map(|it| in_sequence(names, it, pegs)));
    if names.len() == pegs {
        orders.extend(as_consecutive_letters(names));
    }
    // Any list of moves mentions its start, so two names that fit elsewhere fit by chance.
    orders.retain(|order| !order[puzzle.from().index()].is_empty());
    orders.dedup();
    orders
}

/// `None` unless each name has its own word of the sequence, as `the second peg` has.
fn in_sequence<'a>(names: &[&'a str], sequence: &str, pegs: usize) -> Option<Order<'a>> {
    let sequence = Vec::from_iter(sequence.split(' '));
    let sequence = sequence.get(..pegs)?;
    let mut order = vec![""; pegs];
    for name in names {
        let words = line_from(name, 0);
        let is_in_name =
            |item: &&str| words.iter().any(|word| word.text.eq_ignore_ascii_case(item));
        let place =
            sequence.iter().position(is_in_name).filter(|&place| order[place].is_empty())?;
        order[place] = name;
    }
    Some(order)
}

/// `P Q R`, or `① ② ③`.
fn as_consecutive_letters<'a>(names: &[&'a str]) -> Option<Order<'a>> {
    let mut letters = Vec::new();
    for &name in names {
        let letter: char = name.parse().ok()?;
        letters.push((u32::from(letter.to_ascii_lowercase()), name));
    }
    letters.sort_unstable();
    let are_consecutive = letters.array_windows().all(|[(one, _), (next, _)]| one + 1 == *next);
    are_consecutive.then(|| letters.into_iter().map(|(_, name)| name).collect())
}

fn every_start_and_target<'a>(names: &[&'a str], puzzle: Puzzle) -> Vec<Order<'a>> {
    let pegs = puzzle.pegs().len();
    let mut orders = Vec::new();
    for start in 0..pegs {
        for target in 0..pegs - 1 {
            let mut order = names.to_vec();
            order.resize(pegs, "");
            let mut ends =
                [(puzzle.from(), order.remove(start)), (puzzle.to(), order.remove(target))];
            // The left one goes back first, so that it does not shift the other.
            ends.sort();
            for (peg, name) in ends {
                order.insert(peg.index(), name);
            }
            orders.push(order);
        }
    }
    orders
}

/// Whether no name, such as `source` or `to_rod`, says that it belongs elsewhere.
fn fits_the_meanings(order: &[&str]) -> bool {
    order.iter().enumerate().all(|(place, name)| {
        line_from(name, 0).iter().all(|word| match word.meaning {
            Meaning::Peg(said) => said == place,
            Meaning::From => place == 0,
            Meaning::To => place == 2,
            _ => true,
        })
    })
}
