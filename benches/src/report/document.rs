//! A page as a list of blocks, and its three renderings. The text in a block is always plain.

use hanoi_input::escaped;

use super::charts::Chart;
use super::table::Table;

const TERMINAL_WIDTH: usize = 96;

pub(super) enum Block {
    Heading(String),
    Paragraph(String),
    Points(Vec<String>),
    Chart(Chart),
    Table { caption: String, table: Table },
}

pub(super) fn text(blocks: &[Block]) -> String {
    let wrapped = |text: &str, first, rest| {
        let layout = textwrap::Options::new(TERMINAL_WIDTH)
            .word_splitter(textwrap::WordSplitter::NoHyphenation);
        textwrap::fill(&escaped(text), layout.initial_indent(first).subsequent_indent(rest)) + "\n"
    };
    render(blocks, |block| match block {
        Block::Heading(text) => format!("== {} ==\n", escaped(text)),
        Block::Paragraph(text) => wrapped(text, "", ""),
        Block::Points(points) => points.iter().map(|point| wrapped(point, "* ", "  ")).collect(),
        Block::Chart(chart) => wrapped(&format!("Chart: {}", chart.title), "", ""),
        Block::Table { caption, table } => wrapped(caption, "", "") + &table.text(),
    })
}

pub(super) fn markdown(blocks: &[Block]) -> String {
    render(blocks, |block| match block {
        Block::Heading(text) => format!("## {}\n", in_markdown(text)),
        Block::Paragraph(text) => in_markdown(text) + "\n",
        Block::Points(points) => points.iter().map(|p| format!("- {}\n", in_markdown(p))).collect(),
        Block::Chart(chart) => format!("![{}]({})\n", in_markdown(&chart.title), chart.path()),
        Block::Table { caption, table } => {
            format!("**{}**\n\n{}", in_markdown(caption), table.markdown(in_markdown))
        }
    })
}

pub(super) fn html(blocks: &[Block]) -> String {
    let element = |tag: &str, text: &str| format!("<{tag}>{}</{tag}>", in_html(text));
    render(blocks, |block| match block {
        Block::Heading(text) => element("h2", text),
        Block::Paragraph(text) => element("p", text),
        Block::Points(points) => {
            format!("<ul>{}</ul>", points.iter().map(|p| element("li", p)).collect::<String>())
        }
        Block::Chart(chart) => format!("<figure>{}</figure>", chart.svg),
        Block::Table { caption, table } => element("h3", caption) + &table.html(in_html),
    })
}

fn render(blocks: &[Block], one: impl Fn(&Block) -> String) -> String {
    blocks.iter().map(one).collect::<Vec<_>>().join("\n")
}

fn in_html(text: &str) -> String {
    html_escape::encode_text(&escaped(text)).into_owned()
}

fn in_markdown(text: &str) -> String {
    let marks = ['\\', '|', '[', '*', '`'];
    marks.into_iter().fold(in_html(text), |text, mark| text.replace(mark, &format!("\\{mark}")))
}
