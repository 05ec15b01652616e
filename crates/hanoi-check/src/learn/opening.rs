//! The opening lines, looked at together.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::phrases;
use crate::notation::{names::Names, reading::wording};
use crate::text::remark::Remark;
use crate::text::tokens::{Kind, Token, line_from, tokens_from};
use crate::text::words::Meaning::{Disk, Other, Size};

pub(super) type Line<'a> = Vec<Token<'a>>;

/// The lines that are not empty, with the words that may name pegs marked as names.
pub(super) fn lines(text: &str) -> Vec<Line<'_>> {
    let (mut lines, mut at) = (Vec::new(), 0);
    while let Some(newline) = tokens_from(text, at).find(|token| token.kind == Kind::Newline) {
        lines.push(line_from(text, at));
        at = newline.end;
    }
    lines.push(line_from(text, at));
    lines.retain(|line| !line.is_empty());
    phrases::join(&mut lines, text);

    let mut names = words_that_trade_places(&lines);
    // With one move, or all on one line, nothing trades places. But a name is next to a direction.
    for line in &lines {
        let unquoted =
            Vec::from_iter(line.iter().filter(|it| !matches!(it.text, "\"" | "'" | ":")));
        for [left, right] in unquoted.array_windows() {
            names.extend((left.is_direction() && right.meaning == Other).then_some(right.text));
            names.extend((right.is_direction() && left.meaning == Other).then_some(left.text));
        }
    }
    let words = lines.iter_mut().flatten().filter(|token| token.is_word());
    words.filter(|word| names.contains(word.text)).for_each(|word| word.kind = Kind::Name);
    lines
}

/// A peg is left in one move and reached in another, so its name turns up in two columns.
fn words_that_trade_places<'a>(lines: &[Line<'a>]) -> HashSet<&'a str> {
    let mut columns: HashMap<(usize, usize), HashSet<&str>> = HashMap::new();
    for line in lines {
        let words = line.iter().filter(|token| matches!(token.kind, Kind::Word | Kind::Name));
        let length = words.clone().count();
        for (place, word) in words.enumerate().filter(|_| length < 20) {
            let is_free = !word.is_direction() && !matches!(word.meaning, Disk | Size);
            columns.entry((length, place)).or_default().extend(is_free.then_some(word.text));
        }
    }
    let mut names = HashSet::new();
    for (&(length, place), left) in &columns {
        for right in (place + 1..length).filter_map(|other| columns.get(&(length, other))) {
            names.extend(left.intersection(right).filter(|_| left.len().min(right.len()) > 1));
            // With two disks, the start is never reached and the target never left.
            let is_two_disks = left.len() == 2 && right.len() == 2 && !left.is_disjoint(right);
            names.extend(left.union(right).filter(|_| is_two_disks));
        }
    }
    names
}

/// The wordings that come again and again among the lines of the moves.
pub(super) fn recurring(lines: &[Line], moves: &[usize], names: &Names) -> HashSet<String> {
    let moves = BTreeSet::from_iter(moves.iter().copied());
    let mut places: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, line) in lines.iter().enumerate().filter(|(at, _)| !moves.contains(at)) {
        let wording = wording(line, names);
        if !wording.is_empty() || line.iter().any(Token::is_value) {
            places.entry(wording).or_default().push(at);
        }
    }
    places.retain(|wording, places| {
        let among = places.iter().filter(|&at| moves.first() < Some(at) && Some(at) < moves.last());
        places.len() >= (moves.len() / 4).max(3) && among.count() > usize::from(wording.is_empty())
    });
    places.into_keys().collect()
}

/// Headings name each size once, where a trace of the calls comes back to its smallest.
pub(super) fn traces(lines: &[Line], text: &str, names: &Names) -> HashSet<String> {
    let mut sizes: HashMap<String, Vec<u32>> = HashMap::new();
    for line in lines.iter().filter(|line| line.iter().any(Token::is_word)) {
        sizes.entry(wording(line, names)).or_default().extend(Remark::of(line, text).disks);
    }
    sizes.retain(|_, sizes| {
        sizes.sort_unstable();
        matches!(sizes[..], [smallest, second, .., largest] if smallest == second && second < largest)
    });
    sizes.into_keys().collect()
}
