use hanoi_solvers::Algorithm;
use serde_json::Value;

use crate::run::printed;

#[test]
fn the_algorithms_are_ranked_and_blocks_stands_below() {
    for disks in [0, 12] {
        let report: Value =
            serde_json::from_str(&printed(&format!("compare {disks} --json"))).unwrap();
        assert_eq!(report["disks"], disks);
        let (blocks, ranked) = report["solvers"].as_array().unwrap().split_last().unwrap();
        assert_eq!(blocks["name"], "blocks");
        assert_eq!(ranked.len(), Algorithm::ALL.len());
        assert!(ranked.iter().map(|row| row["rank"].as_u64().unwrap()).is_sorted());
        assert_eq!((&ranked[0]["rank"], &ranked[0]["ratio"]), (&1.into(), &1.0.into()));
        assert_eq!(blocks["rank"], Value::Null);
        for row in ranked.iter().chain([blocks]) {
            let figure = |key: &str| row[key].as_f64().unwrap();
            assert!(["ratio_low", "ratio", "ratio_high"].map(figure).is_sorted(), "{row}");
            assert!(figure("seconds") > 0.0 && figure("quickest_seconds") <= figure("seconds"));
        }
    }
}

#[test]
fn the_table_says_what_was_timed_and_has_no_colour_in_a_pipe() {
    let table = printed("compare 10");
    assert!(table.starts_with("10 disks: 1,023 moves, 4,092 bytes."));
    assert!(table.contains("Timed: ") && table.contains("reuses text"));
    assert!(table.contains("Noise floor: recursive against itself"));
    assert!(!table.contains('\x1b'));
}
