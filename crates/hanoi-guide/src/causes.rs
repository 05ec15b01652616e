//! The table of mistakes, in the very words that `check` and `judge` use.

use hanoi_check::Cause;

pub(crate) const BEGIN: &str = "<!-- begin causes -->\n";
pub(crate) const END: &str = "<!-- end causes -->";

pub(crate) fn refreshed(page: String) -> String {
    let Some(((before, _), (_, after))) = page.split_once(BEGIN).zip(page.split_once(END)) else {
        return page;
    };
    let plain = |text: &str| text.replace('*', "\\*").replace('<', "&lt;");
    let row = |cause: &Cause| {
        format!("| `{}` | {} | {} |\n", cause.id(), plain(cause.explanation()), plain(cause.fix()))
    };
    let rows: String = Cause::ALL.iter().map(row).collect();
    format!(
        "{before}{BEGIN}\n| cause | what happened | the fix |\n| --- | --- | --- |\n{rows}\n{END}{after}"
    )
}

#[test]
fn the_korean_page_gives_every_cause_with_its_fix() {
    let page = include_str!("../../../docs/ko.md");
    let is_korean = |cell: &str| cell.chars().any(|letter| ('가'..='힣').contains(&letter));
    for cause in Cause::ALL {
        let start = format!("| `{}` | ", cause.id());
        let row = page.lines().find_map(|line| line.strip_prefix(&start)?.split_once(" | "));
        let is_given = row.is_some_and(|(what, fix)| is_korean(what) && is_korean(fix));
        assert!(is_given, "docs/ko.md needs a row for {}", cause.id());
    }
}
