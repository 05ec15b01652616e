//! The few words that change how a line is read. All others are passed over.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    From,
    /// Stands between the pegs.
    To,
    /// "From" in a language that puts it after the peg, and so between the pegs too.
    FromAfter,
    /// One disk; its number may follow.
    Disk,
    /// The number beside it is how many disks there are.
    Size,
    /// The line asks for input.
    Prompt,
    /// The line is a title, even if it names pegs.
    Title,
    /// The line states the count, even if it names pegs.
    Total,
    /// The line states the count, unless it is a move, as in "disk 1 moves from A to C".
    Moves,
    /// Korean 번, which follows a count ("7 times") and a disk or peg ("number 1") alike.
    Counter,
    /// The verb that makes such a number a count.
    Moving,
    /// What a program prints where it has no number to print.
    NotANumber,
    /// A name for a peg, counted from 0.
    Peg(u8),
    Other,
}

impl Meaning {
    pub(super) fn rules_out_a_move(self) -> bool {
        matches!(self, Self::Size | Self::Prompt | Self::Title | Self::Total)
    }
}

/// Korean, Chinese and Japanese join their particles to the word, so a part is enough.
const PARTS: &[(&str, Meaning)] = &[
    ("에서", Meaning::FromAfter),
    ("から", Meaning::FromAfter),
    ("到", Meaning::To),
    ("입력", Meaning::Prompt),
    ("개수", Meaning::Prompt),
    ("갯수", Meaning::Prompt),
    ("횟수", Meaning::Total),
    ("최소", Meaning::Total),
    ("총", Meaning::Total),
    ("하노이", Meaning::Title),
    ("원판", Meaning::Disk),
    ("원반", Meaning::Disk),
    ("개", Meaning::Size),
    ("결과", Meaning::Moves),
    ("회", Meaning::Moves),
    ("步", Meaning::Moves),
    ("번째", Meaning::Other),
    ("번", Meaning::Counter),
    ("이동", Meaning::Moving),
    ("옮", Meaning::Moving),
    ("만에", Meaning::Moving),
    ("시작", Meaning::Peg(0)),
    ("보조", Meaning::Peg(1)),
    ("목표", Meaning::Peg(2)),
];

pub(super) fn meaning(word: &[u8]) -> Meaning {
    if !word.is_ascii() {
        let word = String::from_utf8_lossy(word);
        return PARTS
            .iter()
            .find(|(part, _)| word.contains(part))
            .map_or(Meaning::Other, |&(_, meaning)| meaning);
    }
    let mut buffer = [0; 12];
    let Some(lower) = buffer.get_mut(..word.len()) else { return Meaning::Other };
    lower.copy_from_slice(word);
    lower.make_ascii_lowercase();
    match &*lower {
        b"from" => Meaning::From,
        b"to" | b"onto" | b"into" => Meaning::To,
        b"disk" | b"disc" | b"ring" | b"plate" => Meaning::Disk,
        b"n" | b"disks" | b"discs" | b"rings" | b"plates" => Meaning::Size,
        b"enter" | b"input" | b"many" => Meaning::Prompt,
        b"hanoi" | b"solution" | b"solving" | b"sequence" => Meaning::Title,
        b"total" | b"minimum" | b"answer" => Meaning::Total,
        b"moves" | b"steps" | b"count" | b"movements" | b"cnt" | b"times" | b"result"
        | b"output" => Meaning::Moves,
        b"none" | b"null" | b"undefined" | b"nan" | b"inf" | b"infinity" => Meaning::NotANumber,
        b"left" | b"source" | b"src" | b"start" | b"origin" => Meaning::Peg(0),
        b"middle" | b"mid" | b"center" | b"centre" | b"spare" | b"aux" | b"auxiliary"
        | b"helper" | b"temp" | b"via" => Meaning::Peg(1),
        b"right" | b"target" | b"destination" | b"dest" | b"dst" | b"goal" | b"end" => {
            Meaning::Peg(2)
        }
        _ => Meaning::Other,
    }
}
