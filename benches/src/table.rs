//! A table that can be shown in a terminal, in Markdown or in HTML.

use hanoi_input::escaped;

/// Rows of cells, the heading first.
pub(crate) struct Table {
    rows: Vec<Vec<String>>,
    /// So many columns on the left hold words; the rest hold numbers.
    word_columns: usize,
}

impl Table {
    /// Columns with nothing under their heading are left out.
    pub(crate) fn new(heading: Vec<String>, body: Vec<Vec<String>>, word_columns: usize) -> Self {
        let used: Vec<_> =
            (0..heading.len()).filter(|&at| body.iter().any(|row| !row[at].is_empty())).collect();
        let rows = [heading]
            .into_iter()
            .chain(body)
            .map(|row| used.iter().map(|&at| escaped(&row[at])).collect());
        Self {
            rows: rows.collect(),
            word_columns: used.iter().filter(|&&at| at < word_columns).count(),
        }
    }

    pub(crate) fn text(&self) -> String {
        let width =
            |at: usize| self.rows.iter().map(|row| row[at].chars().count()).max().unwrap_or(0);
        self.render("", "  ", "", |at, cell| match width(at) {
            width if at < self.word_columns => format!("{cell:<width$}"),
            width => format!("{cell:>width$}"),
        })
    }

    pub(crate) fn markdown(&self) -> String {
        let lines = self.render("| ", " | ", " |", |_, cell| markdown_escaped(cell));
        let rule: String = (0..self.rows[0].len())
            .map(|at| if at < self.word_columns { "| --- " } else { "| ---: " })
            .collect();
        lines.replacen('\n', &format!("\n{rule}|\n"), 1)
    }

    pub(crate) fn html(&self) -> String {
        let rows = self.render("<tr>", "", "</tr>", |at, cell| {
            let class = if at < self.word_columns { "" } else { " class=\"number\"" };
            format!("<td{class}>{}</td>", html_escaped(cell))
        });
        let (heading, body) = rows.split_once('\n').unwrap_or_default();
        let heading = heading.replace("<td", "<th").replace("</td", "</th");
        format!(
            "<div class=\"scroll\"><table><thead>{heading}</thead><tbody>{body}</tbody></table></div>\n"
        )
    }

    fn render(
        &self,
        open: &str,
        between: &str,
        close: &str,
        cell: impl Fn(usize, &str) -> String,
    ) -> String {
        let line = |row: &Vec<String>| {
            let cells: Vec<_> = row.iter().enumerate().map(|(at, text)| cell(at, text)).collect();
            format!("{open}{}{close}\n", cells.join(between).trim_end())
        };
        self.rows.iter().map(line).collect()
    }
}

pub(crate) fn html_escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}

pub(crate) fn markdown_escaped(text: &str) -> String {
    ['\\', '|', '[', '*']
        .into_iter()
        .fold(html_escaped(text), |text, mark| text.replace(mark, &format!("\\{mark}")))
}
