//! What is measured.

/// How a case takes part in its comparison.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Role {
    /// It competes. Among solvers, it is a textbook form.
    Ranked,
    /// It is a tuned form, and competes with the other tuned forms.
    Tuned,
    /// It does not find every move, so it stands apart.
    ReusesText,
    /// It is made for this one job, so it stands apart from the general libraries.
    Specialised,
    /// It is no Rust library, so it stands apart from those that a Rust program picks among.
    OtherLanguage,
    /// It sends ready-made text, which shows about what the destination can take.
    Limit,
    /// It shows about what the measuring costs.
    Harness,
}

impl Role {
    /// Whether it competes, among the textbook forms or among the tuned ones.
    pub fn is_ranked(self) -> bool {
        matches!(self, Self::Ranked | Self::Tuned)
    }
}

/// One entrant, at one job and one size.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Case {
    /// Its family.
    pub suite: String,
    /// The job, or where its text goes.
    pub scenario: String,
    /// The entrant.
    pub name: String,
    /// What a reader of its results must know about it.
    pub remark: Option<&'static str>,
    /// Whether it is ranked.
    pub role: Role,
    /// For a tuned form, the name of the rival that is its textbook form.
    pub tunes: Option<String>,
    /// Whether it is the reader's own code. That gets a ratio to each rival that was entered before it.
    pub is_own: bool,
    /// The number of disks.
    pub n: u32,
    /// The moves that one run makes.
    pub moves: Option<u64>,
    /// The bytes that one run writes or reads.
    pub bytes: Option<u64>,
    /// Whether its rivals may have other numbers of disks. All are then compared by the time of a move.
    pub races_other_sizes: bool,
}

impl Case {
    /// A ranked case.
    pub fn new(suite: &str, scenario: &str, name: &str, n: impl Into<u32>) -> Self {
        Self {
            suite: suite.into(),
            scenario: scenario.into(),
            name: name.into(),
            remark: None,
            role: Role::Ranked,
            tunes: None,
            is_own: false,
            n: n.into(),
            moves: None,
            bytes: None,
            races_other_sizes: false,
        }
    }

    /// Sets its role.
    #[must_use]
    pub fn in_role(self, role: Role) -> Self {
        Self { role, ..self }
    }

    /// Sets the moves that one run makes.
    #[must_use]
    pub fn with_moves(self, moves: u64) -> Self {
        Self { moves: Some(moves), ..self }
    }

    /// Sets the bytes that one run writes or reads.
    #[must_use]
    pub fn with_bytes(self, bytes: u64) -> Self {
        Self { bytes: Some(bytes), ..self }
    }

    /// What a filter matches, and what a baseline knows it by.
    pub fn id(&self) -> String {
        format!("{}/{}/{}/{}", self.suite, self.scenario, self.name, self.n)
    }

    /// What it shares with the cases that it races against.
    pub fn comparison(&self) -> (&str, &str, Option<u32>) {
        (&self.suite, &self.scenario, (!self.races_other_sizes).then_some(self.n))
    }

    /// What its time is divided by before it is compared: its moves, if it makes any.
    pub(crate) fn work(&self) -> f64 {
        self.moves.unwrap_or(1).max(1) as f64
    }
}
