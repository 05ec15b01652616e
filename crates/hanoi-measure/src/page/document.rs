//! A page as a list of blocks, and its three renderings.

use hanoi_core::escaped;

use super::{Chart, Column, Table};

const TERMINAL_WIDTH: usize = 80;

/// One part of a page.
#[derive(Clone, Debug)]
pub enum Block {
    /// The title of a section.
    Heading(String),
    /// Running text.
    Paragraph(String),
    /// A list with bullets.
    Points(Vec<String>),
    /// Lines from another program, which keep their layout.
    Quotation(Vec<String>),
    /// A picture. A terminal leaves it out.
    Chart(Chart),
    /// A table. [`Block::table`] makes one.
    Table {
        /// What stands above it, unless this is empty.
        caption: String,
        /// Its columns.
        table: Table,
    },
}

impl Block {
    /// A table of these columns, under its caption.
    pub fn table(caption: impl Into<String>, columns: impl IntoIterator<Item = Column>) -> Self {
        Self::Table { caption: caption.into(), table: Table::new(columns) }
    }
}

/// The page for a terminal.
pub fn text(blocks: &[Block]) -> String {
    let wrapped = |text: &str, first, rest| {
        let layout = textwrap::Options::new(TERMINAL_WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation)
            .break_words(false);
        textwrap::fill(&escaped(text), layout.initial_indent(first).subsequent_indent(rest)) + "\n"
    };
    render(blocks, |block| match block {
        Block::Heading(text) => format!("== {} ==\n", escaped(text)),
        Block::Paragraph(text) => wrapped(text, "", ""),
        Block::Points(points) => points.iter().map(|point| wrapped(point, "* ", "  ")).collect(),
        Block::Quotation(lines) => indented(lines, "  "),
        Block::Chart(_) => String::new(),
        Block::Table { caption, table } if caption.is_empty() => table.text(),
        Block::Table { caption, table } => wrapped(caption, "", "") + &table.text(),
    })
}

/// The page in Markdown. It shows each chart from a file in `chart_folder`.
pub fn markdown(blocks: &[Block], chart_folder: &str) -> String {
    render(blocks, |block| match block {
        Block::Heading(text) => format!("## {}\n", in_markdown(text)),
        Block::Paragraph(text) => in_markdown(text) + "\n",
        Block::Points(points) => points.iter().map(|p| format!("- {}\n", in_markdown(p))).collect(),
        Block::Quotation(lines) => indented(lines, "    "),
        Block::Chart(chart) => {
            format!("![{}]({chart_folder}/{})\n", in_markdown(&chart.title), chart.file_name())
        }
        Block::Table { caption, table } if caption.is_empty() => table.markdown(in_markdown),
        Block::Table { caption, table } => {
            format!("**{}**\n\n{}", in_markdown(caption), table.markdown(in_markdown))
        }
    })
}

/// The body of the page in HTML, with its charts in it.
pub fn html(blocks: &[Block]) -> String {
    let element = |tag: &str, text: &str| format!("<{tag}>{}</{tag}>", in_html(text));
    render(blocks, |block| match block {
        Block::Heading(text) => element("h2", text),
        Block::Paragraph(text) => element("p", text),
        Block::Points(points) => {
            format!("<ul>{}</ul>", points.iter().map(|p| element("li", p)).collect::<String>())
        }
        Block::Quotation(lines) => {
            format!("<pre>{}</pre>", html_escape::encode_text(&indented(lines, "")))
        }
        Block::Chart(chart) => format!("<figure>{}</figure>", chart.svg()),
        Block::Table { caption, table } if caption.is_empty() => table.html(in_html),
        Block::Table { caption, table } => element("h3", caption) + &table.html(in_html),
    })
}

fn render(blocks: &[Block], one: impl Fn(&Block) -> String) -> String {
    let parts = blocks.iter().map(one).filter(|part| !part.is_empty());
    parts.collect::<Vec<_>>().join("\n")
}

fn indented(lines: &[String], indent: &str) -> String {
    lines
        .iter()
        .map(|line| format!("{indent}{}", escaped(line)).trim_end().to_owned() + "\n")
        .collect()
}

fn in_html(text: &str) -> String {
    html_escape::encode_text(&escaped(text)).into_owned()
}

fn in_markdown(text: &str) -> String {
    let marks = ['\\', '|', '[', '*', '_', '`', '~', '$'];
    marks.into_iter().fold(in_html(text), |text, mark| text.replace(mark, &format!("\\{mark}")))
}
