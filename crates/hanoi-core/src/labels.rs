use crate::{Peg, catalogue};

pub(crate) struct Description {
    /// Its first three labels.
    name: &'static str,
}

catalogue! {
    /// What the pegs are called.
    pub enum Labels, called "set of labels", described by Description {
        /// 1, 2, 3
        FromOne => Description { name: "123" },
        /// A, B, C
        Letters => Description { name: "ABC" },
        /// 0, 1, 2
        FromZero => Description { name: "012" },
    }
}

impl Labels {
    /// The label of one peg.
    pub const fn of(self, peg: Peg) -> char {
        (self.name().as_bytes()[0] + peg.index() as u8) as char
    }
}
