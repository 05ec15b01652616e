//! This holds whichever back ends a build has. CI runs it with each feature alone, and with none.

#[test]
fn the_default_back_end_counts_rightly_at_every_size() {
    for (disks, length, ending) in
        [(100, 31, "205375"), (1000, 302, "069375"), (30_000, 9031, "909375")]
    {
        let digits = hanoi_count::decimal(disks).unwrap();
        assert_eq!((digits.len(), &digits[length - 6..]), (length, ending));
    }
}
