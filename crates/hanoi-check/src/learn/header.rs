//! A line such as `step,disk,from,to`, which says what the columns below it contain.

use super::direction::labelled_end;
use crate::notation::pattern::Part;
use crate::text::tokens::{Kind, Token};
use crate::text::words::{End, Meaning, meaning};

const MAX_TOKENS: usize = 100;

pub(crate) struct Header {
    /// `None` if only spaces separate the cells.
    delimiter: Option<char>,
    columns: Vec<Part>,
}

impl Header {
    pub(crate) fn of(line: &[Token], text: &str) -> Option<Self> {
        let is_no_heading = |token: &Token| {
            token.is_symbol() || token.kind == Kind::Arrow || token.meaning == Meaning::Spare
        };
        if line.len() > MAX_TOKENS || line.iter().any(is_no_heading) {
            return None;
        }
        let written = line_up_to(line.last()?, text);
        let delimiter = [';', '\t', '|', ','].into_iter().find(|&sign| written.contains(sign));
        let columns = Vec::from_iter(cells(written, delimiter).into_iter().map(column_named));
        // Where only spaces separate the cells, a sentence must not pass for a header.
        let is_table = delimiter.is_some() || columns.len() <= 4;
        let has_pegs = columns.contains(&Part::From) && columns.contains(&Part::To);
        (is_table && has_pegs).then_some(Self { delimiter, columns })
    }

    /// The column of each token, if the span is a row of this table.
    pub(super) fn columns_of(&self, span: &[Token], text: &str) -> Option<Vec<&Part>> {
        let cell_of = |token| cells(line_up_to(token, text), self.delimiter).len() - 1;
        let places = Vec::from_iter(span.iter().map(cell_of));
        let is_row = self.delimiter.is_some() || span.iter().all(Token::is_value);
        if !is_row || places.first() == places.last() {
            return None;
        }
        // A row that is wider than the header begins with an index that has no heading.
        let unnamed = (places.last()? + 1).saturating_sub(self.columns.len());
        let column =
            |at: &usize| at.checked_sub(unnamed).map_or(&Part::Any, |it| &self.columns[it]);
        Some(places.iter().map(column).collect())
    }
}

/// The text from the start of the token's line to the end of the token.
fn line_up_to<'a>(token: &Token, text: &'a str) -> &'a str {
    text[..token.end].rsplit(['\n', '\r']).next().unwrap_or_default()
}

fn cells(line: &str, delimiter: Option<char>) -> Vec<&str> {
    match delimiter {
        Some(delimiter) => line.split(delimiter).collect(),
        None => line.split_whitespace().collect(),
    }
}

fn column_named(cell: &str) -> Part {
    let part = |end| if end == End::From { Part::From } else { Part::To };
    let mut words = cell.split(|sign: char| !sign.is_alphabetic()).map(meaning);
    let column = words.find_map(|word| match word {
        Meaning::Disk => Some(Part::Disk),
        Meaning::Direction(direction) => Some(part(direction.end)),
        _ => labelled_end(word).map(part),
    });
    column.unwrap_or(Part::Any)
}
