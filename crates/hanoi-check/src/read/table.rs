//! Rows under a header that names their columns.

use super::row::Row;
use super::tokens::{Item, Token};
use super::words::Meaning;

pub(super) struct Table {
    /// Without one, each word or number is a cell.
    delimiter: Option<u8>,
    last_column: usize,
    from: usize,
    to: usize,
    disk: Option<usize>,
}

/// Each item, with the column that it stands in.
fn cells<'a>(
    items: &'a [Item],
    delimiter: Option<u8>,
    window: &'a [u8],
) -> impl Iterator<Item = (usize, Item)> + Clone + 'a {
    let gaps = items.array_windows().map(move |[left, right]| match delimiter {
        Some(delimiter) => window[left.end as usize..right.start as usize]
            .iter()
            .filter(|&&byte| byte == delimiter)
            .count(),
        None => 1,
    });
    let columns = [0].into_iter().chain(gaps).scan(0, |column, gap| {
        *column += gap;
        Some(*column)
    });
    columns.zip(items.iter().copied())
}

impl Table {
    pub(super) fn of_header(items: &[Item], window: &[u8]) -> Option<Self> {
        let text = &window[items.first()?.start as usize..items.last()?.end as usize];
        let delimiter = b";\t|,".iter().copied().find(|delimiter| text.contains(delimiter));
        if !items.iter().all(|item| item.token.is_word())
            || (delimiter.is_none() && items.len() > 4)
        {
            return None;
        }
        let cells = cells(items, delimiter, window);
        let column = |meaning| {
            cells
                .clone()
                .find(|(_, item)| item.token == Token::Word(meaning))
                .map(|(column, _)| column)
        };
        let from = column(Meaning::From).or(column(Meaning::Peg(0)))?;
        let to = column(Meaning::To).or(column(Meaning::Peg(2))).filter(|&to| to != from)?;
        Some(Self {
            delimiter,
            last_column: cells.clone().last()?.0,
            from,
            to,
            disk: column(Meaning::Disk),
        })
    }

    /// Whether the record has the table's shape, and so must be one of its rows.
    pub(super) fn claims(&self, items: &[Item], window: &[u8]) -> bool {
        let reaches_pegs = self.width(items, window) >= self.from.max(self.to);
        let values = items.iter().filter(|item| item.token.is_value()).count();
        reaches_pegs && values >= 2 && (self.delimiter.is_some() || values == items.len())
    }

    fn width(&self, items: &[Item], window: &[u8]) -> usize {
        cells(items, self.delimiter, window).last().map_or(0, |(column, _)| column)
    }

    pub(super) fn row(&self, items: &[Item], window: &[u8]) -> Option<Row> {
        // A row that is wider than the header begins with an unnamed index.
        let unnamed = self.width(items, window).saturating_sub(self.last_column);
        let field = |wanted: usize| {
            let mut cell = cells(items, self.delimiter, window)
                .filter(|&(column, item)| column == wanted + unnamed && item.token.is_value());
            let (_, item) = cell.next().filter(|_| cell.next().is_none())?;
            // A spreadsheet may show a whole number as `1.0`.
            let whole = item
                .text(window)
                .strip_suffix(b".0")
                .and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
            Some(whole.map_or(item.token, Token::Number))
        };
        let disk = match self.disk.map(field) {
            None => None,
            Some(Some(Token::Number(disk))) => Some(disk),
            Some(_) => return None,
        };
        Some(Row { disk, ..Row::between(field(self.from)?, field(self.to)?)? })
    }
}
