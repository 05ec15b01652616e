//! Which name may stand for which peg.

use hanoi_core::{Labels, Puzzle};

use crate::notation::names::Names;
use crate::text::{tokens::line_from, words::Meaning::Peg};

#[derive(Clone, Copy)]
pub(crate) struct Namer {
    pub(crate) puzzle: Puzzle,
    /// The labels that the user asked for.
    pub(crate) given: Option<Labels>,
}

impl Namer {
    /// Every naming that the names themselves leave open, the likeliest first.
    pub(crate) fn namings(self, pairs: &[[&str; 2]]) -> Vec<Names> {
        let Self { puzzle, given } = self;
        let mentions = &pairs.as_flattened()[..2 * pairs.len().min(500)];
        let usual = |labels| Names::Usual(labels, puzzle.pegs());
        let known = |names: &Names| mentions.iter().filter(|name| names.is_peg(name)).count();
        let digits = mentions.iter().filter(|name| usual(Labels::FromOne).label(name).is_some());
        if 2 * digits.count() >= mentions.len() {
            let [one, zero] = [Labels::FromOne, Labels::FromZero].map(usual);
            return match given {
                Some(Labels::FromZero) => vec![zero],
                None if known(&zero) > known(&one) => vec![zero],
                None if known(&zero) == known(&one) => vec![one, zero],
                _ => vec![one],
            };
        }

        let mut own: Vec<&str> = Vec::new();
        for name in mentions.iter().take(60) {
            own.extend((!own.iter().any(|known| known.eq_ignore_ascii_case(name))).then_some(name));
        }
        if own.len() > puzzle.pegs().len() {
            own.sort_by_cached_key(|&name| mentions.iter().filter(|&&other| other != name).count());
        }
        own.resize(puzzle.pegs().len(), "");
        let mut orders = orders(&own, puzzle);
        if known(&usual(Labels::Letters)) >= known(&Names::Own(orders[0].clone())) {
            return vec![usual(Labels::Letters)];
        }
        let is_misplaced = |at, name: &str| {
            line_from(name, 0).iter().any(|word| matches!(word.meaning, Peg(said) if said != at))
        };
        let agrees = |order: &Vec<String>| !(0..order.len()).any(|at| is_misplaced(at, &order[at]));
        if orders.iter().any(agrees) {
            orders.retain(agrees);
        }
        orders.into_iter().map(Names::Own).collect()
    }
}

/// The names from left to right, for every choice of a start and a target.
fn orders(names: &[&str], puzzle: Puzzle) -> Vec<Vec<String>> {
    let pegs = names.len();
    let choices = (0..pegs).flat_map(|start| (0..pegs - 1).map(move |target| (start, target)));
    let order = |(start, target)| {
        let mut order: Vec<_> = names.iter().map(|name| name.to_string()).collect();
        let mut ends = [(puzzle.from(), order.remove(start)), (puzzle.to(), order.remove(target))];
        ends.sort();
        ends.into_iter().for_each(|(peg, name)| order.insert(peg.index(), name));
        order
    };
    choices.map(order).collect()
}
