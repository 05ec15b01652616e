//! A line that is not a move never gets a right program blamed, however its moves are written.

use hanoi_check::Verdict;

use crate::printing::{
    BUSY_NOTATIONS, DESTINATION_FIRST, LANGUAGES, NOTATIONS, checked, solution, written,
};

/// In these, `<n>` is the number of disks, and `<a>`, `<b>` and `<c>` are the pegs.
const OTHER_LINES: &[&str] = &[
    // Menus
    "Choose an option\n1 - Number of disks\n2 - Pause between moves\n3 - Run",
    "1. Solve\n2. Show all moves\n3. Count the steps\n0. Exit",
    "[1] Recursive  [2] Iterative  [3] Quit",
    "1) 시작\n2) 이동 횟수 보기\n3) 종료",
    "Press 1 to start, 2 to quit",
    "Delay between moves: 500",
    // Prompts
    "Enter the number of disks (1-9): <n>",
    "Play again? (1 = yes, 2 = no)",
    "Press any key to continue . . .",
    "Choose a number from 1 to 3:",
    "Cuantos discos? <n>",
    // Titles
    "*** Tower of Hanoi, version 1.2 ***",
    "Homework 2, exercise 3",
    "Moving <n> disks from <a> to <c> using <b>:",
    "Chuyen <n> dia tu cot <a> sang cot <c>:",
    "Toren van Hanoi: <a> -> <c>",
    "Pegs: <a> <b> <c>",
    "Author: A. B. Student",
    // Drawings
    " 1 | |\n 2 | |\n 3 | |\n--- --- ---\n <a>   <b>   <c>",
    " | | |\n 2 | |\n 3 | 1\n=========",
    "  *    |    |\n ***   |    |\n*****  |    |",
    "<a>: 3 2 1\n<b>:\n<c>:",
    "[3, 2] [] [1]",
    // Dates and times
    "2026-01-02",
    "1/2/2026",
    "3 Jan 2026",
    "Mon Jan  2 10:11:12 2026",
    "1:02",
    "Elapsed: 2 min 3 s",
    "real\t0m0.003s",
    "Process returned 0 (0x0)   execution time : 1.203 s",
];

/// Each of the other lines goes above the moves, after the second, after each, and below them.
fn blamed_outputs(templates: &[&str], sizes: &[u16]) -> Vec<String> {
    let mut blamed = Vec::new();
    for (template, &disks) in templates.iter().flat_map(|it| sizes.iter().map(move |n| (it, n))) {
        for names @ [a, b, c] in [["1", "2", "3"], ["A", "B", "C"]] {
            // A zero byte marks the end of each move.
            let marked = format!("{}\0", template.replace("<else>", "\0<else>"));
            let each = written(&solution(disks), &marked, names);
            let moves = each.replace('\0', "");
            for other in OTHER_LINES {
                let fields = [("<n>", &*disks.to_string()), ("<a>", a), ("<b>", b), ("<c>", c)];
                let other =
                    fields.iter().fold(format!("{other}\n"), |it, (old, new)| it.replace(old, new));
                let on_a_new_line =
                    format!("{}{other}", if moves.ends_with(['\n', '\r']) { "" } else { "\n" });
                let once =
                    each.replacen('\0', "", 1).replacen('\0', &on_a_new_line, 1).replace('\0', "");
                let after_each = each.replace('\0', &on_a_new_line);
                for text in
                    [format!("{other}{moves}"), once, after_each, format!("{moves}{on_a_new_line}")]
                {
                    if checked(disks, &text).is_ok_and(|report| report.verdict != Verdict::Optimal)
                    {
                        blamed.push(format!("{disks} disks: {template:?}, {other:?}, {text:?}"));
                    }
                }
            }
        }
    }
    blamed
}

#[track_caller]
fn assert_none_is_blamed(templates: &[&str], sizes: &[u16]) {
    let blamed = blamed_outputs(templates, sizes);
    assert!(blamed.is_empty(), "{} are blamed:\n{}", blamed.len(), blamed.join("\n"));
}

#[test]
fn the_commonest_notations_are_never_blamed() {
    assert_none_is_blamed(
        &["<f> <t>\n", "<f> -> <t>\n", "Move disk <d> from <f> to <t>\n"],
        &[1, 2, 3],
    );
}

#[test]
#[ignore = "exhaustive"]
fn no_notation_is_blamed() {
    let templates = [NOTATIONS, BUSY_NOTATIONS, LANGUAGES, DESTINATION_FIRST].concat();
    assert_none_is_blamed(&templates, &[1, 2, 3]);
}
