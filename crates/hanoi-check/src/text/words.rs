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
    /// The line sums something up.
    Total,
    /// The line counts something.
    Count,
    /// The line gives a result, and does not say of what.
    Result,
    /// The number beside it is how many moves there are.
    Moves,
    /// It follows a count ("7 times") and a disk ("number 1") alike.
    Counter,
    /// With a word that counts, it says the same as `Moves`.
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
    (Meaning::Count, "count cnt times 회"),
    (Meaning::Result, "result output 결과"),
    (Meaning::Moves, "moves steps movements 步"),
    (Meaning::Counter, "번 号"),
    (Meaning::Moving, "move moved movement step 이동 옮 만에 移 移动 移動"),
    (Meaning::Measure, "ms us ns sec secs seconds time elapsed per 초 시간"),
    (Meaning::Measure, "call calls depth pegs rods invalid illegal wasted remaining 호출"),
    (Meaning::Nothing, "none null undefined nan inf infinity"),
    (Meaning::Peg(0), "x left source src start origin origen 시작 출발 왼쪽"),
    (Meaning::Peg(1), "y middle mid center centre spare aux auxiliary helper temp via"),
    (Meaning::Peg(1), "보조 경유 가운데"),
    (Meaning::Peg(2), "z right target tgt destination dest dst goal end destino"),
    (Meaning::Peg(2), "목표 목적 도착 오른쪽"),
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
