//! Stored results files keep opening.

use std::collections::HashMap;

use hanoi_measure::statistics::Tie;
use hanoi_measure::{Change, Results, Role};

// Every later release must read these as they stand.
const VERSION_1: &str = include_str!("stored/version-1.csv");
const VERSION_2: &str = include_str!("stored/version-2.csv");
const VERSION_3: &str = include_str!("stored/version-3.csv");

fn read(text: &str) -> Results {
    Results::from_csv(text.as_bytes(), |_| {}).unwrap()
}

/// Each row's cells that are not empty, by column. A number is written in one way.
fn cells(file: &str) -> Vec<HashMap<String, String>> {
    let plain = |(column, text): (String, String)| {
        (!text.is_empty()).then(|| (column, text.parse::<f64>().map_or(text, |it| it.to_string())))
    };
    let mut reader = csv::Reader::from_reader(file.as_bytes());
    let columns = reader.headers().unwrap().clone();
    let row = |record: csv::StringRecord| {
        columns
            .iter()
            .map(String::from)
            .zip(record.iter().map(String::from))
            .filter_map(plain)
            .collect()
    };
    reader.records().map(Result::unwrap).map(row).collect()
}

#[test]
fn every_cell_of_every_version_survives_reading_and_writing() {
    for file in [VERSION_1, VERSION_2, VERSION_3] {
        let written = read(file).to_csv().unwrap();
        for (mut old, new) in cells(file).into_iter().zip(cells(&written)) {
            // What these said now stands in the `method` column.
            old.retain(|column, _| {
                file == VERSION_3 || (column != "version" && column != "pairing")
            });
            assert!(old.iter().all(|(column, text)| new.get(column) == Some(text)), "{old:?}");
        }
        assert_eq!(cells(&written).len(), cells(file).len());
        assert_eq!(read(&written).method, read(file).method);
        assert!(written.starts_with(file.lines().next().unwrap()), "the columns keep their order");
    }
}

#[test]
fn version_1_gets_ratios_without_intervals() {
    let results = read(VERSION_1);
    let row = &results.rows[1];
    assert_eq!((row.case.role, row.nanoseconds, row.rank), (Role::ReusesText, 1023.0, None));
    assert_eq!(row.ratio.map(|it| (it.value, it.has_interval())), Some((0.5, false)));
    assert!(results.method.contains("third quickest") && results.noise.warning().is_none());
}

#[test]
fn the_time_of_version_2_is_its_median() {
    let results = read(VERSION_2);
    assert_eq!(results.rows[1].nanoseconds, 3300.0);
    assert!(results.method.contains("medians") && results.method.contains("unpaired"));
    assert_eq!(results.rows[1].rank.map(|it| (it.place, it.tie)), Some((3, Tie::TooNoisy)));
    assert_eq!(results.rows[3].change, Some(Change::New));
    assert_eq!(results.failures[0].reason, "it prints the wrong text");
}

#[test]
fn the_time_of_version_3_is_its_undisturbed_time() {
    let results = read(VERSION_3);
    let tuned = &results.rows[4];
    assert_eq!((tuned.case.role, tuned.gain.unwrap().value), (Role::Tuned, 2.0));
    assert_eq!((tuned.nanoseconds, tuned.spread.median), (1500.0, 1800.0));
    assert_eq!((results.noise.calm_share, results.noise.extra_batches), (Some(0.5), 0));
}

#[test]
fn a_run_that_waited_needs_less_calm_also_once_it_is_stored() {
    let mut results = read(&VERSION_3.replace(",0.5\n", ",0.16\n"));
    assert!(results.noise.was_disturbed());
    results.noise.extra_batches = 30;
    assert!(!read(&results.to_csv().unwrap()).noise.was_disturbed());
}

#[test]
fn a_spreadsheet_may_have_saved_it() {
    for file in [VERSION_1, VERSION_2, VERSION_3] {
        let german = file.replace(',', ";").replace('.', ",").replace('\n', "\r\n");
        let german = german
            .replace("Chip;", "Chip,")
            .replace("1,95,0", "1.95.0")
            .replace("0,5,0", "0.5.0")
            .replace("0,3,6", "0.3.6");
        let saved = format!("\u{feff}My run\r\n\r\n{};;;\r\n", german.replace(";10;", ";10,0;"));
        assert_eq!(read(&saved), read(file));
    }
}

#[test]
fn a_bad_row_is_named_with_its_cause() {
    for (file, from, to, message) in [
        (VERSION_1, "1023.0", "soon", "line 3: `median_ns` is \"soon\""),
        (VERSION_1, "1023.0", "-1", "line 3: `median_ns` must be positive"),
        (VERSION_1, "reuses-text", "other", "line 3: `role` is \"other\", and not one of ranked"),
        (VERSION_1, "abc1234,1\n", "abc1234,4\n", "line 2: this format may need a newer hanoi"),
        (VERSION_1, "9,\"Chip", "9,\"Other", "line 3 is from another run"),
        (VERSION_2, "1.6,1.3,2.1", "1.6,1.7,2.1", "line 3: `ratio` must be positive, and lie"),
        (VERSION_2, "1.6,1.3,2.1", "1.6,,2.1", "line 3: `ratio`, its low and its high must all"),
        (VERSION_2, "3,too-noisy", "3,", "line 3: `standing` is missing"),
    ] {
        let error = Results::from_csv(file.replace(from, to).as_bytes(), |_| {}).unwrap_err();
        assert!(format!("{error:#}").starts_with(message), "{error:#}");
    }
}
