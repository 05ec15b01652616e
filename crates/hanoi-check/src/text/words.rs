//! The words that tell what a shape cannot, such as a direction or a count. No others matter.

use std::collections::HashMap;
use std::sync::LazyLock;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Meaning {
    From,
    To,
    /// "From", in a language that puts it after the peg.
    FromAfter,
    ToAfter,
    Disk,
    /// The number beside it is how many disks there are.
    Size,
    Prompt,
    /// The line speaks of the whole job, even if it names two pegs.
    Title,
    Case,
    /// The line states the count.
    Total,
    /// The line states the count, unless it is a move.
    Moves,
    /// It follows a count ("7 times") and a disk ("number 1") alike.
    Counter,
    Moving,
    /// The number beside it measures something other than moves.
    Measure,
    /// What a program prints where it has no value to print.
    Nothing,
    /// A name that says which peg it is, counted from 0.
    Peg(usize),
    Other,
}

const TABLE: &[(Meaning, &str)] = &[
    (Meaning::From, "from 从 從"),
    (Meaning::To, "to onto into 到 至"),
    (Meaning::FromAfter, "에서 から"),
    (Meaning::ToAfter, "으로 로 へ"),
    (Meaning::Disk, "disk disc ring plate disco disque scheibe 원판 원반 盘 盤 円盤"),
    (Meaning::Size, "n disks discs rings plates discos disques scheiben 개 个 枚"),
    (Meaning::Prompt, "enter input many type 입력 개수 갯수 输入 入力"),
    (Meaning::Title, "hanoi solution solving solved sequence initial final state 하노이"),
    (Meaning::Case, "case test"),
    (Meaning::Total, "total minimum answer 횟수 최소 총"),
    (Meaning::Moves, "moves steps count movements cnt times result output 결과 회 步"),
    (Meaning::Counter, "번 号"),
    (Meaning::Moving, "이동 옮 만에"),
    (Meaning::Measure, "ms us ns sec secs seconds time calls pegs rods 초 시간 호출"),
    (Meaning::Nothing, "none null undefined nan inf infinity"),
    (Meaning::Peg(0), "x left source src start origin origen 시작 출발 왼쪽"),
    (Meaning::Peg(1), "y middle mid center centre spare aux auxiliary helper temp via"),
    (Meaning::Peg(1), "보조 경유 가운데"),
    (Meaning::Peg(2), "z right target destination dest dst goal end destino 목표 도착 오른쪽"),
    (Meaning::Other, "번째 の を に"),
];

static MEANINGS: LazyLock<HashMap<&str, Meaning>> = LazyLock::new(|| {
    let rows = TABLE.iter().map(|(meaning, words)| words.split(' ').map(|word| (word, *meaning)));
    rows.flatten().collect()
});

pub(crate) fn meaning(word: &str) -> Meaning {
    MEANINGS.get(word.to_ascii_lowercase().as_str()).copied().unwrap_or(Meaning::Other)
}

/// Korean, Chinese and Japanese join words. This is the length of a known one at the start.
pub(crate) fn joined_word(text: &str) -> Option<usize> {
    let ends = text.char_indices().take(3).map(|(at, letter)| at + letter.len_utf8());
    ends.filter(|&end| MEANINGS.contains_key(&text[..end])).last()
}
