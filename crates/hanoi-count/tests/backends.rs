//! Every back end gives the same digits.
#![cfg(all(feature = "num-bigint", feature = "squaring"))]

use hanoi_count::{Backend, Error, Method};

#[test]
fn known_counts() {
    assert_eq!(
        ("Num-BigInt".parse(), "shift".parse()),
        (Ok(Backend::NumBigint), Ok(Method::Shift))
    );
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
fn every_library_agrees_with_the_digit_array_by_every_method() {
    let libraries: Vec<_> = Backend::ALL.iter().filter(|backend| backend.is_library()).collect();
    assert!(libraries.contains(&&Backend::NumBigint));
    for disks in (0..=300).chain([4095, 4096, 4097, 33_333]) {
        let expected = Backend::Digits.decimal(disks);
        for (library, &method) in
            libraries.iter().flat_map(|l| Method::ALL.iter().map(move |m| (l, m)))
        {
            let found = library.compute_by(method, disks).unwrap().to_decimal();
            assert!(found == expected, "{library:?}, {method:?}, {disks} disks");
        }
    }
}

#[test]
fn a_method_has_its_own_limit_and_needs_a_library() {
    for &method in Method::ALL {
        let disks = method.max_disks() + 1;
        let refusal = Backend::NumBigint.compute_by(method, disks).err();
        assert_eq!(refusal, Some(Error::TooManyDisksForMethod { method, disks }));
        let refusal = Backend::Digits.compute_by(method, 3).err();
        assert_eq!(refusal, Some(Error::TakesNoMethod(Backend::Digits)));
    }
}

#[test]
fn each_refuses_one_past_its_limit() {
    for &backend in Backend::ALL {
        let disks = backend.max_disks() + 1;
        assert_eq!(backend.decimal(disks), Err(Error::TooManyDisks { backend, disks }));
    }
}

#[test]
fn squaring_matches_num_bigint_on_seeded_sizes_with_any_number_of_threads() {
    let mut rng = fastrand::Rng::with_seed(1883);
    for (ceiling, threads) in
        [(100_000, 1); 30].into_iter().chain([(3_000_000, 2), (3_000_000, 3), (3_000_000, 16)])
    {
        let disks = rng.u32(ceiling / 2..ceiling);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        assert!(
            pool.install(|| Backend::Squaring.decimal(disks)) == Backend::NumBigint.decimal(disks),
            "{disks} disks"
        );
    }
}

#[test]
#[ignore = "slow"]
fn the_two_largest_known_primes() {
    let rows: Vec<_> =
        include_str!("mersenne.txt").lines().filter(|row| !row.starts_with('#')).collect();
    assert_eq!(rows.len(), 2);
    for row in rows {
        let [exponent, length, first, last] =
            row.split(' ').collect::<Vec<_>>().try_into().unwrap();
        let digits = hanoi_count::decimal(exponent.parse().unwrap()).unwrap();
        assert_eq!(digits.len().to_string(), length);
        assert_eq!((&digits[..120], &digits[digits.len() - 120..]), (first, last));
    }
}
