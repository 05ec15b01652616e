//! The words that explain suites and scenarios to someone who has not read the method.

use hanoi_measure::Case;
use hanoi_measure::page::units::size;

pub(super) fn of_scenario(case: &Case) -> String {
    let scenario = case.scenario.as_str();
    match (case.suite.as_str(), scenario) {
        ("output", "pipe") => "Printing the moves into a pipe".into(),
        ("output", "memory") => "Printing the moves into memory".into(),
        ("output", "file") => "Printing the moves into a file".into(),
        ("generating", "checksum") => "Finding the moves without printing them".into(),
        ("ladder", "pipe") => "The recursive solver with four ways of printing".into(),
        ("count", "whole") => "Working out 2^n - 1 and printing it".into(),
        ("count", "arithmetic") => "Working out 2^n - 1 by a shift".into(),
        ("count", "recurrence") => "Working out 2^n - 1 by c = 2c + 1".into(),
        ("count", "doubling") => "Working out 2^n - 1 by doubling the disks".into(),
        ("count", "square") => "Squaring an ordinary number of n/2 bits".into(),
        ("count", "parsing") => "Parsing the digits of 2^n - 1".into(),
        ("count", "conversion") => "Printing 2^n - 1 in decimal".into(),
        ("peers", "moves") => "Programs that print the moves".into(),
        ("peers", "count") => "Programs that print 2^n - 1".into(),
        (suite, _) => format!("{suite}/{scenario}"),
    }
}

pub(super) fn of_comparison(case: &Case) -> String {
    if case.races_other_sizes {
        return of_scenario(case);
    }
    format!("{}, n = {}", of_scenario(case), size(case.n))
}
