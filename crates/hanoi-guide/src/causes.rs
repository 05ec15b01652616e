//! The pages that list the causes of `check` and `judge` must list them all.

use hanoi_check::Cause;

#[test]
fn the_manual_lists_every_cause() {
    let page = include_str!("../../../docs/command.md");
    for cause in Cause::ALL {
        let id = cause.id();
        assert!(page.contains(&format!("`{id}`")), "docs/command.md needs to list {id}");
    }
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
