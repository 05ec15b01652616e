//! Every back end gives the same digits.

use hanoi_count::{Backend, Error};

#[test]
fn known_counts() {
    for backend in Backend::ALL {
        for (disks, count) in [
            (0, "0"),
            (1, "1"),
            (20, "1048575"),
            (64, "18446744073709551615"),
            (100, "1267650600228229401496703205375"),
            (128, "340282366920938463463374607431768211455"),
        ] {
            assert_eq!(backend.decimal(disks).unwrap(), count, "{backend:?}");
        }
    }
}

#[test]
fn all_agree_with_num_bigint() {
    for disks in (0..=3000).chain([20_000]) {
        let expected = Backend::NumBigint.decimal(disks).unwrap();
        for backend in Backend::ALL.iter().filter(|backend| disks <= backend.max_disks()) {
            assert_eq!(backend.decimal(disks).unwrap(), expected, "{backend:?}, {disks} disks");
        }
        assert_eq!(hanoi_count::decimal(disks).unwrap(), expected);
    }
}

#[test]
fn each_refuses_one_past_its_limit() {
    for &backend in Backend::ALL {
        let disks = backend.max_disks() + 1;
        assert_eq!(backend.decimal(disks), Err(Error::TooManyDisks { backend, disks }));
    }
}
