//! A table that can be shown in a terminal, in Markdown or in HTML.

use comfy_table::{CellAlignment, presets};
use hanoi_core::escaped;

/// A heading, and the cells under it.
#[derive(Clone, Debug)]
pub struct Column {
    heading: String,
    cells: Vec<String>,
    has_numbers: bool,
    bold_rows: Vec<usize>,
}

impl Column {
    /// A column with a cell for each row, empty where `cell` gives none.
    pub fn of_words<Row>(
        heading: &str,
        rows: &[Row],
        cell: impl Fn(&Row) -> Option<String>,
    ) -> Self {
        let cells = rows.iter().map(|row| cell(row).unwrap_or_default()).collect();
        Self { heading: heading.into(), cells, has_numbers: false, bold_rows: Vec::new() }
    }

    /// A column that is aligned on the right, with a cell for each row.
    pub fn of_numbers<Row>(
        heading: &str,
        rows: &[Row],
        cell: impl Fn(&Row) -> Option<String>,
    ) -> Self {
        Self { has_numbers: true, ..Self::of_words(heading, rows, cell) }
    }

    /// Makes the cells of some rows bold, in Markdown and HTML.
    #[must_use]
    pub fn bold_where<Row>(self, rows: &[Row], is_bold: impl Fn(&Row) -> bool) -> Self {
        Self { bold_rows: (0..rows.len()).filter(|&at| is_bold(&rows[at])).collect(), ..self }
    }
}

/// Columns of the same height.
#[derive(Clone, Debug)]
pub struct Table(Vec<Column>);

impl Table {
    /// Columns with nothing under their heading are left out.
    pub(crate) fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        let is_used = |column: &Column| column.cells.iter().any(|cell| !cell.is_empty());
        Self(columns.into_iter().filter(is_used).collect())
    }

    /// The heading, and then each row. `cell` is also told whether the text is bold.
    fn lines(
        &self,
        cell: impl Fn(&Column, &str, bool) -> String,
    ) -> (Vec<String>, Vec<Vec<String>>) {
        let heading = self.0.iter().map(|column| cell(column, &column.heading, false)).collect();
        let height = self.0.iter().map(|column| column.cells.len()).min().unwrap_or(0);
        let row = |at: usize| {
            self.0.iter().map(|it| cell(it, &it.cells[at], it.bold_rows.contains(&at))).collect()
        };
        (heading, (0..height).map(row).collect())
    }

    pub(crate) fn text(&self) -> String {
        let (heading, rows) = self.lines(|_, text, _| escaped(text));
        let mut table = comfy_table::Table::new();
        table.load_style(presets::NOTHING).set_header(heading).add_rows(rows);
        for (shown, column) in table.column_iter_mut().zip(&self.0) {
            shown.set_padding((0, 2));
            if column.has_numbers {
                shown.set_cell_alignment(CellAlignment::Right);
            }
        }
        table.trim_fmt() + "\n"
    }

    #[cfg(feature = "export")]
    pub(crate) fn markdown(&self, escape: fn(&str) -> String) -> String {
        let (heading, rows) =
            self.lines(
                |_, text, is_bold| {
                    if is_bold { format!("**{}**", escape(text)) } else { escape(text) }
                },
            );
        let rule = |column: &Column| if column.has_numbers { "---:" } else { "---" }.to_owned();
        let lines = [heading, self.0.iter().map(rule).collect()].into_iter().chain(rows);
        lines.map(|cells| format!("| {} |\n", cells.join(" | "))).collect()
    }

    #[cfg(feature = "export")]
    pub(crate) fn html(&self, escape: fn(&str) -> String) -> String {
        let cells = |tag| {
            self.lines(|column, text, is_bold| {
                let class = if column.has_numbers { " class=\"number\"" } else { "" };
                let text = if is_bold {
                    format!("<strong>{}</strong>", escape(text))
                } else {
                    escape(text)
                };
                format!("<{tag}{class}>{text}</{tag}>")
            })
        };
        let row = |cells: &Vec<String>| format!("<tr>{}</tr>\n", cells.concat());
        let (head, body) = (row(&cells("th").0), cells("td").1.iter().map(row).collect::<String>());
        format!("<table><thead>{head}</thead><tbody>{body}</tbody></table>")
    }
}
