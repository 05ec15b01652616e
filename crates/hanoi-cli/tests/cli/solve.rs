use std::fs;
use std::io::Read;
use std::process::Stdio;

use hanoi_solvers::TextSolver;

use crate::run::{hanoi, printed, success};

#[test]
fn formats_and_labels() {
    for (arguments, expected) in [
        ("2", "1 2\n1 3\n2 3\n"),
        ("1 --format arrow --labels 012", "0 -> 2\n"),
        ("1 --format sentence --from b --to A", "Move disk 1 from B to A\n"),
        ("1 --format korean", "원판 1가 A에서 C로 이동\n"),
        ("2 --format json", "[[1,2],[1,3],[2,3]]\n"),
        ("1 --format json --labels abc", "[[\"A\",\"C\"]]\n"),
        ("1 --format csv", "step,disk,from,to\n1,1,1,3\n"),
        ("0", ""),
        ("0 --format json", "[]\n"),
        ("0 --format csv", "step,disk,from,to\n"),
    ] {
        assert_eq!(printed(&format!("solve {arguments}")), expected);
    }
}

#[test]
fn a_closed_pipe_ends_every_solver_silently() {
    for solver in TextSolver::all() {
        let mut command = hanoi(&format!("solve 64 --solver {}", solver.name()));
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let mut first = [0; 4];
        child.stdout.take().unwrap().read_exact(&mut first).unwrap();
        assert_eq!(&first, b"1 2\n");
        success(child.wait_with_output().unwrap());
    }
}

#[test]
fn an_output_file_is_replaced_and_nothing_else_is_left() {
    let folder = tempfile::tempdir().unwrap();
    for (arguments, expected) in [("solve 2", "1 2\n1 3\n2 3\n"), ("count 1_0", "1023\n")] {
        let mut command = hanoi(&format!("{arguments} -o result"));
        assert_eq!(success(command.current_dir(&folder).output().unwrap()), "");
        assert_eq!(fs::read_to_string(folder.path().join("result")).unwrap(), expected);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
    }
}

#[test]
fn a_number_alone_is_short_for_solve() {
    assert_eq!(printed("3 --format arrow"), printed("solve 3 --format arrow"));
}
