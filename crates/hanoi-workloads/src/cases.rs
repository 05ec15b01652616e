//! How a solver stands in the results.

use hanoi_measure::{Case, Role};
use hanoi_solvers::{Algorithm, Form, TextSolver};

use crate::tower;

/// What a reader of any ranking of the tuned forms must know.
pub const TUNED_GREEDY: &str =
    "Tuned greedy uses the classic rule (disk 1 cycles), not the parity search.";

/// The case in which this solver makes the moves of so many disks.
pub fn solver_case(suite: &str, scenario: &str, solver: TextSolver, disks: u16) -> Case {
    let mut case = Case::new(suite, scenario, solver.name(), disks).in_role(role_of(solver));
    if let TextSolver::PerMove(algorithm) = solver
        && algorithm.form() == Form::Tuned
    {
        case.tunes = Some(algorithm.textbook().name().into());
        case.remark = (algorithm == Algorithm::GreedyTuned).then_some(TUNED_GREEDY);
    }
    case.with_moves(tower(disks).move_count())
}

/// The case in which the reader's own code does that.
pub fn own_case(suite: &str, scenario: &str, name: &str, disks: u16) -> Case {
    let mut case = Case::new(suite, scenario, name, disks);
    case.is_own = true;
    case.with_moves(tower(disks).move_count())
}

/// Each form is ranked by itself, and blocks is not ranked.
pub fn role_of(solver: TextSolver) -> Role {
    match solver.form() {
        Some(Form::Tuned) => Role::Tuned,
        Some(_) => Role::Ranked,
        None => Role::ReusesText,
    }
}

/// The case of [`checksum_alone`](crate::checksum_alone).
pub fn harness_case(suite: &str, disks: u16) -> Case {
    let case = Case::new(suite, "checksum", "harness only", disks);
    case.in_role(Role::Harness).with_moves(tower(disks).move_count())
}
