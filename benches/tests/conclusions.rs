//! Every written conclusion holds in every published run.

use std::fs;
use std::ops::RangeBounds;
use std::sync::LazyLock;

use hanoi_bench::{folders, published_runs};
use hanoi_measure::{Case, Results};

const QUICK: [&str; 3] = ["recursive", "stack", "bits"];
const TUNED: [&str; 4] = ["recursive-tuned", "stack-tuned", "bits-tuned", "greedy-tuned"];

/// A sentence that stands on a page of the docs.
struct Claim(&'static str);

#[track_caller]
fn claim(page: &str, sentence: &'static str) -> Claim {
    let text = fs::read_to_string(folders::workspace().join(page)).unwrap();
    let text = Vec::from_iter(text.split_whitespace()).join(" ");
    assert!(text.contains(sentence), "{page} no longer says: {sentence}");
    Claim(sentence)
}

impl Claim {
    /// In a job such as `output/pipe/25`, each of these takes so many times as long as the rival.
    #[track_caller]
    fn ratio(&self, job: &str, names: &[&str], rival: &str, range: impl RangeBounds<f64>) -> &Self {
        for name in names {
            for (time, rivals_time) in times(job, name).into_iter().zip(times(job, rival)) {
                let ratio = time / rivals_time;
                assert!(range.contains(&ratio), "{name} is at {ratio:.2}, against: {}", self.0);
            }
        }
        self
    }

    #[track_caller]
    fn nanoseconds(&self, job: &str, names: &[&str], range: impl RangeBounds<f64>) {
        for time in names.iter().flat_map(|name| times(job, name)) {
            assert!(range.contains(&time), "{time} ns is against: {}", self.0);
        }
    }
}

/// The time in each run. Where there are moves, it is that of one move.
fn times(job: &str, name: &str) -> Vec<f64> {
    static RUNS: LazyLock<Vec<Results>> =
        LazyLock::new(|| published_runs(folders::workspace()).unwrap());
    let time_in = |run: &Results| {
        let is_wanted = |case: &Case| {
            let whole_job = format!("{}/{}", case.suite, case.scenario);
            case.name == name && (job == whole_job || job == format!("{whole_job}/{}", case.n))
        };
        run.all().only(is_wanted).first().unwrap_or_else(|| panic!("no {name} in {job}")).cost()
    };
    RUNS.iter().map(time_in).collect()
}

const MEMORY: &str = "output/memory/25";
const PIPE: &str = "output/pipe/25";
const CHECKSUM: &str = "generating/checksum/25";
const TEN_MILLION: &str = "count/whole/10000000";
const JUDGE: &str = "count/whole/10000";
const LIBRARIES: [&str; 3] = ["num-bigint", "ibig", "dashu-int"];

#[test]
fn the_docs_on_which_solver_to_write() {
    for (page, sentence) in [
        (
            "README.md",
            "nearly as fast as bits, the fastest. The stack is close too. Only textbook greedy is slow: it takes about three to four times as long as bits.",
        ),
        (
            "docs/results.md",
            "Bits prints the moves fastest, but the recursion and the stack are close, and greedy takes about three to four times as long.",
        ),
    ] {
        claim(page, sentence).ratio(MEMORY, &["recursive", "stack"], "bits", 1.0..1.5).ratio(
            MEMORY,
            &["greedy"],
            "bits",
            2.5..4.5,
        );
    }
    claim("docs/results.md", "Without printing, the recursion is at least as fast as bits.").ratio(
        CHECKSUM,
        &["recursive"],
        "bits",
        ..=1.0,
    );
    claim("docs/guide/stack.md", "The recursion was a little faster than the stack on both").ratio(
        MEMORY,
        &["stack"],
        "recursive",
        1.0..1.25,
    );
}

#[test]
fn the_docs_on_how_to_print() {
    claim("README.md", "takes over 100 times as long").ratio(
        "ladder/pipe",
        &["println!"],
        "a byte buffer",
        100.0..,
    );
    claim("docs/results.md", "The tuned solvers print as fast as the pipe can take the text")
        .ratio(PIPE, &TUNED, "constant bytes", 0.9..1.1);
    claim("docs/guide/output.md", "several times as fast").ratio(PIPE, &TUNED, "blocks", 3.0..);
    claim("docs/results.md", "The tuned solvers take about as long").ratio(
        CHECKSUM,
        &TUNED,
        "harness only",
        0.85..1.15,
    );
}

#[test]
fn the_docs_on_what_tuning_gains() {
    for page in ["README.md", "docs/results.md"] {
        let gain = claim(page, "makes the three quick solvers about three times as fast");
        for (textbook, tuned) in QUICK.into_iter().zip(TUNED) {
            gain.ratio(MEMORY, &[textbook], tuned, 2.5..3.7);
        }
    }
    let closeness = claim("docs/results.md", "brings all four within 15% of each other");
    let catching_up = claim("README.md", "Greedy, with a simpler rule, catches up with them.");
    for rival in TUNED {
        closeness.ratio(MEMORY, &TUNED, rival, ..1.15);
        catching_up.ratio(MEMORY, &["greedy-tuned"], rival, ..1.15);
    }
}

#[test]
fn the_docs_on_which_type_holds_the_count() {
    for (page, sentence) in [
        ("README.md", "at ten million disks, num-bigint and ibig take over twice as long"),
        ("docs/big-numbers.md", "both take over twice as long as dashu-int"),
    ] {
        claim(page, sentence).ratio(TEN_MILLION, &["num-bigint", "ibig"], "dashu-int", 2.0..3.0);
    }
    claim("README.md", "in a `u128`").ratio("count/whole/100", &LIBRARIES, "u128", 1.0..);
    claim("README.md", "At a judge's sizes, all three are fast enough.").nanoseconds(
        JUDGE,
        &LIBRARIES,
        ..1e5,
    );

    let page = "docs/big-numbers.md";
    claim(page, "within a fifth of each other").ratio(
        TEN_MILLION,
        &["ibig"],
        "num-bigint",
        0.83..1.2,
    );
    claim(page, "about twice as fast again").ratio(
        TEN_MILLION,
        &["malachite", "GMP"],
        "dashu-int",
        0.35..0.6,
    );
    claim(page, "under a tenth of a millisecond").nanoseconds(JUDGE, &LIBRARIES, ..1e5);
    claim(page, "takes about a millisecond").nanoseconds(JUDGE, &["digits"], 0.5e6..1.5e6);
}
