use crate::run::printed;

#[test]
fn every_library_takes_every_method() {
    for backend in ["", " --backend num-bigint", " --backend ibig", " --backend dashu-int"] {
        for method in ["shift", "recurrence", "Doubling"] {
            let count = printed(&format!("count 100 --method {method}{backend}"));
            assert_eq!(count, "1267650600228229401496703205375\n");
        }
    }
}

#[cfg(target_os = "linux")]
mod under_limits {
    use crate::run::{after, assert_refused, hanoi, printed, success};

    #[test]
    fn without_threads_it_runs_on_one() {
        // No thread can have a stack this large. `ulimit -u` would not bind the root user.
        let mut command = hanoi("count 3000000");
        let alone =
            success(command.env("RUST_MIN_STACK", (1_u64 << 60).to_string()).output().unwrap());
        assert!(alone == printed("count 3000000"));
    }

    #[test]
    fn without_memory_every_large_back_end_says_so() {
        for backend in ["squaring", "num-bigint", "ibig", "dashu-int"] {
            let mut command =
                after("ulimit -v 30000", &format!("count 50000000 --backend {backend}"));
            assert_refused(&command.output().unwrap(), "not enough memory");
        }
    }

    #[test]
    fn under_any_memory_limit_it_answers_or_refuses_and_never_aborts() {
        let (expected, mut answered) = (printed("count 6000000 --summary"), Vec::new());
        for megabytes in 12..48 {
            let limit = format!("ulimit -v {}", megabytes << 10);
            // The debug build itself may not fit under the lowest limits.
            if after(&limit, "count 1").output().unwrap().status.success() {
                let output = after(&limit, "count 6000000 --summary").output().unwrap();
                answered.push(output.status.success());
                if output.status.success() {
                    assert_eq!(success(output), expected);
                } else {
                    assert_refused(&output, "not enough memory");
                }
            }
        }
        assert_eq!((answered.first(), answered.last()), (Some(&false), Some(&true)));
    }
}
