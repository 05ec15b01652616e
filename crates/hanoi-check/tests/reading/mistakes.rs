//! No mistake passes, however its moves are written.

use std::collections::{BTreeSet, VecDeque};

use hanoi_check::{Cause, Verdict};
use hanoi_core::Move;
use hanoi_core::Peg::{self, A, B, C};

use crate::printing::{
    BUSY_NOTATIONS, DESTINATION_FIRST, LANGUAGES, NOTATIONS, checked, solution, written,
};

/// A statement of a recursive function. Its numbers pick from the function's `[from, spare, to]`.
#[derive(Clone, Copy)]
enum Statement {
    Call([usize; 3]),
    Print(usize, usize),
}
use Statement::{Call, Print};

const FIRST: Statement = Call([0, 2, 1]);
const MOVE: Statement = Print(0, 2);
const SECOND: Statement = Call([1, 0, 2]);
const ORDERS: [[usize; 3]; 6] = [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]];

/// Runs `body`, or `base` for one disk. The calls wait in a queue or on a stack.
fn run(body: &[Statement], base: &[Statement], disks: u16, is_queue: bool) -> Vec<Move> {
    let (mut jobs, mut moves) = (VecDeque::from([(Call([0, 1, 2]), disks + 1, [A, B, C])]), vec![]);
    while let Some((statement, disk, pegs)) = jobs.pop_front() {
        match statement {
            Print(from, to) => moves.push(Move { disk, from: pegs[from], to: pegs[to] }),
            Call(_) if disk == 1 => {}
            Call(order) => {
                let statements = if disk == 2 { base } else { body };
                let new = statements.iter().map(|&it| (it, disk - 1, order.map(|at| pegs[at])));
                let (old, new) = (Vec::from(jobs), Vec::from_iter(new));
                jobs = if is_queue { [old, new] } else { [new, old] }.concat().into();
            }
        }
    }
    moves
}

fn mistaken_lists(disks: u16) -> Vec<Vec<Move>> {
    let mut bodies = vec![
        vec![MOVE, FIRST, SECOND],
        vec![FIRST, SECOND, MOVE],
        vec![FIRST, SECOND],
        vec![SECOND, MOVE, FIRST],
    ];
    bodies
        .extend(ORDERS.iter().flat_map(|&one| ORDERS.map(|two| vec![Call(one), MOVE, Call(two)])));
    let mut all = Vec::from_iter(bodies.iter().map(|body| run(body, &[MOVE], disks, false)));
    for print in [Print(2, 0), Print(0, 1), Print(1, 2)] {
        for (general, base) in [(print, print), (print, MOVE), (MOVE, print)] {
            all.push(run(&[FIRST, general, SECOND], &[base], disks, false));
        }
    }
    for base in [&[][..], &[MOVE, MOVE]] {
        all.push(run(&[FIRST, MOVE, SECOND], base, disks, false));
    }
    for body in [[FIRST, MOVE, SECOND], [SECOND, MOVE, FIRST]] {
        all.extend([&body[..], &[MOVE]].map(|base| run(&body, base, disks, true)));
    }

    let right = solution(disks);
    let other = |peg: Peg| [A, C, B][peg.index()];
    let changed = |change: &dyn Fn(Move) -> Move| right.iter().copied().map(change).collect();
    all.push(changed(&|it| Move { from: other(it.from), to: other(it.to), ..it }));
    all.push(changed(&|it| Move { disk: disks, ..it }));
    all.extend([solution(disks - 1), solution(disks + 1), solution(disks + 2), right.repeat(2)]);
    all.push((1..=disks).flat_map(solution).collect());
    for cycle in [&[(A, C), (A, B), (B, C)][..], &[(A, C), (C, A)]] {
        let moves = cycle.iter().cycle().map(|&(from, to)| Move { disk: 1, from, to });
        all.push(moves.take(right.len()).collect());
    }
    all
}

fn prints_like_a_right_program(list: &[Move], template: &str, disks: u16) -> bool {
    let names_the_disk =
        |line: &str| line.contains("<d>") && line.contains("<f>") && !line.starts_with("hanoi(");
    let shows_disks = template.lines().any(names_the_disk);
    let shown = |it: &Move| (shows_disks.then_some(it.disk), it.from, it.to);
    // Unknown words cannot show that the destination comes first, so there a swap undoes itself.
    let is_turned = DESTINATION_FIRST.contains(&template);
    let as_read =
        list.iter().map(|&it| if is_turned { Move { from: it.to, to: it.from, ..it } } else { it });
    as_read.map(|it| shown(&it)).eq(solution(disks).iter().map(shown))
}

#[test]
#[ignore = "exhaustive"]
fn no_mistake_passes_in_any_notation() {
    let mut named = BTreeSet::new();
    for disks in 1..=5 {
        let mut lists = mistaken_lists(disks);
        lists.dedup();
        // Each notation meets each set of labels at some size.
        let labels = [["1", "2", "3"], ["A", "B", "C"], ["0", "1", "2"]];
        let labels = labels.into_iter().cycle().skip(disks.into());
        let templates = [NOTATIONS, BUSY_NOTATIONS, LANGUAGES, DESTINATION_FIRST].concat();
        for (template, names) in templates.into_iter().zip(labels) {
            for list in &lists {
                let text = written(list, template, names);
                let Ok(report) = checked(disks, &text) else { continue };
                let looks_right = prints_like_a_right_program(list, template, disks);
                assert!(report.verdict != Verdict::Optimal || looks_right, "{disks}:\n{text}");
                named.extend(report.causes());
            }
        }
    }
    // The list above is written apart from `mistakes/`, so this shows that it leaves none out.
    let of_moves = (Cause::WrongTarget..=Cause::RepeatedOutput, Cause::OtherSize..);
    let all = Cause::ALL.iter().filter(|it| of_moves.0.contains(it) || of_moves.1.contains(it));
    assert!(named.is_superset(&all.copied().collect()), "{named:?}");
}

#[test]
fn no_wrong_count_passes_in_any_notation() {
    for disks in 1..=5_u16 {
        let (n, power) = (i32::from(disks), 1 << disks);
        let counts = [power, power / 2, power / 2 - 1, 2 * power - 1, (2 ^ n) - 1, n * n - 1];
        let counts =
            counts.into_iter().filter(|&count| count != power - 1).map(|it| it.to_string());
        for count in counts.chain([format!("{}.0", power - 1)]) {
            for template in [NOTATIONS, BUSY_NOTATIONS, LANGUAGES].concat() {
                let moves = written(&solution(disks), template, ["1", "2", "3"]);
                let text = format!("{moves}\nTotal moves: {count}\n");
                assert!(
                    !checked(disks, &text).is_ok_and(|it| it.verdict == Verdict::Optimal),
                    "{text}"
                );
            }
        }
    }
}

#[test]
fn swapped_pegs_are_named_in_every_known_language() {
    for template in LANGUAGES {
        for names in [["1", "2", "3"], ["A", "B", "C"], ["a", "b", "c"]] {
            for disks in 1..=4 {
                let text = written(
                    &run(&[FIRST, Print(2, 0), SECOND], &[Print(2, 0)], disks, false),
                    template,
                    names,
                );
                let causes = checked(disks, &text).map(|report| report.causes());
                assert!(
                    causes.as_ref().is_ok_and(|it| it.contains(&Cause::FromToSwapped)),
                    "{text}{causes:?}"
                );
            }
        }
    }
}
