//! The common mistakes, and what to do about each.

/// A kind of mistake. Those from `MissingCount` on concern only a judge's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`explanation` describes each")]
pub enum Cause {
    FloatCount,
    Overflow,
    MissingMinusOne,
    WrongExponent,
    XorForPower,
    DroppedZeros,
    ReversedDigits,
    WrongTarget,
    FromToSwapped,
    PegsNotPermuted,
    WrongCallArguments,
    MoveOutOfOrder,
    MissingBaseMove,
    RepeatedOutput,
    MissingCount,
    MovesPastLimit,
    MovesMissing,
    StrayOutput,
    WrongNotation,
}

const BIG_INTEGERS: &str = "Use integers wide enough for n bits: 2**n - 1 in Python, BigInteger in Java, u128 in Rust, or an array of digits.";
const THE_CALLS: &str = "Call hanoi(n-1, from, to, spare), print the move, then call hanoi(n-1, spare, from, to), where the parameters are (n, from, spare, to).";

impl Cause {
    /// Every cause.
    pub const ALL: &[Self] = &[
        Self::FloatCount,
        Self::Overflow,
        Self::MissingMinusOne,
        Self::WrongExponent,
        Self::XorForPower,
        Self::DroppedZeros,
        Self::ReversedDigits,
        Self::WrongTarget,
        Self::FromToSwapped,
        Self::PegsNotPermuted,
        Self::WrongCallArguments,
        Self::MoveOutOfOrder,
        Self::MissingBaseMove,
        Self::RepeatedOutput,
        Self::MissingCount,
        Self::MovesPastLimit,
        Self::MovesMissing,
        Self::StrayOutput,
        Self::WrongNotation,
    ];

    /// Its name in JSON.
    pub const fn id(self) -> &'static str {
        self.texts()[0]
    }

    /// What the program did.
    pub const fn explanation(self) -> &'static str {
        self.texts()[1]
    }

    /// What to do about it.
    pub const fn fix(self) -> &'static str {
        self.texts()[2]
    }

    const fn texts(self) -> [&'static str; 3] {
        match self {
            Self::FloatCount => [
                "float-count",
                "The count went through a floating-point number, as with C's pow or Math.pow.",
                BIG_INTEGERS,
            ],
            Self::Overflow => {
                ["overflow", "The count outgrew a 32-bit or 64-bit integer.", BIG_INTEGERS]
            }
            Self::MissingMinusOne => ["missing-minus-one", "The count is 2^n.", "Subtract one."],
            Self::WrongExponent => [
                "wrong-exponent",
                "The count is for one disk too few or too many.",
                "Double exactly n times. Mind that 1 << n - 1 means 1 << (n - 1): write (1 << n) - 1.",
            ],
            Self::XorForPower => [
                "xor-for-power",
                "The program says 2^n, but in its language ^ is exclusive or.",
                "Write 2**n in Python, or shift a wide enough integer.",
            ],
            Self::DroppedZeros => [
                "dropped-zeros",
                "A part of a home-made big number was printed without its leading zeros.",
                "Pad every part but the first to its full width, as with %09d.",
            ],
            Self::ReversedDigits => [
                "reversed-digits",
                "The count's digits are in reverse order.",
                "Print the digit array from its other end.",
            ],
            Self::WrongTarget => [
                "wrong-target",
                "The tower ends on the spare peg.",
                "Check the order of the pegs in the first call. Without recursion, swap spare and target when n is even.",
            ],
            Self::FromToSwapped => [
                "from-to-swapped",
                "Each move is printed backwards.",
                "Print the peg that the disk leaves first.",
            ],
            Self::PegsNotPermuted => {
                ["pegs-not-permuted", "The recursive calls pass the pegs on unchanged.", THE_CALLS]
            }
            Self::WrongCallArguments => {
                ["wrong-call-arguments", "The pegs are passed in the wrong order.", THE_CALLS]
            }
            Self::MoveOutOfOrder => [
                "move-out-of-order",
                "The move is not printed between the two recursive calls.",
                THE_CALLS,
            ],
            Self::MissingBaseMove => [
                "missing-base-move",
                "The base case returns without moving disk 1.",
                "At n == 1, print the move before returning; or return at n == 0 instead.",
            ],
            Self::RepeatedOutput => [
                "repeated-output",
                "An earlier run's moves come first.",
                "Clear the list of moves at the start of each run, or make it local.",
            ],
            Self::MissingCount => [
                "missing-count",
                "The count is absent, or comes after the moves.",
                "Print 2^n - 1 first; the formula needs no moves.",
            ],
            Self::MovesPastLimit => [
                "moves-past-limit",
                "Moves are listed where only the count is wanted.",
                "List the moves only if n <= 20.",
            ],
            Self::MovesMissing => [
                "moves-missing",
                "Only the count is printed, where the moves are wanted too.",
                "List the moves whenever n <= 20, which includes 20.",
            ],
            Self::StrayOutput => [
                "stray-output",
                "There is text besides the answer, such as a prompt, a heading or None.",
                "Print nothing else: give input() no prompt, and do not print what hanoi() returns.",
            ],
            Self::WrongNotation => [
                "wrong-notation",
                "The answer is right, but not written the judge's way.",
                "Match the expected output exactly: pegs 1 to 3, with no arrows, words or extra spaces, and the same line breaks.",
            ],
        }
    }
}
