use crate::run::{assert_refused, fed, printed};

#[test]
fn bad_arguments_are_told_the_cause() {
    for (arguments, cause) in [
        ("solve -3", "-3 is negative"),
        ("solve 2.5", "not a whole number"),
        ("solve ", "empty"),
        ("solve 65", "the limit is 64; `hanoi count`"),
        ("solve 3 --from 3", "both peg 3"),
        ("solve 3 --from b --to 2", "both peg 2"),
        ("solve 3 --to D", "there is no peg 4"),
        ("solve 3 --to x", "not a peg"),
        ("solve 3 --solver quick", "recursive, stack, bits, greedy"),
        ("solve 3 --format xml", "possible values"),
        ("solve 3 --solver blocks --format csv", "step number"),
        ("solve 3 -o no/such/folder", "cannot write to no/such/folder"),
        ("count 200,000,001", "the limit is 200000000"),
        ("count 129 --backend u128", "at most 128 disks, not 129; use --backend"),
        ("count 1,000,001 --method recurrence", "1000000 disks, not 1000001; use --method shift"),
        ("count 50,000,001 --method doubling", "; leave out --method and --backend"),
        ("count 9 --method shift --backend u128", "--method is for num-bigint, ibig, dashu-int"),
        ("count 9 --method shift --pegs 4", "leave out --backend and --method"),
        ("compare 31", "the limit is 30"),
        ("answer boj-1", "boj-1914"),
    ] {
        assert_refused(&fed(arguments, ""), cause);
    }
}

#[test]
fn a_rejected_argument_cannot_steer_the_terminal() {
    for arguments in ["solve \x07\x1b[2J", "solve 3 --solver \x07", "\x07", "solve 3 -o no/\x07"] {
        assert_refused(&fed(arguments, ""), "\\u{7}");
    }
}

#[test]
fn every_subcommand_ends_its_help_with_examples() {
    let overview = printed("--help");
    let listed = overview.lines().skip_while(|&line| line != "Commands:").skip(1);
    let names: Vec<_> = listed.map_while(|line| line.split_whitespace().next()).collect();
    assert!(names.contains(&"solve"));
    for name in names.into_iter().filter(|&name| name != "help") {
        let help = printed(&format!("{name} --help"));
        assert!(help.rsplit("\n\n").next().unwrap().starts_with("Examples:"), "{name}");
    }
}

#[test]
fn completions_know_the_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        assert!(printed(&format!("completions {shell}")).contains("solver"));
    }
}
