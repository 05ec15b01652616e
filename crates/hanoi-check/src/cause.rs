//! The common mistakes, and what to do about each.

const BIG_INTEGERS: &str = "Use integers wide enough for n bits: 2**n - 1 in Python, BigInteger in Java, u128 in Rust, or an array of digits.";
const THE_CALLS: &str = "Call hanoi(n-1, from, to, spare), print the move, then call hanoi(n-1, spare, from, to), where the parameters are (n, from, spare, to).";

/// Declares the causes from one record each. A new one goes last, so that no number changes.
macro_rules! causes {
    ($($cause:ident: $id:literal, $explanation:literal, $fix:expr;)+) => {
        /// A kind of mistake. Those from `MissingCount` to `WrongNotation` concern only a judge's format.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[non_exhaustive]
        pub enum Cause {
            $(#[doc = $explanation] $cause,)+
        }

        impl Cause {
            /// Every cause.
            pub const ALL: &[Self] = &[$(Self::$cause,)+];

            /// Its name in JSON.
            pub const fn id(self) -> &'static str {
                match self { $(Self::$cause => $id,)+ }
            }

            /// What the program did.
            pub const fn explanation(self) -> &'static str {
                match self { $(Self::$cause => $explanation,)+ }
            }

            /// What to do about it.
            pub const fn fix(self) -> &'static str {
                match self { $(Self::$cause => $fix,)+ }
            }
        }
    };
}

causes! {
    FloatCount: "float-count", "The count went through a floating-point number, as most pow functions return.",
        BIG_INTEGERS;
    Overflow: "overflow", "The count outgrew a 32-bit or 64-bit integer.",
        BIG_INTEGERS;
    MissingMinusOne: "missing-minus-one", "The count is 2^n.",
        "Subtract one from the formula; or, if you count the moves, start the counter at 0.";
    WrongExponent: "wrong-exponent", "The count is about half or twice what it should be.",
        "If you count the moves, add one at every print, in the base case too. If you use a formula, mind that 1 << n - 1 means 1 << (n - 1): write (1 << n) - 1.";
    XorForPower: "xor-for-power", "The program says 2^n, but in its language ^ is exclusive or.",
        "Write 2**n in Python, or shift a wide enough integer.";
    DroppedZeros: "dropped-zeros", "A part of a home-made big number was printed without its leading zeros.",
        "Pad every part but the first to its full width, with zeros.";
    ReversedDigits: "reversed-digits", "The count's digits are in reverse order.",
        "Print the digit array from its other end.";
    WrongTarget: "wrong-target", "The tower ends on the spare peg.",
        "Check the order of the pegs in the first call. Without recursion, swap spare and target when n is even.";
    FromToSwapped: "from-to-swapped", "Each move is printed backwards.",
        "Print the peg that the disk leaves first.";
    PegsNotPermuted: "pegs-not-permuted", "The recursive calls pass the pegs on unchanged.",
        THE_CALLS;
    WrongCallArguments: "wrong-call-arguments", "The pegs are passed in the wrong order.",
        THE_CALLS;
    MoveOutOfOrder: "move-out-of-order", "The move is not printed between the two recursive calls.",
        THE_CALLS;
    MissingBaseMove: "missing-base-move", "The base case returns without moving disk 1.",
        "At n == 1, print the move before returning; or return at n == 0 instead.";
    RepeatedOutput: "repeated-output", "An earlier run's moves come first.",
        "Clear the list of moves at the start of each run, or make it local.";
    MissingCount: "missing-count", "The count is absent, or comes after the moves.",
        "Print 2^n - 1 first; the formula needs no moves.";
    MovesPastLimit: "moves-past-limit", "Moves are listed where only the count is wanted.",
        "List the moves only if n <= 20.";
    MovesMissing: "moves-missing", "Only the count is printed, where the moves are wanted too.",
        "List the moves whenever n <= 20, which includes 20.";
    StrayOutput: "stray-output", "There is text besides the answer, such as a prompt, a heading or a function's empty result.",
        "Print nothing else: read n without a prompt, and do not print what hanoi() returns.";
    WrongNotation: "wrong-notation", "The answer is right, but not written the judge's way.",
        "Match the expected output exactly: pegs 1 to 3, with no arrows, words or extra spaces, and the same line breaks.";
    SwappedPower: "swapped-power", "The count is n^2 - 1.",
        "The 2 is the base, and n the exponent: write 2**n in Python, or shift a wide enough integer.";
    OtherSize: "other-size", "The moves are a right solution, but for another number of disks.",
        "Pass the n that was read to the first call, unchanged; and check with the n that the program was given.";
    WrongDiskNumber: "wrong-disk-number", "The pegs are right, but the text names the wrong disk.",
        "Between the two recursive calls, the disk that moves is that call's own n.";
    WrongPegsPrinted: "wrong-pegs-printed", "The print statement names the spare peg.",
        "Print from and to. The spare is only passed on to the recursive calls.";
    PushedInCallOrder: "pushed-in-call-order", "An explicit stack is given its three jobs in the order of the calls, so it does them backwards.",
        "A stack returns its newest job first: push the second call, then the move, then the first call.";
    QueueForStack: "queue-for-stack", "The jobs wait in a queue, so the largest disk moves first.",
        "Take the newest job, and not the oldest: take jobs from the end that you add them to.";
    FixedCycle: "fixed-cycle", "The same three moves repeat, whatever lies on the pegs.",
        "Only the three pairs of pegs repeat. At each step, look at the pair's top disks, and move the smaller one.";
    UndoesLastMove: "undoes-last-move", "The loop keeps taking back the move that it has just made.",
        "Remember which disk moved last, and never move the same disk twice running.";
}
