//! How a solver stands in the results.

use hanoi_measure::{Case, Role};
use hanoi_solvers::{Algorithm, Form, TextSolver};

use crate::workloads::tower;

/// The case in which this solver makes the moves of so many disks.
pub fn solver_case(suite: &str, scenario: &str, solver: TextSolver, disks: u16) -> Case {
    let (moves, remark) = (Some(tower(disks).move_count()), remark_on(solver.name()));
    Case {
        role: role_of(solver),
        moves,
        remark,
        ..Case::new(suite, scenario, solver.name(), disks)
    }
}

/// Each form is ranked by itself, and blocks is not ranked.
pub fn role_of(solver: TextSolver) -> Role {
    match solver.form() {
        Some(Form::Tuned) => Role::Tuned,
        Some(_) => Role::Ranked,
        None => Role::ReusesText,
    }
}

/// What a reader must know about the contestant of this name, wherever it is ranked.
pub fn remark_on(name: &str) -> Option<&'static str> {
    let remark = "Tuned greedy uses the classic rule (disk 1 cycles), not the parity search.";
    name.ends_with(Algorithm::GreedyTuned.name()).then_some(remark)
}
