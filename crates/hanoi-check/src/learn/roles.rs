//! What the words beside a value, or the header above it, say that it is: `From`, `To` or `Disk`.

use crate::text::tokens::{Kind, Token};
use crate::text::words::Meaning::{self, Counter, Disk, From, FromAfter, Other, Peg, To, ToAfter};
use crate::text::words::meaning;

pub(super) fn by_words(line: &[Token]) -> Vec<Meaning> {
    // In `1번 원판`, the word for a disk belongs to the number before it.
    let leads_disk =
        |at| line.iter().skip(at + 1).take(2).map(|next| next.meaning).eq([Counter, Disk]);
    let is_disk_led = (0..line.len()).any(leads_disk);
    let role = |(at, value): (usize, &Token)| {
        // What is said of a value stands between it and the next number, or the next of its sort.
        let sort = |token: &Token| (token.kind, token.text.len() == 1);
        let is_gap = |token: &&Token| token.kind != Kind::Number && sort(token) != sort(value);
        let before = line[..at].iter().rev().take_while(is_gap);
        let words = Vec::from_iter(before.clone().filter(|token| !token.is_punctuation()));
        let next = line[at + 1..].iter().take_while(is_gap).find(|token| token.is_direction());
        let rides_arrow = before.take_while(|token| token.text == "-").count() > 1;
        let follows_disk = !is_disk_led && words.first().is_some_and(|word| word.meaning == Disk);
        let is_disk = follows_disk && !words.get(1).is_some_and(|word| word.is_direction());
        let mut directions = words.iter().map(|word| word.meaning);
        match next.map(|next| (next.kind, next.meaning)) {
            Some((Kind::Arrow, _)) if rides_arrow => Disk,
            _ if value.kind == Kind::Number && leads_disk(at) => Disk,
            Some((Kind::Arrow, _) | (_, FromAfter)) if at + 2 < line.len() => From,
            Some((Kind::BackArrow, _) | (_, ToAfter)) => To,
            _ if value.kind == Kind::Number && is_disk => Disk,
            _ => directions.find(|meaning| matches!(meaning, From | To)).unwrap_or(Other),
        }
    };
    line.iter().enumerate().map(role).collect()
}

/// `None` unless the first is a header such as `disk,from,to`, and the second is one of its rows.
pub(super) fn by_header(header: &[Token], row: &[Token], text: &str) -> Option<Vec<Meaning>> {
    let is_foreign = |it: &Token| it.is_symbol() || it.kind == Kind::Arrow || it.meaning == Peg(1);
    (!header.iter().any(is_foreign) && row.iter().any(Token::is_symbol)).then_some(())?;
    let up_to = |token: &Token| text[..token.end].rsplit(['\n', '\r']).next().unwrap_or_default();
    let names = up_to(header.last()?);
    let delimiter = [';', '\t', '|', ','].into_iter().find(|&sign| names.contains(sign));
    let cells = |line| match delimiter {
        Some(delimiter) => Vec::from_iter(str::split(line, delimiter)),
        None => str::split_whitespace(line).collect(),
    };
    let role = |cell: &&str| {
        let mut meanings = cell.split(|sign: char| !sign.is_alphabetic()).map(meaning);
        match meanings.find(|meaning| matches!(meaning, From | To | Disk | Peg(_))) {
            Some(Peg(index)) => [From, Other, To][index],
            found => found.unwrap_or(Other),
        }
    };
    let columns: Vec<_> = cells(names).iter().map(role).collect();
    let places: Vec<_> = row.iter().map(|token| cells(up_to(token)).len() - 1).collect();
    // A row that is wider than the header begins with an unnamed index.
    let unnamed = (places.last()? + 1).saturating_sub(columns.len());
    let is_table = delimiter.is_some() || (columns.len() <= 4 && row.iter().all(Token::is_symbol));
    let has_pegs = columns.contains(&From) && columns.contains(&To);
    let role_at = |place: &usize| place.checked_sub(unnamed).map_or(Other, |place| columns[place]);
    (is_table && has_pegs && places.first() < places.last())
        .then(|| places.iter().map(role_at).collect())
}
