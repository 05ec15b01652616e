use hanoi_output::Format;
use hanoi_solvers::TextSolver;

use crate::run::{assert_refused, fed, printed, success};

#[test]
fn slices_in_every_line_format_concatenate_to_the_whole() {
    for format in Format::ALL.iter().filter(|&&format| format != Format::Json) {
        let solve = |slice| printed(&format!("solve 19 --format {}{slice}", format.name()));
        let slices =
            [" --take 777", " --skip 777 --take 400,000", " --skip 400777", " --skip 524287"];
        assert!(slices.map(solve).concat() == solve(""), "{format:?}");
    }
}

#[test]
fn every_solver_serves_every_kind_of_plan() {
    for solver in TextSolver::all().map(TextSolver::name) {
        let last = printed(&format!(
            "solve 64 --skip 18446744073709551614 --take 99999999999999999999 --solver {solver}"
        ));
        assert_eq!(last, "2 3\n");
        assert_eq!(
            printed(&format!("path 3/2,1/ 2,1/3/ --solver {solver}")),
            "1 3\n2 3\n2 1\n3 1\n3 2\n"
        );
        let moves =
            fed(&format!("solve 100 --pegs 4 --format sentence --solver {solver}"), "").stdout;
        assert!(
            success(fed("check 100 --pegs 4", moves))
                .starts_with("optimal: solved in 172033 moves, which is minimal")
        );
    }
}

#[test]
fn at_gives_the_contracted_json() {
    assert_eq!(
        printed("at 3 3 --json"),
        "{\"move\":{\"disk\":1,\"from\":3,\"to\":2},\"position\":\"3/2,1/\",\"remaining\":\"4\"}\n"
    );
    assert!(printed("at 10000 0 --json").starts_with("{\"move\":null,\"position\":\"10000,9999,"));
}

#[test]
fn more_pegs_say_how_sure_the_result_is() {
    for (arguments, result, claim) in [
        ("count 64 --pegs 4", "18433\n", "is minimal"),
        ("solve 1 --pegs 5", "1 5\n", "is presumed minimal"),
    ] {
        let output = fed(arguments, "");
        assert_eq!(output.stdout, result.as_bytes());
        assert!(String::from_utf8(output.stderr).unwrap().contains(claim));
    }
    let long_way = fed("check 3 --pegs 5", printed("solve 3"));
    assert!(String::from_utf8(long_way.stdout).unwrap().starts_with("unsolved"));
    let long_way = fed("check 3 --pegs 5 --to 3", printed("solve 3"));
    assert!(
        String::from_utf8(long_way.stdout)
            .unwrap()
            .contains("2 of them wasted: 5 is presumed minimal")
    );
}

#[test]
fn bad_plans_are_told_the_cause() {
    let tall: Vec<_> = (1..=65).rev().map(|disk| disk.to_string()).collect();
    let too_long = format!("path {}//", tall.join(","));
    assert_eq!(printed(&format!("{too_long} --count")), "36893488147419103231\n");
    for (arguments, cause) in [
        ("at 3 8", "past the end: 3 disks take 7 moves"),
        ("at 3 -1", "negative"),
        ("solve 3 --skip 8", "past the end"),
        ("path 3,1//", "disk 2 is missing"),
        ("path 1,2,3//", "from the bottom up"),
        ("path 2,1// 1//", "different disks"),
        ("path 2///1", "there is no peg 4"),
        (&too_long, "--count"),
        ("solve 3 --pegs 4 --to E", "there is no peg 5"),
        ("solve 3 --pegs 10", "the limit is 9"),
        ("solve 1001 --pegs 4", "the limit is 1000"),
        ("count 1000001 --pegs 4", "the limit is 1000000"),
    ] {
        assert_refused(&fed(arguments, ""), cause);
    }
}

#[test]
fn on_more_pegs_blocks_writes_what_the_plain_writer_does() {
    for puzzle in ["110 --pegs 4", "110 --pegs 4 --skip 54321 --take 99999", "300 --pegs 5"] {
        for format in Format::ALL.iter().filter(|format| !format.is_numbered()) {
            let text = |solver| {
                fed(&format!("solve {puzzle} --format {format} --solver {solver}"), "").stdout
            };
            let plain = text("bits");
            assert!(plain.len() > 100_000 && text("blocks") == plain, "{puzzle} as {format}");
        }
    }
}
