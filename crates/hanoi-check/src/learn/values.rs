//! What the words beside a value say that it is: the disk, an amount, or perhaps a peg.

use crate::notation::names::Names;
use crate::text::tokens::{Kind, Token};
use crate::text::words::Meaning::{
    self, Count, Counter, Disk, Disks, Measure, Ordinal, Other, Via,
};

/// The pegs are looked for among this many values.
const MAX_VALUES: usize = 12;
/// A line that names more pegs has several moves, and not one move and a state.
const MAX_NAMES: usize = 8;

/// The place of the number that a word calls the disk.
pub(super) fn labelled_disk(span: &[Token]) -> Option<usize> {
    let mut numbers = (0..span.len()).filter(|&at| span[at].kind == Kind::Number);
    let before_its_word = numbers.clone().find(|&at| precedes_disk_word(span, at));
    before_its_word.or_else(|| numbers.find(|&at| follows_disk_word(span, at)))
}

/// `3rd disk`, `3번 원판`, `3番の円盤` or `第3个盘`
fn precedes_disk_word(span: &[Token], at: usize) -> bool {
    let next = span[at + 1..].iter().filter(|token| token.text != "の").take(2);
    match Vec::from_iter(next.map(|token| token.meaning))[..] {
        [Counter, Disk] => true,
        [Disks, Disk] => at > 0 && span[at - 1].meaning == Ordinal,
        // In `1st disk 2`, the ordinal is the step.
        [Disk, ..] => span[at].text.ends_with(char::is_alphabetic) && !is_number(span, at + 2),
        _ => false,
    }
}

/// `disk 3` or `"disk": 3`; but not `원판 1개`, which is "one disk", or `원판 1에서`, which is "from peg 1".
fn follows_disk_word(span: &[Token], at: usize) -> bool {
    // In `Move disk: 1 -> 3`, `Move a disk 1 3` and `2. disk 1 3`, the last two numbers are the pegs.
    let values = span.iter().filter(|it| it.is_value() && it.direction().is_none()).count();
    let numbers = span.iter().filter(|token| token.kind == Kind::Number).count();
    let is_needed_as_a_peg = match &span[..at] {
        [.., last] if last.kind == Kind::Colon => values < 3,
        [.., _, stop, _] if stop.text == "." => values == 3 && numbers == 3,
        [.., article, _] => article.text == "a" && values < 3,
        _ => false,
    };
    let next = span.get(at + 1).filter(|next| next.is_direction()).and_then(Token::direction);
    let is_peg = is_needed_as_a_peg || next.is_some_and(|word| word.follows_its_peg);
    label_of(span, at) == Disk && meaning_at(span, at + 1) != Disks && !is_peg
}

/// The places of the values that may be the move's two pegs.
pub(super) fn possible_pegs(span: &[Token], disk: Option<usize>, names: &Names) -> Vec<usize> {
    let is_named = |at: usize| {
        if names.are_digits() {
            is_number(span, at)
        } else {
            span[at].is_value() && names.is_peg(span[at].text)
        }
    };
    let is_free = |at| Some(at) != disk && !is_set_aside(span, at);
    let mut places = Vec::from_iter((0..span.len()).filter(|&at| is_named(at) && is_free(at)));

    // Beside the pegs `A` and `C`, an `a` is a word. So is the one in `para a haste b`.
    let is_small_letter = |at: usize| span[at].text.parse().is_ok_and(char::is_lowercase);
    let is_article = |at: usize| {
        let has_noun = span.get(at + 1).is_some_and(|it| it.is_word() && it.meaning == Other);
        span[at].text == "a" && at > 0 && span[at - 1].direction().is_some() && has_noun
    };
    for is_word in [&is_small_letter as &dyn Fn(usize) -> bool, &is_article] {
        if places.iter().filter(|&&at| !is_word(at)).count() >= 2 {
            places.retain(|&at| !is_word(at));
        }
    }
    if !names.are_digits() && places.len() > MAX_NAMES {
        return Vec::new();
    }
    places.truncate(MAX_VALUES);
    places
}

/// Whether a value is neither of the move's pegs, nor its disk: `via B`, `depth=2`, `3回目`, `a disk` or `1 disk`.
pub(super) fn is_set_aside(span: &[Token], at: usize) -> bool {
    let is_one = matches!(span[at].text, "a" | "1");
    // In `Step 1 disk 2`, the word belongs to the number after it.
    let has_unit = matches!(meaning_at(span, at + 1), Disk | Disks) && !is_number(span, at + 2);
    let is_peg = at > 0 && span[at - 1].direction().is_some();
    let is_step =
        span.get(at + 1).is_some_and(|it| it.meaning == Count && it.start == span[at].end);
    match label_of(span, at) {
        _ if is_step => is_number(span, at),
        Via => true,
        Measure => is_number(span, at),
        _ => is_one && has_unit && !is_peg,
    }
}

/// The meaning of the word straight before a value, but for `#`, `=`, `number` and the like.
fn label_of(span: &[Token], at: usize) -> Meaning {
    let is_link = |token: &&Token| {
        let is_sign = matches!(token.text, "#" | "№" | "n" | "°" | "\"" | "'" | "(" | "[");
        is_sign || token.kind == Kind::Colon || token.meaning == Ordinal
    };
    span[..at].iter().rfind(|token| !is_link(token)).map_or(Other, |word| word.meaning)
}

fn is_number(span: &[Token], at: usize) -> bool {
    span.get(at).is_some_and(|token| token.kind == Kind::Number)
}

fn meaning_at(span: &[Token], at: usize) -> Meaning {
    span.get(at).map_or(Other, |token| token.meaning)
}
