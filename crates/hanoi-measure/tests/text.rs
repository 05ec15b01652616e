//! Other people's names stay text, wherever they are shown.

use std::collections::BTreeSet;

use hanoi_measure::page::{Axis, Bar, Block, Chart, Column, Line, Stroke, html, markdown, text};

const NAME: &str = "<b>\x1b\"_*[a](b)|`";

fn line_chart(title: &str, lines: &[Line]) -> Option<Chart> {
    let (across, up) =
        (Axis::linear("n", |n| n.to_string()), Axis::logarithmic("time", |t| t.to_string()));
    Chart::of_lines("lines", title, &[(across, up, lines.into())])
}

fn page() -> [Block; 4] {
    let line = (NAME.into(), Stroke::Solid(0), vec![(1.0, 2e6), (2.0, 3e6)]);
    [
        Block::table(NAME, [Column::of_words(NAME, &[()], |()| Some(NAME.into()))]),
        Block::Points(vec![NAME.into()]),
        Block::Chart(Chart::of_bars(
            "../up",
            NAME,
            &[(NAME, vec![Bar { name: NAME.into(), length: 1.0, interval: None }])],
        )),
        Block::Chart(line_chart(NAME, &[line]).unwrap()),
    ]
}

#[test]
fn no_rendering_passes_on_markup_or_control_characters() {
    for shown in [html(&page()), markdown(&page(), "charts")] {
        assert!(shown.contains("&lt;b&gt;") && !shown.contains("<b>") && !shown.contains('\x1b'));
    }
    assert!(!text(&page()).contains('\x1b'));
    assert!(markdown(&page(), "charts").contains(r"\_\*\[a](b)\|\`](charts/up.svg)"));
}

#[test]
fn a_chart_needs_a_point_and_one_is_enough() {
    assert!(line_chart("none", &[("a".into(), Stroke::Dotted, Vec::new())]).is_none());
    let chart = line_chart("one", &[("a".into(), Stroke::Solid(0), vec![(1.0, 5e6)])]);
    assert!(
        chart.unwrap().svg().contains("\n10000000\n"),
        "the axis ends at the next power of ten"
    );
}

#[test]
fn no_two_lines_share_a_colour() {
    let line = |number| (String::new(), Stroke::Solid(number), vec![(1.0, 2e6), (2.0, 3e6)]);
    let chart = line_chart("many", &Vec::from_iter((0..40).map(line))).unwrap();
    let strokes = chart.svg().lines().filter(|element| element.contains("stroke-width=\"2\""));
    let colours = strokes.map(|element| &element.split_once("stroke=\"").unwrap().1[..7]);
    assert_eq!(BTreeSet::from_iter(colours).len(), 40);
}

#[test]
fn a_quotation_is_code_in_markdown_and_escaped_in_html() {
    let quotation = [Block::Quotation(vec!["<b>\n# a".into()])];
    assert_eq!(markdown(&quotation, ""), "    <b>\\n# a\n");
    assert_eq!(html(&quotation), "<pre>&lt;b&gt;\\n# a\n</pre>");
}
